import { lstat, readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, relative, resolve, sep } from 'node:path'
import { messageOf, RefailError } from '../model/errors.js'
import { safeJoin } from '../text/paths.js'
import { unlessMissing } from './file-errors.js'

const MAX_FILE_BYTES = 8 * 2 ** 20

export interface LocalWorkflow {
  /** The workflow's path within its repository. */
  readonly path: string
  /** Reads a file of that repository. Gives undefined if the file is missing or lies outside it. */
  read(path: string): Promise<Uint8Array | undefined>
}

/** A workflow file on disk, with the local workflows and actions that it may call. */
export async function openWorkflow(file: string): Promise<LocalWorkflow> {
  const found = await unlessMissing(stat(file)).catch(unreadable(file))
  if (!found) throw new RefailError('input', `There is no workflow file at ${file}.`)
  if (found.isDirectory()) throw new RefailError('input', `${file} is a folder. Name one workflow file.`)

  const folder = await realpath(dirname(resolve(file)))
  const root = folder.endsWith(`${sep}.github${sep}workflows`) ? resolve(folder, '../..') : folder
  const own = relative(root, resolve(folder, basename(file))).replaceAll(sep, '/')
  const read = async (path: string): Promise<Uint8Array | undefined> => {
    if (path === own) return readWithinLimit(file, found.size)
    // A file saved on its own may still have the workflows that it calls beside it.
    const candidates = root === folder ? [path, path.replace(/^\.github\/workflows\//, '')] : [path]
    for (const candidate of candidates.flatMap((each) => safeJoin(root, each) ?? [])) {
      const real = await unlessMissing(realpath(candidate)).catch(unreadable(candidate))
      const entry = real?.startsWith(root + sep) ? await lstat(real) : undefined
      if (real && entry?.isFile()) return readWithinLimit(real, entry.size)
    }
    return undefined
  }
  return { path: own, read }
}

function readWithinLimit(path: string, bytes: number): Promise<Uint8Array> {
  if (bytes > MAX_FILE_BYTES)
    throw new RefailError('input', `${path} has ${bytes} bytes, which is too large for a workflow.`)
  return readFile(path).catch(unreadable(path))
}

function unreadable(path: string): (cause: unknown) => never {
  return (cause) => {
    throw new RefailError('input', `${path} cannot be read: ${messageOf(cause)}`, { cause })
  }
}
