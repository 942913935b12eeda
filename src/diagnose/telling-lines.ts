import { anyOf } from './any-of.js'
import { distinctBy } from './distinct.js'
import { normalise } from './normalise.js'
import type { Line } from './peel.js'
import { coveredBy, type Stretch } from './scan.js'
import { isFrame } from './stack.js'

/** What programs say when they give up, with how surely each phrase means that. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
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
const ANY_SIGN = anyOf(
  SIGNS.map(([sign]) => sign),
  'i',
)

/** Lines that use those words and report no failure. */
const HARMLESS =
  /\bwarn(?:ing)?\b|Warning:|deprecat|\bretrying\b|\b(?:0|no) (?:errors?|fail)|\b(?:errors?|fail\w*)[:=] ?0\b|^\s*(?:[✓✔√]|ok\b|PASS|\++ |-- |hint:|note:|\d+ +\| |go: downloading|Compiling |Download|Checking |Collecting |inflating:)|(?:\.\.\. ok|PASSED|Passed|SKIPPED)\b| -W(?:no-)?error| -[ID]\S/i

/** What wrappers say of any failure, and the closing remarks of tools. */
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

const ANNOTATED = 7
const NEAR_THE_END = 2.5
/** Weighing a line is slow, and a complaint further back than this was survived. */
const SEARCHED_LINES = 8_000
const CLOSING_STRETCH = 30
const CLOSING_LINES = 3
const MAX_IDENTIFYING_LINES = 20

export function isBoilerplate(text: string): boolean {
  return BOILERPLATE.test(text)
}

/** Indexes of the lines that best explain an unknown tool's failure, best first. */
export function tellingLines(lines: readonly Line[], passedOver: readonly Stretch[] = []): number[] {
  const isPassedOver = coveredBy(passedOver, lines.length)
  const scored = lines.flatMap((line, at) => {
    if (isPassedOver(at)) return []
    const isSearched = lines.length - at <= SEARCHED_LINES
    const weight = line.annotated && !isBoilerplate(line.text) ? ANNOTATED : isSearched ? weightOf(line) : 0
    const nearness = at / lines.length + (lines.length - at <= CLOSING_STRETCH ? NEAR_THE_END : 0)
    return weight === 0 ? [] : [{ at, score: weight + nearness, text: line.text }]
  })
  scored.sort((a, b) => b.score - a.score)
  // Lines that differ only in numbers, paths and names make one point.
  return distinctBy(scored, ({ text }) =>
    text
      .split(/\s+/)
      .filter((word) => !/[\d/\\]/.test(word))
      .join(' '),
  ).map(({ at }) => at)
}

/**
 * The text that stands for an unknown tool's failure: its complaints, and the words around the last of them. It
 * leaves out progress, which depends on caches, and the runner's marks, as a replay has no problem matchers.
 */
export function identifyingText(lines: readonly Line[]): string[] {
  const said = lines
    .slice(-SEARCHED_LINES)
    .filter(({ text }) => /[\p{L}\d]/u.test(text) && !isBoilerplate(text) && !isFrame(text))
  const complaints = said.filter((line) => weightOf(line) > 0).slice(-MAX_IDENTIFYING_LINES)
  const last = complaints.at(-1)
  const after = last ? said.slice(said.lastIndexOf(last) + 1) : said
  // "Check failed" could follow anything, so what came before it has to match too.
  const isTerse = complaints.every(({ text }) => !/\S: +\S/.test(text) && text.trim().split(/\s+/).length <= 4)
  const before = last && isTerse ? said.slice(0, said.lastIndexOf(last)).slice(-CLOSING_LINES) : []
  const around = [...before, ...after.slice(0, last ? CLOSING_LINES : 0), ...after.slice(-CLOSING_LINES)]
  return [...complaints, ...around.filter(({ text }) => !/\bwarn(?:ing)?\b|deprecat/i.test(text) || !last)].map(
    ({ text }) => normalise(text),
  )
}

function weightOf({ shown, text }: Line): number {
  const hasSign = ANY_SIGN.test(text) || (shown !== text && ANY_SIGN.test(shown))
  if (!hasSign || isBoilerplate(text) || isFrame(text)) return 0
  const weight = SIGNS.find(([sign]) => sign.test(text) || sign.test(shown))?.[1] ?? 0
  const opensWithError = /^\W*(?:error|fatal)\b/i.test(text)
  return HARMLESS.test(shown) && !opensWithError ? 0 : weight
}
