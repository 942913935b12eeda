import { accessSync, constants, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { errorSummary, Git } from './git.js'
import type { WorkingFiles } from './working-files.js'

const TIMEOUT_MS = 60_000

interface PatchRequest {
  /** It must have passed `reviewPatch`, which also gives `files`. */
  readonly patch: string
  readonly files: readonly string[]
  /** An empty folder. */
  readonly scratch: string
  readonly logger: Logger
}

/**
 * Checks that a patch applies to the working tree, and gives the function that applies it. git runs with an empty
 * repository in place of the clone's, whose settings can name programs to run. It writes all of a patch or none, and
 * refuses a path behind a link.
 */
export async function preparePatch(
  { root, settings }: Pick<WorkingFiles, 'root' | 'settings'>,
  { patch, files, scratch, logger }: PatchRequest,
): Promise<() => Promise<void>> {
  const git = new Git(join(scratch, 'empty.git'), { home: scratch, timeoutMs: TIMEOUT_MS, logger })
  await git.bytes(['init', '--quiet', '--bare', '--template='])
  const args = ['-C', root, ...settings.flatMap((each) => ['-c', each]), 'apply', '--whitespace=nowarn']
  const given = { input: patch, env: { GIT_WORK_TREE: root } }
  const apply = async (...options: string[]): Promise<void> => {
    const { ok, stderr } = await git.run([...args, ...options], given)
    if (ok) return
    const isApplied = (await git.run([...args, '--check', '--reverse'], given)).ok
    const problem = `The patch does not apply, so nothing was changed. ${errorSummary(stderr)}`
    throw new RefailError(
      'input',
      isApplied ? 'The working tree already has this patch, so nothing was changed.' : problem,
    )
  }
  await apply('--check')
  for (const file of files) assertWritable(dirname(join(root, file)))
  return () => apply()
}

/** git replaces a file, so its folder must be writable. git would notice only after it had written other files. */
function assertWritable(folder: string): void {
  if (!existsSync(folder)) {
    assertWritable(dirname(folder))
    return
  }
  try {
    accessSync(folder, constants.W_OK)
  } catch (cause) {
    throw new RefailError('input', `The patch cannot be written, so nothing was changed. ${messageOf(cause)}`, {
      cause,
    })
  }
}
