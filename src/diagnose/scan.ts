import { SHOWN_MESSAGE_LINES } from './limits.js'
import { isFrame } from './locations/stack.js'
import type { Place, ToolFinding } from './tool.js'

export type Groups = Readonly<Partial<Record<string, string>>>

export type OutputRange = Pick<ToolFinding, 'from' | 'to'>

export interface LineMatch {
  readonly from: number
  readonly groups: Groups
}

export interface Section extends LineMatch {
  readonly to: number
  /** The lines after the title. */
  readonly body: readonly string[]
}

/** The message of a failure for which the tool printed none. */
export const NO_REASON = 'Failed'

const MAX_SECTION_LINES = 1_000
const TEST_FILE = /[._-](?:test|spec)\.\w+$|\.(?:t|bats|feature)$/
const CODE_FRAME = /^\s*(?:=?>\s*)?\d+(?: ?[|│]|:(?: |$))/
/** Matches the line that ends a diagnostic: any line that is neither indented nor part of a code frame. */
const NOT_A_DETAIL = /^(?!\s+\S|\d+ +\|)/

export function matches(lines: readonly string[], pattern: RegExp): LineMatch[] {
  const found: LineMatch[] = []
  lines.forEach((line, from) => {
    const match = pattern.exec(line)
    if (match) found.push({ from, groups: match.groups ?? {} })
  })
  return found
}

export function firstMatch(lines: readonly string[], pattern: RegExp): Groups | undefined {
  const line = lines.find((candidate) => pattern.test(candidate))
  return line === undefined ? undefined : (pattern.exec(line)?.groups ?? {})
}

/** Splits out sections. Each starts at a line that matches `title`, and ends at the next title or a match of `end`. */
export function sections(lines: readonly string[], title: RegExp, end: RegExp): Section[] {
  return matches(lines, title).map(({ from, groups }, index, all) => {
    const limit = Math.min(all[index + 1]?.from ?? lines.length, from + MAX_SECTION_LINES)
    let to = from + 1
    while (to < limit && !end.test(lines[to] ?? '')) to++
    return { from, to, groups, body: lines.slice(from + 1, to) }
  })
}

/** The last item of `found`, which must be sorted, that starts at or above line `at`. */
export function nearestAbove<T extends { from: number }>(found: readonly T[], at: number): T | undefined {
  return found[countUpTo(found, at) - 1]
}

export function nearestBelow<T extends { from: number }>(found: readonly T[], at: number): T | undefined {
  return found[countUpTo(found, at)]
}

function countUpTo(found: readonly { from: number }[], at: number): number {
  let [low, high] = [0, found.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((found[middle]?.from ?? Infinity) <= at) low = middle + 1
    else high = middle
  }
  return low
}

/** Builds a pattern for lines that start with a file of one of these extensions. The file is the group `path`. */
export function startingWithFile(extensions: string, rest: RegExp): RegExp {
  return new RegExp(String.raw`^\s*(?<path>(?:/?[A-Za-z]:)?[^\s:]+\.(?:${extensions}))${rest.source}`)
}

/** Makes one finding for each matching line. The pattern has a `message` group, and optionally `path` and `line`. */
export function diagnostics(lines: readonly string[], pattern: RegExp, end = NOT_A_DETAIL): ToolFinding[] {
  return sections(lines, pattern, end).map(({ from, to, groups }) => ({
    from,
    to,
    message: groups.message ?? lines[from]?.trim() ?? '',
    places: placeOf(groups),
  }))
}

/** Makes one finding for each `row`, located in the file that the nearest `heading` above it names. */
export function listedUnder(lines: readonly string[], heading: RegExp, row: RegExp): ToolFinding[] {
  const rows = matches(lines, row)
  const files = rows.length > 0 ? matches(lines, heading) : []
  return rows.map(({ from, groups: { line, message = '' } }) => {
    const file = nearestAbove(files, from)
    const places = placeOf({ path: file?.groups.path, line })
    return { from, to: from + 1, heading: file?.from, message: message.replace(/ {2,}/g, '  '), places }
  })
}

export function placeOf({ path, line }: Groups = {}): Place[] {
  return path === undefined ? [] : [{ path, ...(line !== undefined && { line: Number(line) }) }]
}

/** Extracts a failure's message: the lines of its body before the code frame or stack trace. */
export function messageIn(body: readonly string[], fallback = NO_REASON): string {
  const isDetail = (line: string): boolean => isFrame(line) || CODE_FRAME.test(line)
  const start = body.findIndex((line) => line.trim() !== '' && !isDetail(line))
  if (start < 0) return fallback
  const rest = body.slice(start)
  const end = rest.findIndex(isDetail)
  // With no stack trace to end it, a long message ends with its paragraph: what follows may be other output.
  const gap = end < 0 ? rest.findIndex((line, at) => at > SHOWN_MESSAGE_LINES && line.trim() === '') : end
  return rest
    .slice(0, gap < 0 ? undefined : gap)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
}

/** Returns a test for whether a line lies in one of these ranges. */
export function coveredBy(ranges: readonly OutputRange[], lineCount: number): (at: number) => boolean {
  const covered = new Uint8Array(lineCount)
  for (const { from, to } of ranges) covered.fill(1, from, to)
  return (at) => covered[at] === 1
}

/** Names a test file that failed to load. */
export function failedToLoad(file: string, message: string): Pick<ToolFinding, 'test' | 'message' | 'name' | 'scope'> {
  return { test: file, message, name: '', scope: { file } }
}

/** The test file in a stack trace, for a runner that does not say where a test is declared. */
export function testFileAmong(places: readonly Place[]): string | undefined {
  return places.findLast(({ path }) => TEST_FILE.test(path) && !path.includes('node_modules'))?.path
}

/** Joins several short patterns, which are easier to read than one long one. Their own flags are dropped. */
export function anyOf(patterns: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags)
}
