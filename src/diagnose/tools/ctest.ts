import { SHOWN_MESSAGE_LINES } from '../limits.js'
import { stackPlaces } from '../locations/stack.js'
import { firstMatch, matches, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const RESULT =
  /^\s*\d+\/\d+ Test +#\d+: (?<test>.+?) \.+(?<outcome>(?:\w[\w ]*)?\*\*\*(?!Skipped|Not Run \(Disabled).*?) +[\d.]+ sec$/
const END = /^\s*(?:Start +\d+: |\d+\/\d+ Test +#|\d+% tests passed)/
const LISTED = /^\s+\d+ - (?<test>.+) \((?<outcome>[^()]+)\)(?: +\S.*)?$/
const FRAMEWORK = /^\[[ =-]*[A-Z]* *\]|^Note: Google Test|^Running main\(\)/
/** The location of a failed assertion in Catch2, doctest, Boost.Test, Unity and `assert`. */
const PLACE =
  /(?:^|: )(?<path>(?:[A-Za-z]:)?[^\s:(]+\.(?:c|cc|cpp|cxx|h|hpp))[:(](?<line>\d+)\)?:(?: (?:FAILED|Failure|(?:fatal )?error|(?:FATAL )?ERROR|.*Assertion)|\w+:FAIL\b)/

export const ctest: Tool = {
  name: 'ctest',
  category: 'test',
  rank: 'test',
  find(lines) {
    const results = new Map(sections(lines, RESULT, END).map((result) => [result.groups.test, result]))
    // CTest's final list is preferred, because it omits tests that passed on a retry.
    const listed = sections(lines, /^The following tests FAILED:/, /^\S|^$/).flatMap(({ from, body }) =>
      matches(body, LISTED).map((entry) => ({
        ...entry,
        from: from + 1 + entry.from,
        to: from + 2 + entry.from,
        body: [],
      })),
    )
    return (listed.length > 0 ? listed : [...results.values()]).map((entry) => {
      const { test = '', outcome = '' } = entry.groups
      const { from, to, body } = results.get(test) ?? entry
      const output = body.filter((line) => !FRAMEWORK.test(line))
      const start = output.findIndex((line) => PLACE.test(line))
      // With no failed assertion to start from, the reason is how the test ended and what it printed last.
      const ending = /^\W*Failed$/.test(outcome) ? [] : [outcome.replace('***', '')]
      const closing = output.filter((line) => line.trim() !== '').slice(ending.length - SHOWN_MESSAGE_LINES)
      return {
        from,
        to,
        test,
        message: messageIn(start < 0 ? [...ending, ...closing] : output.slice(start)),
        places: [...placeOf(firstMatch(body, PLACE)), ...stackPlaces(body)],
      }
    })
  },
}
