import { hasErrorCode } from '../model/error-codes.js'

/** Whether a file operation failed because its path leads to nothing. */
export function isMissing(error: unknown): boolean {
  return hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG')
}

/** Resolves to undefined when the operation's path leads to nothing. Any other failure is rethrown. */
export async function unlessMissing<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}
