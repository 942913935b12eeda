import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

/** To the tools that own them, a configuration file that cannot be read is an empty one. */
export async function readConfigFile(path: string | undefined): Promise<string> {
  return path ? readFile(path, 'utf8').catch(() => '') : ''
}

export async function readConfigFolder(folder: string, extension: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return Promise.all(names.filter((name) => name.endsWith(extension)).map((name) => readConfigFile(join(folder, name))))
}

/** An HTTP(S) URL without the user, password and query, where credentials would be. */
export function publicUrl(text: string | undefined): string | undefined {
  if (text === undefined || !/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined
  const url = new URL(text)
  // In the sandbox, localhost is the sandbox.
  if (url.hostname === 'localhost') url.hostname = '127.0.0.1'
  return url.origin + url.pathname.replace(/\/?$/, '/')
}
