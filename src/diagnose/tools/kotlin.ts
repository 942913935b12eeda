import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^(?:e: )?(?<path>\S+\.kts?)(?::|: ?[([])(?<line>\d+)(?::\d+:?|, ?\d+[)\]]:?) (?<message>.+)/
const LINT_RULE = /[[(][\w:-]+[\])]$/

export const kotlin: Tool = {
  name: 'kotlin',
  category: 'compile',
  rank: 'error',
  find: (lines, levels) =>
    diagnostics(lines, ERROR).filter(
      ({ from, message }) =>
        lines[from]?.startsWith('e: ') === true || (levels[from] === 'error' && !LINT_RULE.test(message)),
    ),
}
