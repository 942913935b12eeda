import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hasErrorCode } from '../model/error-codes.js'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'

/** An unreadable configuration file counts as empty, as it does for the tool that owns it. */
export async function readConfigFile(path: string | undefined, logger: Logger): Promise<string> {
  if (!path) return ''
  return readFile(path, 'utf8').catch((error: unknown) => {
    logUnreadable(path, error, logger)
    return ''
  })
}

export async function readConfigFolder(folder: string, extension: string, logger: Logger): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    logUnreadable(folder, error, logger)
    return []
  })
  const paths = names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name))
  return Promise.all(paths.map((path) => readConfigFile(path, logger)))
}

/** Most of these paths do not exist on a given machine, so only other errors are logged. */
export function logUnreadable(path: string, error: unknown, logger: Logger): void {
  if (!hasErrorCode(error, 'ENOENT', 'ENOTDIR'))
    logger.debug(`${path} could not be read, and is ignored: ${messageOf(error)}`)
}

/** An HTTP(S) URL without the user, password and query, where credentials would be. */
export function publicUrl(text: string | undefined): string | undefined {
  if (text === undefined || !/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined
  const url = new URL(text)
  // In the sandbox, localhost is the sandbox.
  if (url.hostname === 'localhost') url.hostname = '127.0.0.1'
  return url.origin + url.pathname.replace(/\/?$/, '/')
}
