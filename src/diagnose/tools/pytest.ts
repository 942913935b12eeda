import { distinctBy } from '../../model/collections.js'
import { stackPlaces } from '../locations/stack.js'
import {
  failedToLoad,
  matches,
  messageIn,
  NO_REASON,
  placeOf,
  sections,
  type LineMatch,
  type Section,
} from '../scan.js'
import type { Place, Tool, ToolFinding } from '../tool.js'
import { symptomOf } from './pytest-assertion.js'

const START = /^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^Test session starts \(/
/** A test's title stands between underscores, or between horizontal bars with pytest-sugar. */
const TITLE = /^[_―]+ (?!_ )(?:ERROR (?:at \w+ of|(?<collecting>collecting)) |\[doctest\] )?(?<name>\S.*?) [_―]+$/
/** Coverage plugins and tox also print headings between underscores, and those are not tests. */
const BANNER = /^(?:coverage: |summary$)/
const END = /^={3,} |^-{3,} (?:Captured|generated|coverage)|^ \S+ [✓⨯s]|^Results \(/
const ID = String.raw`(?<id>[^\s:[]+(?:::[^\s[]+(?:\[.*?\])?)?)`
const LISTINGS = [
  String.raw`^(?:FAILED|ERROR)(?: \[[\d.]+s\])? ${ID}(?: - (?<message>.*))?$`,
  String.raw`^${ID} (?:FAILED|ERROR)(?: +\[ *\d+(?:%|/\d+)\])?$`,
  String.raw`^(?:\[gw\d+\] )?(?:\[ *\d+%\] )?(?:FAILED|ERROR) ${ID}$`,
].map((source) => new RegExp(source))
const FRAME = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):(?<line>\d+)(?::(?: in \S+| \w+)?)?$/
/** The single line that `--tb=line` prints for a failure. */
const ONE_LINE = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.py):(?<line>\d+): (?<message>.+)/
const CONFTEST = /^\w+ while loading conftest '(?:.*[\\/])?(?<name>[^\\/]+)'\.$/
const EXPLANATION = /^E(?: |$)/
/** A doctest's report numbers the lines up to the example that failed, and then says what went wrong. */
const DOCTEST_PROMPT = /^\d{3,} +(?=>>> )/
const WORKER_CRASH = /^worker '\w+' crashed while running /
const MAX_CANDIDATES = 50

