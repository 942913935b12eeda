import { matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const HEADING = /^There (?:was|were) \d+ (?<kind>[\w ]+?)s?:$|^\d+ tests? triggered /
const TITLE = /^\d+\) (?<test>[\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/
const END = /^(?:--$|FAILURES!|ERRORS!|There (?:was|were) \d)/
const FRAME = /^(?<path>\S+\.php):(?<line>\d+)$/

export const phpunit: Tool = {
  name: 'phpunit',
  category: 'test',
  rank: 'test',
  find(lines) {
    const headings = matches(lines, HEADING)
    return sections(lines, TITLE, END)
      .filter(({ from }) => /^(?:error|failure)$/.test(nearestAbove(headings, from)?.groups.kind ?? ''))
      .map(({ from, to, body, groups: { test } }) => ({
        from,
        to,
        test,
        message: messageIn(body.filter((line) => !FRAME.test(line))),
        places: matches(body, FRAME).flatMap(({ groups }) => placeOf(groups)),
      }))
  },
}
