import { anyPlaces, isFrame } from '../locations/stack.js'
import { anyOf, messageIn, sections, testFileAmong, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

const MARK_BEFORE = String.raw`(?:[✖✗✘×✕❌]\uFE0F?|\[ ?FAIL(?:ED)? ?\]:?|FAIL(?:ED|URE)?(?::| in)?|Failure:|not ok|\d{1,4}\)(?: (?:Failed|Error) :)?)`
const MARK_AFTER = String.raw`(?:\[FAIL(?:ED)?\]|(?:\.\.\. ?|: ?)?FAIL(?:ED)?)`
const DURATION = String.raw`(?: [([]?[\d.]+ ?m?s[)\]]?)?`
const TITLE = new RegExp(
  String.raw`^ {0,16}(?:${MARK_BEFORE} {1,4}(?<after>\S.*?)|(?<before>\S.*?)[ .]${MARK_AFTER})${DURATION}$`,
)
const TOTALS = anyOf(
  [
    /\b\d+ (?:tests?|specs?|examples?|scenarios?|assertions?|checks?|passed|passing|failed|failing|failures?)\b/,
    /^\W{0,8}(?:Total|Passed|Failed|Failures|Tests?(?: run)?): {1,8}\d/,
  ],
  'i',
)
const SOME_FAILED = /\b[1-9]\d* (?:\w+ )?fail|\bfail(?:ed|ures?): {0,8}[1-9]|\btests? failed/i
const END = anyOf(
  [TOTALS, /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|OK|ok)\b)|^-{5,}\||^npm |^Finished in |^\s*(?:Finished:|=== TEST )/],
  'i',
)
const ASSERTION = /assert|\bexpect|\bactual\b|\bgot\b/i
/** Matches build status lines that use the same marks as failed tests. */
const NOT_A_TEST = /^(?:BUILD|> Task |Build (?:failed|completed))|\b\d+ (?:problems?|errors?)\b|^[^\p{L}]*$/u
const LABEL = /^\s*(?:Message|Stack(?: Trace)?):$|^=+$/
const MAX_REPORT_LINES = 60

/**
 * The fallback for unknown test runners, which mark a failed test and follow the mark with a message and a location.
 */
export const markedTest: Tool = {
  name: 'test runner',
  category: 'test',
  rank: 'marked',
  find(lines) {
    const reports = sections(lines, TITLE, END).filter(({ from }) => !TOTALS.test(lines[from] ?? ''))
    const hasFailureCount = reports.length > 0 && lines.some((line) => SOME_FAILED.test(line))
    return reports.flatMap((report) => {
      const finding = findingOf(report)
      // Scripts use the same marks for their own stages, so a mark counts only with two more signs of a test.
      const signs = [hasFailureCount, ASSERTION.test(finding.message), Boolean(finding.places?.length)]
      return signs.filter(Boolean).length >= 2 && !NOT_A_TEST.test(finding.test ?? '') ? [finding] : []
    })
  },
}

function findingOf({ from, body, groups: { before, after = '' } }: Section): ToolFinding {
  const test = (before ?? after).replace(/^(["'])(.*)\1$/, '$2').replace(/(?<![ .:])[ .:]+$/, '')
  const near = body.slice(0, MAX_REPORT_LINES)
  // The report ends with its stack trace, unless it starts with one.
  const lastFrame = near.findLastIndex(isFrame)
  const report = lastFrame > 0 ? near.slice(0, lastFrame + 1) : near
  const message = messageIn(report.filter((line) => !LABEL.test(line)).map((line) => line.replace(/^# /, '')))
  const places = anyPlaces([...report, test])
  return {
    from,
    to: from + 1 + report.length,
    test,
    message,
    scope: { file: testFileAmong(places) },
    places,
  }
}
