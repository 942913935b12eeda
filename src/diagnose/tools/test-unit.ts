import { matches, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const RULE = /^={20,}$/
const TITLE = /^(?:Failure|Error): (?<test>\S.*?\([A-Z][^()]*\))(?:: (?<message>.*))?$/
const FRAME = /^(?<path>\S+\.rb):(?<line>\d+):in /
const SOURCE = /^ +(?:=> +)?\d+:(?: |$)/

/** Ruby's test-unit prints each failure between two rules, with the message below the stack trace and the source. */
export const testUnit: Tool = {
  name: 'test-unit',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, TITLE, RULE)
      .filter(({ from }) => RULE.test(lines[from - 1] ?? ''))
      .map(({ from, to, body, groups: { test, message = '' } }) => ({
        from,
        to,
        test,
        message: messageIn([message, ...body.filter((line) => !FRAME.test(line) && !SOURCE.test(line))]),
        places: matches(body, FRAME).flatMap(({ groups }) => placeOf(groups)),
      })),
}
