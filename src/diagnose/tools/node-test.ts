import { anyPlaces, stackPlaces } from '../locations/stack.js'
import { failedToLoad, firstMatch, messageIn, placeOf, sections, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'
import { isFromNodeTest, tapFailures, tapMessage, tapTestName, withFramePrefixes } from './tap.js'

const SPEC_TITLE = /^\s*✖ (?<name>.+) \([\d.]+ms\)$/
const SPEC_END = /^\s*[✔▶ℹ﹣⚠] |^test at |^✖ failing tests:/
const DECLARED_AT = /^(?:test at |\s*location: ')(?<path>.+):(?<line>\d+):\d+'?$/
const FAILED_THROUGH_ANOTHER_TEST = /subtestsFailed|subtests? failed|cancelledByParent|did not finish before its parent/
const TEST_FILE = /^\S+\.[cm]?[jt]s$/
const LINES_OF_CRASH = 40

/** The default reporter is TAP or spec, by Node.js version. A test's name omits its suites, to match in both. */
export const nodeTest: Tool = {
  name: 'node:test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const recap = lines.indexOf('✖ failing tests:')
    const spec = sections(lines, SPEC_TITLE, SPEC_END).filter(
      ({ from, body }) => from > recap && body.some((line) => /^\s+\S/.test(line)),
    )
    return [
      ...tapFailures(lines)
        .filter(isFromNodeTest)
        .map((report) => ({ report, message: tapMessage(report.body) })),
      ...spec.map((report) => ({ report, message: messageIn(report.body) })),
    ]
      .filter(({ report }) => !report.body.slice(0, 8).some((line) => FAILED_THROUGH_ANOTHER_TEST.test(line)))
      .map(({ report, message }) => findingOf(report, message, lines))
  },
}

function findingOf(report: Section, message: string, lines: readonly string[]): ToolFinding {
  const { from, to, body } = report
  const test = tapTestName(report)
  const declared = placeOf(firstMatch([lines[from - 1] ?? '', ...body], DECLARED_AT))
  const frames = withFramePrefixes(body)
  if (!TEST_FILE.test(test))
    return { from, to, test, message, places: [...stackPlaces(frames), ...declared, ...anyPlaces(body)] }

  // A test file that crashed is reported under its absolute or relative path, and its error is printed above that.
  const start = Math.max(0, from - LINES_OF_CRASH)
  const above = lines.slice(start, from).map((line) => line.replace(/^# /, ''))
  const thrown = above.findLastIndex((line) => /^\w*Error\b/.test(line))
  const crash = failedToLoad(test.split(/[\\/]/).at(-1) ?? test, above[thrown] ?? message)
  const places = [...stackPlaces(thrown < 0 ? [] : above.slice(thrown)), { path: test }]
  return { ...crash, from: thrown < 0 ? from : start + thrown, to, places }
}
