import { matches, nearestAbove, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const RULE = /^-{40,}$/
const DOCTEST_CASE = /^TEST CASE: +(?<name>.+)/
const ASSERTION = /^(?<path>\S+?)(?::|\()(?<line>\d+)\)?: (?:FAILED:$|(?:FATAL )?ERROR: (?<message>.+))/
const TOTALS = /^(?:\[doctest\] )?test cases: /
const MAX_TITLE_LINES = 8

/** Catch2 and doctest name a test in a banner, above its failed assertions. */
export const catch2: Tool = {
  name: 'catch2',
  category: 'test',
  rank: 'test',
  find(lines) {
    if (!lines.some((line) => TOTALS.test(line))) return []
    // Catch2 puts the test's name, and those of its sections, between two rules.
    const banners = sections(lines, RULE, /^$/)
      .filter(({ to, body }) => RULE.test(lines[to] ?? '') && body.length <= MAX_TITLE_LINES)
      .map(({ from, body }) => ({ from: from + 1, name: body.map((line) => line.trim()).join(' › ') }))
    const cases = matches(lines, DOCTEST_CASE).map(({ from, groups: { name = '' } }) => ({ from, name }))
    return sections(lines, ASSERTION, /^$/).flatMap(({ from, to, body, groups }) => {
      const test = nearestAbove(cases.length > 0 ? cases : banners, from)
      const message = [groups.message ?? [], body.map((line) => line.trim())].flat().join('\n')
      return test ? { from, to, heading: test.from, test: test.name, message, places: placeOf(groups) } : []
    })
  },
}
