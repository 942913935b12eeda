import { failedToLoad, firstMatch, matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import { stackPlaces } from '../stack.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*● (?!Console$|Validation |Deprecation |Cannot log after)(?<name>\S.*)/
const SUITE = /^ ?(?:FAIL|PASS) +(?:\S+ +)??(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/
const END =
  /^ ?(?:FAIL|PASS) |^(?:Test Suites:|Summary of all failing|Snapshot Summary|-{5,}\|)|^\s*● |^ {2}console\.\w+(?: |$)/
const TYPE_ERROR = /^\s*(?<path>[^\s:]+):(?<line>\d+):\d+ - error/

export const jest: Tool = {
  name: 'jest',
  category: 'test',
  rank: 'test',
  find(lines) {
    const suites = matches(lines, SUITE)
    if (suites.length === 0 && !lines.some((line) => line.startsWith('Test Suites:'))) return []
    return sections(lines, TITLE, END).map(({ from, to, body, groups: { name = '' } }) => {
      const path = nearestAbove(suites, from)?.groups.file
      const message = messageIn(body)
      const places = [...placeOf(firstMatch(body, TYPE_ERROR)), ...stackPlaces(body), ...placeOf({ path })]
      const failure =
        name === 'Test suite failed to run'
          ? failedToLoad(path ?? name, message)
          : { test: name, message, identity: `${path ?? ''} ${name}` }
      return { from, to, places, ...failure }
    })
  },
}
