import { minimatch } from 'minimatch'

/** The time that a match takes grows steeply with the wildcards of a pattern, and the repository wrote the pattern. */
const MAX_WILDCARDS = 6
const MAX_LENGTH = 200

export function matchesGlob(path: string, pattern: string): boolean {
  const isSimple = pattern.length <= MAX_LENGTH && pattern.split(/[*{(]/).length <= MAX_WILDCARDS + 1
  return isSimple && !/\.\.\w+\}/.test(pattern) && minimatch(path, pattern, { nonegate: true })
}
