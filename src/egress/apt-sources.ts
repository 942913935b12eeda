import { join } from 'node:path'
import type { Logger } from '../model/logger.js'
import { publicUrl, readConfigFile, readConfigFolder } from './config-files.js'

/** The mirrors in apt's one-line sources, its deb822 sources, and the local mirror lists that those name. */
export async function readAptMirrors(aptFolder: string, logger: Logger): Promise<string[]> {
  const parts = join(aptFolder, 'sources.list.d')
  const [main, lists, deb822] = await Promise.all([
    readConfigFile(join(aptFolder, 'sources.list'), logger),
    readConfigFolder(parts, '.list', logger),
    readConfigFolder(parts, '.sources', logger),
  ])
  const uris = [...[main, ...lists].flatMap(oneLineUris), ...deb822.flatMap(deb822Uris)]
  const mirrors = await Promise.all(uris.map((uri) => expandMirrorList(uri, logger)))
  return [...new Set(mirrors.flat().flatMap((uri) => publicUrl(uri) ?? []))]
}

function oneLineUris(text: string): string[] {
  return linesOf(text).flatMap((line) => /^deb(?:-src)?\s+(?:\[[^\]]*\]\s*)?"?([^\s"]+)/.exec(line.trim())?.[1] ?? [])
}

function deb822Uris(text: string): string[] {
  return linesOf(text)
    .join('\n')
    .split('\n\n')
    .map((stanza) => stanza.replace(/\n[ \t]/g, ' '))
    .filter((stanza) => !/^Enabled:\s*(?:no|false)\b/im.test(stanza))
    .flatMap((stanza) => /^URIs:(.*)/im.exec(stanza)?.[1]?.trim().split(/\s+/) ?? [])
}

/** GitHub's Ubuntu images name their mirrors through `mirror+file:`. */
async function expandMirrorList(uri: string, logger: Logger): Promise<string[]> {
  const path = /^mirror\+file:(.+)/.exec(uri)?.[1]
  if (path === undefined) return [uri.replace(/^mirror\+/, '').replace(/^mirror:/, 'http:')]
  return linesOf(await readConfigFile(path, logger)).flatMap((line) => /\S+/.exec(line)?.[0] ?? [])
}

function linesOf(text: string): string[] {
  return text
    .trimStart()
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => !line.trimStart().startsWith('#'))
}
