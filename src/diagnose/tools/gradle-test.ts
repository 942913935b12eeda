import { jvmPlaces } from '../locations/stack.js'
import { firstMatch, matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

export const GRADLE_TEST_TASK =
  /^> Task (?<task>\S*:(?:test(?:\w*Test)?|(?!compile|process|lint|ktlint|checkstyle|pmd|spotbugs|detekt)\w+Test))(?: (?<status>[A-Z-]+))?$/

const TITLE = /^(?:Gradle (?:suite|test|Test \w+ \S+) > ){0,2}(?<suite>[\w.$][^>]*) > (?<name>.+) FAILED$/
/** The test-logger plugin names the class once, above its tests. */
const LOGGER_TITLE = /^\s+(?:Test (?<name>.+) FAILED|✘ (?<marked>.+?))(?: \([\dms. ]+\))?$/
const LOGGER_SUITE = /^(?<suite>(?:[a-z]\w*\.)+[A-Z][\w$]*)(?: .*)?$/
const END = /^(?!\s|$|(?:[a-z]\w*\.)+\w*(?:Error|Exception|Failure)\b|Caused by)|^\s+(?:Test .* (?:PASSED|SKIPPED)|✔ )/
const SHORT_FRAME = / at (?<path>[\w$-]+\.(?:java|kt|groovy|scala)):(?<line>\d+)$/

export const gradleTest: Tool = {
  name: 'gradle test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const suites = matches(lines, LOGGER_SUITE)
    const tasks = matches(lines, GRADLE_TEST_TASK)
    const logged = sections(lines, LOGGER_TITLE, END).flatMap((report) => {
      const suite = nearestAbove(suites, report.from)?.groups.suite
      return suite === undefined
        ? []
        : [{ ...report, groups: { suite, name: report.groups.name ?? report.groups.marked } }]
    })
    return [...sections(lines, TITLE, END), ...logged].map(({ from, to, body, groups: { suite = '', name = '' } }) => ({
      from,
      to,
      test: `${suite.replace(/^(?:[a-z]\w*\.)+/, '')} > ${name}`,
      scope: { package: nearestAbove(tasks, from)?.groups.task },
      message: messageIn(body),
      places: [
        ...jvmPlaces(body, suite),
        ...placeOf(firstMatch(body, SHORT_FRAME)).map((place) => ({ ...place, partial: true })),
      ],
    }))
  },
}
