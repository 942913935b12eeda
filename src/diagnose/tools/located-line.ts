import { diagnostics } from '../scan.js'
import type { Finding, Tool } from '../tool.js'

const FILE = String.raw`(?<path>(?:[A-Za-z]:)?(?:[^\s:]+\.[A-Za-z]\w{0,9}|(?:[^\s:]*\/)?(?:GNUm|M)akefile))`
const LOCATED = new RegExp(
  String.raw`^\s*(?:(?:ERROR|[Ee]rror):? )?${FILE}(?::|: line |: )(?<line>\d+)(?::\d+)?:? (?<message>\S.*)`,
)
const PERL = /^(?<message>\S.*) at (?<path>\S+\.(?:p[lm]|t)) line (?<line>\d+)[.,]/
const HARMLESS = /^(?:\[?(?:warn|note|info|debug)|\w*Warning\b|in [\w<`'])/i
const SERIOUS = /error|\bFAILED\b|not found|denied|No such file|unbound variable|^\*\*\* /i
/** Programs log their own file and line, but only a tool that reads code gives a column. */
const WITH_COLUMN = /^\s*\S+:\d+:\d+:? /
const CLOSING_LINES = 60
const LINES_AFTER_DYING = 5

/** `file:line: message`, which most linters and shells print. */
export const locatedLine: Tool = {
  name: 'output',
  category: 'other',
  rank: 'pointer',
  find(lines, levels) {
    const isComplaint = ({ from, message }: Finding): boolean => {
      if (levels[from] !== undefined) return levels[from] === 'error'
      const isSerious = SERIOUS.test(message) || WITH_COLUMN.test(lines[from] ?? '')
      return lines.length - from <= CLOSING_LINES && isSerious && !HARMLESS.test(message)
    }
    return [
      ...diagnostics(lines, LOCATED).filter(isComplaint),
      // Perl words its warnings as it does its errors.
      ...diagnostics(lines, PERL).filter(({ from }) => lines.length - from <= LINES_AFTER_DYING),
    ]
  },
}
