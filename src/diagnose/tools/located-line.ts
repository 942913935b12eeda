import { diagnostics } from '../scan.js'
import type { ToolFinding, Tool } from '../tool.js'

const FILE = String.raw`(?<path>(?:[A-Za-z]:)?(?:[^\s:]+\.[A-Za-z]\w{0,9}|(?:[^\s:]*\/)?(?:GNUm|M)akefile))`
const LOCATED = new RegExp(
  String.raw`^\s*(?:(?:ERROR|[Ee]rror):? )?${FILE}(?::|: line |: )(?<line>\d+)(?::\d+)?:? (?<message>\S.*)`,
)
const PERL = /^(?<message>\S.*) at (?<path>\S+\.(?:p[lm]|t)) line (?<line>\d+)[.,]/
const HARMLESS = /^(?:\[?(?:warn|note|info|debug)|\w*Warning\b|in [\w<`'])/i
const SERIOUS = /error|\bFAILED\b|not found|denied|No such file|unbound variable|^\*\*\* /i
/** A column marks a compiler or linter: a program that logs its own file and line prints none. */
const WITH_COLUMN = /^\s*\S+:\d+:\d+:? /
const CLOSING_LINES = 60
const PERL_CLOSING_LINES = 5

/** The fallback for `file:line: message`, which most linters and shells print. */
export const locatedLine: Tool = {
  name: 'output',
  category: 'other',
  rank: 'pointer',
  find(lines, levels) {
    const isError = ({ from, message }: ToolFinding): boolean => {
      if (levels[from] !== undefined) return levels[from] === 'error'
      const isSerious = SERIOUS.test(message) || WITH_COLUMN.test(lines[from] ?? '')
      return lines.length - from <= CLOSING_LINES && isSerious && !HARMLESS.test(message)
    }
    return [
      ...diagnostics(lines, LOCATED).filter(isError),
      // Perl's warnings look like its errors, so only those at the very end count.
      ...diagnostics(lines, PERL).filter(({ from }) => lines.length - from <= PERL_CLOSING_LINES),
    ]
  },
}
