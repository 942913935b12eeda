import { diagnostics, firstMatch, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

/** Maven's javadoc plugin prints its exit code before the first error. */
const ERROR = /^\s*(?:Exit code: \d+ - )?(?<path>(?:[A-Za-z]:)?[^\s:]+\.java):(?<line>\d+): error: (?<message>.+)/
const WARNING = startingWithFile('java', /:(?<line>\d+): warning: (?<message>.+)/)
const WARNINGS_FAIL = /warnings found and -Werror specified/
const THROUGH_MAVEN = startingWithFile('java', /:\[(?<line>\d+)(?:,\d+)?\] (?!\()(?:error: )?(?<message>.+)/)
/** "cannot find symbol" names the symbol on a later line. */
const SYMBOL = /^\s+symbol: +(?<name>.+)/

export const javac: Tool = {
  name: 'javac',
  category: 'compile',
  rank: 'error',
  find(lines, levels) {
    const throughMaven = diagnostics(lines, THROUGH_MAVEN)
    const errors = [...diagnostics(lines, ERROR), ...throughMaven.filter(({ from }) => levels[from] === 'error')]
    const warningsFail = errors.length === 0 && lines.some((line) => WARNINGS_FAIL.test(line))
    return (warningsFail ? [...diagnostics(lines, WARNING), ...throughMaven] : errors).map((finding) => {
      const symbol = firstMatch(lines.slice(finding.from + 1, finding.to), SYMBOL)?.name
      return symbol === undefined ? finding : { ...finding, symptom: `${finding.message}\n${symbol}` }
    })
  },
}
