import type { Failure } from '../model/diagnosis.js'

export const MAX_PLACES = 200
const MAX_LINE_LENGTH = 1000

/** `a.js:3`, `a.ts(3,1)`, `"a.py", line 3`, `A.cs:line 3` and `a.php on line 3`. */
const PLACE = /(?<![\p{L}\w@+./-])([\p{L}\w@+./-]+\.[A-Za-z]\w*)(?::|\(|", line |:line | on line )(\d+)/gu
const INSTALLED = /^.*\/(?:node_modules|site-packages|dist-packages)\//

/** A file as a tool printed it, and perhaps a line of it. */
export interface MentionedPlace {
  readonly path: string
  readonly line?: number
}

/**
 * The places that a failure points to, most telling first. The output is read from the test's name onwards first,
 * because what comes before is about other failures.
 */
export function placesIn(failure: Failure, output: readonly string[]): MentionedPlace[] {
  const name = failure.test?.split(/::| [›>] /).at(-1) ?? ''
  const named = output.findIndex((line) => line.includes(name))
  const start = Math.max(0, named)
  const places: MentionedPlace[] = failure.path === undefined ? [] : [{ path: failure.path, line: failure.line }]
  for (const text of [...failure.message.split('\n'), ...output.slice(start), ...output.slice(0, start)]) {
    for (const [, path = '', line] of text.slice(0, MAX_LINE_LENGTH).replaceAll('\\', '/').matchAll(PLACE)) {
      places.push({ path: path.replace(/^(?:\.\.?\/)+/, ''), line: Number(line) })
    }
    if (places.length >= MAX_PLACES) break
  }
  return places.slice(0, MAX_PLACES)
}

export function isInstalled(printed: string): boolean {
  return INSTALLED.test(printed)
}

/** A tool prints a path as absolute, as relative to some folder of the repository, or as that of an installed copy. */
export function isSameFile(printed: string, path: string): boolean {
  const relative = printed.replace(INSTALLED, '')
  if (`/${path}`.endsWith(`/${relative}`)) return true
  return relative.startsWith('/') && relative.endsWith(`/${path}`)
}
