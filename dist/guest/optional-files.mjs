import { readdirSync } from 'node:fs'

/** The path is missing, is not the kind of file that was expected, is closed to this user, or is that of an ended process. */
const UNREADABLE = ['ENOENT', 'ENOTDIR', 'EINVAL', 'ELOOP', 'ENAMETOOLONG', 'EACCES', 'EPERM', 'ESRCH']

/**
 * Reads from the file system, and returns `fallback` if the path is missing or unreadable.
 * @template T
 * @param {() => T} read
 * @param {T} fallback
 * @returns {T}
 */
export function readOr(read, fallback) {
  try {
    return read()
  } catch (error) {
    if (UNREADABLE.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? '')) return fallback
    throw error
  }
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function listFolder(folder) {
  return readOr(() => readdirSync(folder), [])
}

/**
 * The names of the real folders in `folder`. Links are skipped, because they can form cycles.
 * @param {string} folder
 * @returns {string[]}
 */
export function subfolders(folder) {
  const entries = readOr(() => readdirSync(folder, { withFileTypes: true }), [])
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}
