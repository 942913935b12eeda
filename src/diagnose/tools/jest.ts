import { stackPlaces } from '../locations/stack.js'
import { failedToLoad, firstMatch, matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*● (?!Console$|Validation |Deprecation |Cannot log after)(?<name>\S.*)/
export const JEST_FILE = /^ ?(?<status>FAIL|PASS) +(?:\S+ +)??(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/
const END =
  /^ ?(?:FAIL|PASS) |^(?:Test Suites:|Summary of all failing|Snapshot Summary|-{5,}\|)|^\s*● |^ {2}console\.\w+(?: |$)/
/** The formats in which ts-jest, Babel and Node.js locate the error that kept a suite from loading. */
const UNPARSED = [
  /^\s*(?<path>[^\s:]+):(?<line>\d+):\d+ - error/,
  /^\s*SyntaxError: (?<path>(?:[A-Z]:)?[^\s:]+): .* \((?<line>\d+):\d+\)/,
  /^ {4}(?<path>(?:[A-Z]:)?[\\/][^\s:]+):(?<line>\d+)$/,
]

export const jest: Tool = {
  name: 'jest',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find(lines) {
    const suites = matches(lines, JEST_FILE)
    if (suites.length === 0 && !lines.some((line) => line.startsWith('Test Suites:'))) return []
    return sections(lines, TITLE, END).map(({ from, to, body, groups: { name = '' } }) => {
      const path = nearestAbove(suites, from)?.groups.file
      // jest prints a page of advice before a syntax error, and the message starts after it.
      const details = body.findIndex((line) => /^ {4}SyntaxError: /.test(line))
      const message = messageIn(body.slice(Math.max(details, 0)))
      const unparsed = UNPARSED.flatMap((pattern) => placeOf(firstMatch(body, pattern)))
      const places = [...unparsed, ...stackPlaces(body), ...placeOf({ path })]
      const failure =
        name === 'Test suite failed to run'
          ? failedToLoad(path ?? name, message)
          : { test: name, message, scope: { file: path } }
      return { from, to, places, ...failure }
    })
  },
}
