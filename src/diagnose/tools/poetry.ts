import { diagnostics, firstMatch } from '../scan.js'
import type { Tool } from '../tool.js'

const STALE_LOCK_FILE = /^(?:Error: )?(?<message>pyproject\.toml changed significantly since poetry\.lock.*)/
const UNSOLVABLE = /^\s*(?<message>(?:Because|So, because) .*, version solving failed\.)$/
/** Dart's pub has the same solver and wording, but not these lines. */
const PROGRESS = /^(?:Updating dependencies|Installing dependencies from lock file)$/

export const poetry: Tool = {
  name: 'poetry',
  category: 'dependency',
  rank: 'install',
  find: (lines) => [
    ...diagnostics(lines, STALE_LOCK_FILE),
    ...(firstMatch(lines, PROGRESS) ? diagnostics(lines, UNSOLVABLE) : []),
  ],
}
