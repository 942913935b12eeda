import { distinctBy } from '../model/collections.js'
import { isFrame } from './locations/stack.js'
import type { OutputLine } from './output-lines.js'
import { anyOf, coveredBy, type OutputRange } from './scan.js'

/** Phrases that programs print when they fail, each with a weight for how reliably it means a failure. */
const ERROR_PHRASES: readonly (readonly [RegExp, number])[] = [
  [/(?:^|[\s[:])(?:fatal|error|panic|err!)(?: ?\[[\w-]+\]| [A-Z]+\d+)?[:\]]|^\W*(?:error|fatal)\b|^E: /i, 5],
  [/(?:Error|Exception)(?:Msg)?:|\b(?:ERROR|FATAL|FAIL|FAILED|FAILURE|CRITICAL)\b|^\s*[✖✗✘×❌⨯]/, 4],
  [
    /segmentation fault|core dumped|\bAborted\b|\bKilled\b|\btrap:|\wSanitizer:|assertion.{0,200}failed|out of memory/i,
    4,
  ],
  [/\bnot found\b|no such file|does not exist|\bdenied\b|\bunauthori[sz]ed\b|\bforbidden\b|not recognized/i, 3],
  [/\b(?:cannot|can't|could not|couldn't|unable to|failed to|timed out|refused|mismatch|violations?)\b/i, 3],
  [
    /\b(?:out of (?:date|sync)|not up.to.date|not (?:met|meet|formatted|allowed|set)|please (?:run|add|fix|update))\b/i,
    3,
  ],
  [/^diff --git |^\s*modified: {2}/, 3],
  [
    /(?<![\w./-])(?:errors?|fail(?:s|ed|ures?|ing)?|invalid|missing|unexpected|expected|unsupported|exceed(?:s|ed)|must)\b(?![./_-]\w)/i,
    2,
  ],
]
const ANY_ERROR_PHRASE = anyOf(
  ERROR_PHRASES.map(([phrase]) => phrase),
  'i',
)

/** Matches lines that contain those phrases but report no failure. */
const HARMLESS =
  /\bwarn(?:ing)?\b|Warning:|deprecat|\bretrying\b|\b(?:0|no) (?:errors?|fail)|\b(?:errors?|fail\w*)[:=] ?0\b|^\s*(?:[✓✔√]|ok\b|PASS|\++ |-- |hint:|note:|\d+ +\| |go: downloading|Compiling |Download|Checking |Collecting |inflating:)|(?:\.\.\. ok|PASSED|Passed|SKIPPED)\b| -W(?:no-)?error| -[ID]\S/i

/** Matches lines that are the same for every failure, such as the closing remarks of make, npm and Maven. */
const BOILERPLATE = anyOf([
  /^g?make(?:\[\d+\])?: (?:\*\*\* \[|\*\*\* Waiting|Leaving|Entering)|^ninja: build stopped/,
  /^npm (?:ERR!|error)(?:$| (?:code (?:ELIFECYCLE|\d)|errno|path|command|workspace|location|Lifecycle|A complete log|Exit status|Failed at|This is probably|\s*\/))/,
  /^npm notice|ELIFECYCLE|^info Visit |^error Command failed|^\(Use `node --trace|^Node\.js v\d|^Node \d+ is being deprecated/,
  /^(?:Error: )?(?:The process '.*' failed with exit code|Process (?:completed|exited) with|exit (?:status|code):? \d+$)/,
  /^(?:Cleaning up orphan|Terminate orphan|Prepare all required actions|Getting action download|Download action repo)/,
  /^\++ |^\[command\]|^cargo:(?!warning)|^\s*cargo:(?:rerun|rustc)/,
  /^note: (?:run with `RUST_BACKTRACE|Some details are omitted)|^(?:To see the full stack trace|Re-run Maven|For more information about the errors)/,
  /^After correcting the problems|^ +mvn <args> -rf /,
  /^\[Help \d\] |^> (?:Run with --|Get more help)|^\* (?:Try:|Get more help)/,
])

const ANNOTATED_WEIGHT = 7
const NEAR_END_BONUS = 2.5
/** Scoring a line is slow, so only this many last lines are scored. The step survived any earlier error. */
export const SEARCHED_LINES = 8_000
const NEAR_END_LINES = 30

export function isBoilerplate(text: string): boolean {
  return BOILERPLATE.test(text)
}

/** Indexes of the lines that look most like an error, best first. They explain the failure of an unknown tool. */
export function rankErrorLines(lines: readonly OutputLine[], skipped: readonly OutputRange[] = []): number[] {
  const isSkipped = coveredBy(skipped, lines.length)
  const scored = lines.flatMap((line, at) => {
    if (isSkipped(at)) return []
    const isSearched = lines.length - at <= SEARCHED_LINES
    const weight = line.annotated && !isBoilerplate(line.text) ? ANNOTATED_WEIGHT : isSearched ? weightOf(line) : 0
    const nearness = at / lines.length + (lines.length - at <= NEAR_END_LINES ? NEAR_END_BONUS : 0)
    return weight === 0 ? [] : [{ at, score: weight + nearness, text: line.text }]
  })
  scored.sort((a, b) => b.score - a.score)
  // Lines that differ only in numbers and paths count as one.
  return distinctBy(scored, ({ text }) =>
    text
      .split(/\s+/)
      .filter((word) => !/[\d/\\]/.test(word))
      .join(' '),
  ).map(({ at }) => at)
}

/** How much a line looks like an error. Zero means not at all. */
export function weightOf({ shown, text }: OutputLine): number {
  const hasPhrase = ANY_ERROR_PHRASE.test(text) || (shown !== text && ANY_ERROR_PHRASE.test(shown))
  if (!hasPhrase || isBoilerplate(text) || isFrame(text)) return 0
  const weight = ERROR_PHRASES.find(([phrase]) => phrase.test(text) || phrase.test(shown))?.[1] ?? 0
  const opensWithError = /^\W*(?:error|fatal)\b/i.test(text)
  return HARMLESS.test(shown) && !opensWithError ? 0 : weight
}