export const pytest: Tool = {
  name: 'pytest',
  category: 'test',
  rank: 'test',
  find(lines) {
    const start = lines.findIndex((line) => START.test(line))
    const isReported = ({ from }: LineMatch): boolean => start >= 0 && from > start
    const listed = LISTINGS.flatMap((pattern) => matches(lines, pattern)).filter(
      ({ groups: { id = '' } }) => /\.py::|\.py$/.test(id) || (start >= 0 && /::|\//.test(id)),
    )
    const reports = sections(lines, TITLE, END).filter((report) => isReported(report) && !BANNER.test(titleOf(report)))
    const oneLiners = reports.length > 0 ? [] : matches(lines, ONE_LINE).filter(isReported).slice(0, MAX_CANDIDATES)
    const byTitle = new Map<string, Section[]>()
    for (const report of reports) {
      byTitle.set(titleOf(report), (byTitle.get(titleOf(report)) ?? []).concat(report).slice(0, MAX_CANDIDATES))
    }

    const named = distinctBy(listed, ({ groups: { id = '' } }) => id).map((entry) => {
      const { id = '' } = entry.groups
      // Tests in different files can share a title.
      const candidates = byTitle.get(titleFor(id)) ?? []
      const report = candidates.find(({ body }) => body.some((line) => line.startsWith(fileOf(id)))) ?? candidates[0]
      return report ? findingOf(report, id) : findingFromSummary(entry, oneLiners)
    })
    const claimed = new Set(listed.map(({ groups: { id = '' } }) => titleFor(id)))
    // When one of xdist's workers crashes, the report has the file's title, and the summary has the test.
    const isListedCrash = ({ body }: Section): boolean =>
      listed.length > 0 && body.some((line) => WORKER_CRASH.test(line))
    const unlisted = reports.filter((report) => !claimed.has(titleOf(report)) && !isListedCrash(report))
    const unloaded = sections(lines, CONFTEST, /^$/).map((report) => ({
      ...report,
      groups: { ...report.groups, collecting: 'conftest' },
    }))
    return [...named, ...[...unlisted, ...unloaded].map((report) => findingOf(report, idFor(report)))]
  },
}

/** On Windows, a file's title has backslashes where its id has slashes. */
function titleOf({ groups: { collecting, name = '' } }: Section): string {
  return collecting ? name.replaceAll('\\', '/') : name
}

function fileOf(id: string): string {
  return id.split('::', 1)[0] ?? id
}

function titleFor(id: string): string {
  const file = fileOf(id)
  return id === file ? id : id.slice(file.length + 2).replace(/^[^[]*/, (path) => path.replaceAll('::', '.'))
}

/** Builds the id of a test that the summary omits, as it does with `-rs`. Only the outermost frame names its file. */
function idFor(report: Section): string {
  const file = framesOf(report.body)[0]?.path.replaceAll('\\', '/') ?? ''
  const isTestFile = !report.groups.collecting && /^(?:\w[\w.-]*\/)*(?:test\w*|\w+_test)\.py$/.test(file)
  const title = titleOf(report)
  return isTestFile ? `${file}::${title.replace(/^[^[]*/, (path) => path.replaceAll('.', '::'))}` : title
}

function findingFromSummary(
  { from, groups: { id = '', message } }: LineMatch,
  oneLiners: readonly LineMatch[],
): ToolFinding {
  // pytest cuts the summary's messages to the terminal's width, so only their start can be matched.
  const start = message?.replace(/\.\.\.$/, '')
  const alike = oneLiners.filter(({ groups }) => start !== undefined && groups.message?.startsWith(start))
  const own = alike.find(({ groups }) => groups.path?.replaceAll('\\', '/').endsWith(fileOf(id))) ?? alike[0]
  const reason = own?.groups.message ?? message ?? NO_REASON
  const places = [...placeOf(own?.groups), { path: fileOf(id) }]
  return {
    from,
    to: from + 1,
    heading: own?.from,
    ...testOf(id, reason),
    ...symptomOf(reason),
    places,
  }
}

function findingOf({ from, to, body, groups }: Section, test: string): ToolFinding {
  const explained = body.findLastIndex((line, at) => EXPLANATION.test(line) && !EXPLANATION.test(body[at - 1] ?? ''))
  const explanation = body
    .slice(explained)
    .filter((line) => EXPLANATION.test(line))
    .map((line) => line.slice(1))
  const raised = explanation.findIndex((line) => /^ {3}\w*Error: /.test(line))
  const native = body.findLast((line) => /^[\w.]+(?:Error|Exception)\b|^Expected\b/.test(line))
  const message =
    explained < 0 ? (doctestMessage(body) ?? native ?? messageIn(body)) : textOf(explanation.slice(Math.max(raised, 0)))
  const places = [...stackPlaces(explanation), ...framesOf(body).reverse(), ...stackPlaces(body)]
  const statement = body.findLast((line) => line.startsWith('> '))?.slice(1)
  const failure = groups.collecting ? failedToLoad(test, message) : testOf(test, message)
  return { from, to, places, statement, ...failure, ...symptomOf(message) }
}

/** The failed example and its result, without the prose above it. Undefined if the report is not a doctest's. */
function doctestMessage(body: readonly string[]): string | undefined {
  const example = body.findLastIndex((line) => DOCTEST_PROMPT.test(line))
  const end = body.findLastIndex((line) => FRAME.test(line))
  if (example < 0 || end < example) return undefined
  const lines = body.slice(example, end).map((line) => line.replace(/^\d{3,} +(?=>>> |\.\.\. )/, ''))
  return textOf(lines.filter((line) => !line.startsWith('Traceback ')))
}

function testOf(id: string, message: string): Pick<ToolFinding, 'test' | 'message' | 'name' | 'scope'> {
  const file = fileOf(id)
  if (id === file) return id.endsWith('.py') ? failedToLoad(id, message) : { test: id, message }
  return { test: id, message, name: id.slice(file.length + '::'.length), scope: { file } }
}

/** `messageIn` for pytest's own explanations, in which a blank line ends nothing. */
function textOf(explanation: readonly string[]): string {
  return messageIn(explanation.filter((line) => line.trim() !== ''))
}

function framesOf(body: readonly string[]): Place[] {
  return matches(body, FRAME).flatMap(({ groups }) => placeOf(groups))
}
