import { isFrame, stackPlaces } from '../locations/stack.js'
import { firstMatch, matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const FAILURE_COUNT = /^\s*\d+ failing$/
const TITLE = /^ {1,4}\d+\)(?: (?<name>.*))?$/
const END = /^(?:-{5,}\||={5,}|npm |error Command)|^\s*\d+ passing/
const MAX_TITLE_LINES = 12

export const mocha: Tool = {
  name: 'mocha',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find(lines) {
    // mocha uses the same numbers in its progress list, so only titles below the "N failing" line count.
    const counts = matches(lines, FAILURE_COUNT)
    return sections(lines, TITLE, END).flatMap(({ from, to, body, groups: { name = '' } }) => {
      const title = [name, ...body.slice(0, MAX_TITLE_LINES)]
      const last = title.findIndex((line) => line.endsWith(':'))
      if (last < 0 || !nearestAbove(counts, from) || title.slice(0, last).some((line) => /[✓✔]/.test(line))) return []
      const test = title
        .slice(0, last + 1)
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' ')
        .slice(0, -1)
      const report = body.slice(last)
      const timedOutIn = placeOf(firstMatch(report, /Timeout of \d+ms exceeded.* \((?<path>[^()]+)\)$/))
      // mocha does not name a test's file, but it calls the test's function on a `Context`.
      const declared = stackPlaces(report.filter((line) => /^\s+at (?:async )?Context\./.test(line))).at(-1)
      const end = from + 2 + body.findLastIndex(isFrame)
      return [
        {
          from,
          to: end > from + 1 ? end : to,
          ...(last > 0 && { heading: from + last }),
          test,
          scope: { file: declared?.path },
          message: messageIn(report),
          places: [...stackPlaces(report), ...timedOutIn],
        },
      ]
    })
  },
}
