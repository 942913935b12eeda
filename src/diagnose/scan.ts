import { normalise } from './normalise.js'
import { isFrame } from './stack.js'
import type { Finding, Place } from './tool.js'

export type Groups = Readonly<Partial<Record<string, string>>>

export type Stretch = Pick<Finding, 'from' | 'to'>

export interface Match {
  readonly from: number
  readonly groups: Groups
}

export interface Section extends Match {
  readonly to: number
  /** The lines after the title. */
  readonly body: readonly string[]
}

export const NO_REASON = 'Failed'

const MAX_SECTION_LINES = 1_000
const MAX_MESSAGE_LINES = 6
const CODE_FRAME = /^\s*(?:=?>\s*)?\d+(?: ?[|│]|:(?: |$))/
/** Ends a diagnostic: any line but the indented ones and the code frame that follow it. */
const NOT_A_DETAIL = /^(?!\s+\S|\d+ +\|)/

export function matches(lines: readonly string[], pattern: RegExp): Match[] {
  const found: Match[] = []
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

/** Each runs from a line that matches `title` to the next such line, or to one that matches `end`. */
export function sections(lines: readonly string[], title: RegExp, end: RegExp): Section[] {
  return matches(lines, title).map(({ from, groups }, index, all) => {
    const limit = Math.min(all[index + 1]?.from ?? lines.length, from + MAX_SECTION_LINES)
    let to = from + 1
    while (to < limit && !end.test(lines[to] ?? '')) to++
    return { from, to, groups, body: lines.slice(from + 1, to) }
  })
}

/** For any line, the nearest of `found` above it. */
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

/** A pattern for lines that start with a file of one of these extensions, which becomes the group `path`. */
export function startingWithFile(extensions: string, rest: RegExp): RegExp {
  return new RegExp(String.raw`^\s*(?<path>(?:/?[A-Za-z]:)?[^\s:]+\.(?:${extensions}))${rest.source}`)
}

/** One finding for each line that matches. The pattern's groups are `message`, and perhaps `path` and `line`. */
export function diagnostics(lines: readonly string[], pattern: RegExp, end = NOT_A_DETAIL): Finding[] {
  return sections(lines, pattern, end).map(({ from, to, groups }) => ({
    from,
    to,
    message: groups.message ?? lines[from]?.trim() ?? '',
    places: placeOf(groups),
  }))
}

/** One finding for each `row`, in the file that the nearest `heading` above it names. */
export function listedUnder(lines: readonly string[], heading: RegExp, row: RegExp): Finding[] {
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

/** What a failure's body says before its code frame or stack begins. */
export function messageIn(body: readonly string[], fallback = NO_REASON): string {
  const said: string[] = []
  for (const line of body) {
    const isDetail = isFrame(line) || CODE_FRAME.test(line)
    if (said.length === MAX_MESSAGE_LINES || (isDetail && said.length > 0)) break
    if (!isDetail && line.trim() !== '') said.push(line.trim())
  }
  return said.join('\n') || fallback
}

/** Whether a line lies in one of these stretches. */
export function coveredBy(stretches: readonly Stretch[], lineCount: number): (at: number) => boolean {
  const covered = new Uint8Array(lineCount)
  for (const { from, to } of stretches) covered.fill(1, from, to)
  return (at) => covered[at] === 1
}

export function firstLine(text: string): string {
  return text.split('\n', 1)[0] ?? ''
}

/** A file that failed to load stands for all its tests, and is the same failure only if it fails in the same way. */
export function failedToLoad(file: string, message: string): Pick<Finding, 'test' | 'message' | 'identity'> {
  return { test: file, message, identity: `${file}: ${normalise(firstLine(message))}` }
}
