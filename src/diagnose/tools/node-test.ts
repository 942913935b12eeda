import { anyPlaces, stackPlaces } from '../locations/stack.js'
import { suitesIn, TEST_FILE } from '../results/suites.js'
import { failedToLoad, firstMatch, messageIn, placeOf, sections, testFileAmong, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'
import { isFromNodeTest, tapFailures, tapMessage, tapTestName, withFramePrefixes } from './tap.js'

export const NODE_SUITE = /^\s*(?:# Subtest:|▶) (?<name>.+?)(?: \([\d.]+ms\))?$/

const SPEC_TITLE = /^\s*✖ (?<name>.+) \([\d.]+ms\)$/
const SPEC_END = /^\s*[✔▶ℹ﹣⚠] |^test at |^✖ failing tests:/
const DECLARED_AT = /^(?:test at |\s*location: ')(?<path>.+):(?<line>\d+):\d+'?$/
const FAILED_THROUGH_ANOTHER_TEST = /subtestsFailed|subtests? failed|cancelledByParent|did not finish before its parent/
/** The spec reporter starts a message with this, and TAP does not. */
const ERROR_TYPE = /^\w*(?:Error|Exception)(?: \[\w+\])?: /
const LINES_OF_CRASH = 40

/** The default reporter is TAP or spec, by Node.js version. A test's name omits its suites, to match in both. */
export const nodeTest: Tool = {
  name: 'node:test',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find(lines) {
    const recap = lines.indexOf('✖ failing tests:')
    const spec = sections(lines, SPEC_TITLE, SPEC_END).filter(
      ({ from, body }) => from > recap && body.some((line) => /^\s+\S/.test(line)),
    )
    const reports = [
      ...tapFailures(lines)
        .filter(isFromNodeTest)
        .map((report) => ({ report, message: tapMessage(report.body) })),
      ...spec.map((report) => ({ report, message: messageIn(report.body) })),
    ].filter(({ report }) => !report.body.slice(0, 8).some((line) => FAILED_THROUGH_ANOTHER_TEST.test(line)))
    if (reports.length === 0) return []

    const suiteAt = suitesIn(lines, NODE_SUITE)
    // The recap omits suites. The list above it has them, and the same line with the same duration.
    const listedAt = new Map(lines.slice(0, Math.max(recap, 0)).map((line, at) => [line.trim(), at]))
    return reports.map(({ report, message }) => {
      const at = recap < 0 ? report.from : listedAt.get(lines[report.from]?.trim() ?? '')
      return TEST_FILE.test(tapTestName(report))
        ? crashOf(report, message, lines)
        : findingOf(report, message, lines[report.from - 1] ?? '', at === undefined ? undefined : suiteAt(at))
    })
  },
}

function findingOf(report: Section, message: string, lineAbove: string, suite: string | undefined): ToolFinding {
  const { from, to, body } = report
  const declared = placeOf(firstMatch([lineAbove, ...body], DECLARED_AT))
  const frames = stackPlaces(withFramePrefixes(body))
  // The spec reporter gives the file from the working directory, and a frame gives it in full, as TAP does.
  const file = declared[0] && (frames.find(({ path }) => path.endsWith(`/${declared[0]?.path}`)) ?? declared[0]).path
  return {
    from,
    to,
    test: tapTestName(report),
    scope: { file: file ?? testFileAmong(frames), suite },
    message,
    symptom: message.replace(ERROR_TYPE, '').replace(/^'(.*)'$/, '$1'),
    places: [...frames, ...declared, ...anyPlaces(body)],
  }
}

/** A test file that crashed is reported under its absolute or relative path, and its error is printed above that. */
function crashOf(report: Section, message: string, lines: readonly string[]): ToolFinding {
  const { from, to } = report
  const path = tapTestName(report)
  // The spec reporter prints the error above the file's line in the list, and not in the recap.
  const end = lines.indexOf(lines[from] ?? '')
  const start = Math.max(0, end - LINES_OF_CRASH)
  const above = lines.slice(start, end).map((line) => line.replace(/^# /, ''))
  const thrown = above.findLastIndex((line) => /^\w*Error\b/.test(line))
  return {
    ...failedToLoad(path, above[thrown] ?? message),
    test: path.split(/[\\/]/).at(-1),
    from: thrown < 0 ? from : start + thrown,
    to: thrown < 0 || end === from ? to : end + 1,
    places: [...stackPlaces(thrown < 0 ? [] : above.slice(thrown)), { path }],
  }
}
