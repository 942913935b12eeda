import { optional } from '../../model/errors.js'
import type { Commit } from '../../model/source.js'
import { containedPath } from '../../text/paths.js'
import type { Context } from '../context.js'

const SMALL_FILE_BYTES = 512 * 1024

/** A text file of a commit. The path may come from a step's output, so it is not trusted. */
export async function readSourceText(
  commit: Commit,
  untrusted: string,
  { sources, logger }: Pick<Context, 'sources' | 'logger'>,
  maxBytes = SMALL_FILE_BYTES,
): Promise<string | undefined> {
  const path = containedPath(untrusted)
  if (!path) return undefined
  const bytes = await optional(sources.readFile(commit, path, maxBytes), ({ message }) => logger.debug(message))
  return bytes && new TextDecoder().decode(bytes)
}
