import { mentionIn } from '../locations/mentions.js'
import { anyPlaces, isFrame } from '../locations/stack.js'
import { WARNING } from '../remarks.js'
import { anyOf, messageIn, sections, testFileAmong, type Section } from '../scan.js'
import { UNKNOWN_RUNNER, type Tool, type ToolFinding } from '../tool.js'

const MARK_BEFORE = String.raw`(?:[✖✗✘×✕❌⨯]\uFE0F?|\[ {0,2}(?:FAIL(?:ED)?|-|[Ff]ail(?:ed)?) {0,2}\]:?|FAIL(?:ED|URE|! +:)?(?::| in)?|Failure:|(?:Failure|Error) (?:→|->)|==> X|not ok|\d{1,4}\)(?: (?:Failed|Error) :)?)`
const MARK_AFTER = String.raw`(?:\[FAIL(?:ED)?\]|\| FAIL \||\*failed\*|(?:\.\.\. ?|: ?)?FAIL(?:ED)?(?: \(\w+\))?|\.\. ?failed)`
const DURATION = String.raw`(?: \(failed\)|:? {1,80}[([]?[\d.]+ ?m?s[)\]]?(?: \([\d.|ms]+\))?)?`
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
const SOME_FAILED = /\b[1-9]\d* (?:\w+ )?fail|\bfail(?:ed|ures?):? {1,8}[1-9]|\btests? failed/i
const END = anyOf(
  [TOTALS, /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|OK|ok)\b)|^-{5,}\||^npm |^Finished in |^\s*(?:Finished:|=== TEST )/],
  'i',
)
const ASSERTION = /assert|\bexpect|\bactual\b|\bgot\b|\bcheck failed| != /i
/** Matches build status lines that use the same marks as failed tests. */
const NOT_A_TEST = /^(?:BUILD|> Task |Build (?:failed|completed))|\b\d+ (?:problems?|errors?)\b|^[^\p{L}]*$/u
const LABEL = /^\s*(?:Message|Stack(?: Trace)?):$|^=+$/
const MAX_REPORT_LINES = 60
const LINES_ABOVE = 12
/** A test's own file, which some runners put before its name. */
const OWN_FILE = /^\S+\/\S+\.\w+: (?=\S)/

/**
 * The fallback for unknown test runners, which mark a failed test, and print a message and a place beside the mark.
 */
export const markedTest: Tool = {
  name: UNKNOWN_RUNNER,
  category: 'test',
  rank: 'marked',
  find(lines) {
    const reports = sections(lines, TITLE, END).filter(({ from }) => !TOTALS.test(lines[from] ?? ''))
    const hasFailureCount = reports.length > 0 && lines.some((line) => SOME_FAILED.test(line))
    const aboveOf = ({ from }: Section, index: number): readonly string[] =>
      reportIn(lines.slice(Math.max(reports[index - 1]?.from ?? -1, from - LINES_ABOVE) + 1, from))
    // What stands between two marks may be either test's, so the first mark decides for all.
    const reportsComeFirst = reports
      .slice(0, 1)
      .some((first) => aboveOf(first, 0).length > 0 && !startsWithPlace(first))
    return reports.flatMap((report, index) => {
      const finding = findingOf(report, reportsComeFirst ? aboveOf(report, index) : [])
      // Scripts use the same marks for their own stages, so a mark counts only with two more signs of a test.
      const signs = [hasFailureCount, ASSERTION.test(finding.message), Boolean(finding.places?.length)]
      return signs.filter(Boolean).length >= 2 && !NOT_A_TEST.test(finding.test ?? '') ? [finding] : []
    })
  },
}

function findingOf({ from, body, groups: { before, after = '' } }: Section, above: readonly string[]): ToolFinding {
  const title = (before ?? after).replace(/^(["'])(.*)\1$/, '$2').replace(/(?<![ .:])[ .:]+$/, '')
  const near = body.slice(0, MAX_REPORT_LINES)
  // The report ends with its stack trace, unless it starts with one.
  const lastFrame = near.findLastIndex(isFrame)
  const below = lastFrame > 0 ? near.slice(0, lastFrame + 1) : near
  // A place alone above the mark leaves the message to the lines below it.
  const isWhole = above.length > 1 || /\p{L}/u.test(mentionIn(above[0] ?? '')?.after ?? '')
  const report = isWhole ? above : below
  const places = anyPlaces([...above, ...(isWhole ? [] : below), title])
  return {
    from: from - above.length,
    to: from + 1 + (isWhole ? 0 : below.length),
    test: nameIn(title, body),
    message: messageIn(report.filter((line) => !LABEL.test(line)).map((line) => line.replace(/^# /, ''))),
    scope: { file: testFileAmong(places) },
    places,
  }
}

/** A runner that prints as it goes has a test's failed assertions right before its mark. They start with their place. */
function reportIn(earlier: readonly string[]): readonly string[] {
  const paragraph = earlier.slice(earlier.findLastIndex((line) => line.trim() === '' || END.test(line)) + 1)
  const start = paragraph.findIndex((line) => !isFrame(line) && /^\W*$/.test(mentionIn(line)?.before ?? 'none'))
  return start < 0 || paragraph.some((line) => WARNING.test(line)) ? [] : paragraph.slice(start)
}

/** Whether the text right below a mark has a place, before another test's report could start. */
function startsWithPlace({ body }: Section): boolean {
  const end = body.findIndex((line) => line.trim() === '' || /^\W*$/.test(mentionIn(line)?.before ?? 'none'))
  return anyPlaces(body.slice(0, end < 0 ? MAX_REPORT_LINES : end)).length > 0
}

/** A title may hold more than the test's name, or only its place. */
function nameIn(title: string, [next = '']: readonly string[]): string {
  const { before = title, after = '' } = mentionIn(title) ?? {}
  if (before === '' && after === '') return next.trim()
  const name = after === ')' && before.endsWith(' (') ? before.slice(0, -2) : title
  return name
    .replace(OWN_FILE, '')
    .replace(/ {2}[\d.]+m?s .*/, '')
    .replace(/^\((.*)\)$/, '$1')
}
