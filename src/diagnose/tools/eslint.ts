import { matches, nearestAbove, placeOf } from '../scan.js'
import type { Tool } from '../tool.js'

const FILE = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)$/
const PROBLEM = /^\s*(?<line>\d+):\d+ +(?<severity>error|warning|Error:|Warning:|✖|⚠) +(?<message>\S.*)/
const WARNINGS_FAIL = /too many warnings|^Max warnings exceeded/

/** The "stylish" format, which Next.js and stylelint print too. */
export const eslint: Tool = {
  name: 'eslint',
  category: 'lint',
  rank: 'error',
  find(lines) {
    const files = matches(lines, FILE)
    const problems = matches(lines, PROBLEM)
    const errors = problems.filter(({ groups: { severity = '' } }) => /error|✖/i.test(severity))
    const fatal = errors.length === 0 && lines.some((line) => WARNINGS_FAIL.test(line)) ? problems : errors
    return fatal.map(({ from, groups: { line, message = '' } }) => {
      const file = nearestAbove(files, from)
      return {
        from,
        to: from + 1,
        heading: file?.from,
        message: message.replace(/ {2,}/g, '  '),
        places: placeOf({ path: file?.groups.path, line }),
      }
    })
  },
}
