import { firstLine, truncateMiddle } from '../text/clip.js'
import { distinctBy } from '../model/collections.js'
import { isBoilerplate } from './error-lines.js'
import type { RankedFinding } from './findings.js'
import { isFrame } from './locations/stack.js'
import type { OutputLine } from './output-lines.js'
import { coveredBy, NO_REASON } from './scan.js'

const MAX_LINES = 30
const MAX_LENGTH = 500
/** The excerpt first shows several failures briefly, and then the first ones in more detail. */
const LINES_IN_BRIEF = 18
const BRIEF_LINES_EACH = 3
const LINES_OF_FIRST = 10
const CLOSING_LINES = 10
const LATER_ERROR_LINES = 2
/** When no tool parser explains the failure: the excerpt's greatest length after each kind of line has been added. */
const MAX_LINES_AFTER = { findings: 14, errorLines: 18, closing: 25 }
const TOTALS =
  /^\W{0,80}(?:Tests?(?: run)?:? .*fail|\d+ (?:failed|failing|problems?|errors?)\b|Found \d+ errors?|test result: FAILED)/i
const LIBRARY =
  /node_modules|node:|site-packages|<anonymous>\)|<Jasmine>|\/rustc\/|hostedtoolcache|\b(?:java\.base|jdk|java\.lang|sun\.reflect|org\.(?:junit|gradle|apache\.maven|codehaus))\b/

export type LocatedFinding = RankedFinding & { readonly located: { path?: string; line?: number } }

export interface ExcerptSources {
  readonly findings: readonly LocatedFinding[]
  /** Indexes of lines that must be shown, such as the one with a platform fault. */
  readonly required: readonly (number | undefined)[]
  /** The findings blame the code, so lines outside them get little room. */
  readonly isExplained: boolean
  /** Indexes of other lines that look like errors, best first. */
  readonly errorLines: readonly number[]
}

/** Chooses the lines that explain the failure, and returns them in the order of the output. */
export function excerptOf(lines: readonly OutputLine[], sources: ExcerptSources): string[] {
  const { findings, required, isExplained, errorLines } = sources
  const chosen = new Set<number>()
  const take = (candidates: readonly (number | undefined)[], limit = MAX_LINES): void => {
    for (const at of candidates) {
      if (at !== undefined && chosen.size < limit && /[\p{L}\d^]/u.test(lines[at]?.text ?? '')) chosen.add(at)
    }
  }

  take(required)
  const ranked = variedFirst(findings)
    .slice(0, MAX_LINES)
    .map((finding) => linesOf(finding, lines))
  const shown = ranked.filter((own) => {
    take(own.slice(0, BRIEF_LINES_EACH), isExplained ? LINES_IN_BRIEF : LINES_IN_BRIEF / 2)
    return chosen.has(own[0] ?? -1)
  })

  if (isExplained) {
    take([lines.findLastIndex(({ text }) => TOTALS.test(text))])
    take(shown[0]?.slice(0, LINES_OF_FIRST) ?? [])
    // The step may have ignored these findings and failed on a later error.
    take(errorLines.slice(0, LATER_ERROR_LINES))
    take(interleave(shown))
    take(ranked.flat())
    if (findings.every(({ message }) => message === NO_REASON)) take(errorLines.slice(0, CLOSING_LINES))
  } else {
    const closing = unquotedLines(lines, findings).reverse()
    const around = interleave(errorLines.slice(0, 4).map((at) => [at + 1, at + 2, at - 1, at + 3, at + 4]))
    take(interleave(shown), MAX_LINES_AFTER.findings)
    take(errorLines, MAX_LINES_AFTER.errorLines)
    take(closing.slice(0, CLOSING_LINES), MAX_LINES_AFTER.closing)
    take(around.filter((at) => !isNoise(lines[at]?.text ?? '')))
    take(findings.length > 0 ? interleave(shown) : closing)
    if (chosen.size === 0) take([lines.findLastIndex(({ text }) => text.trim())])
  }
  return [...chosen].sort((a, b) => a - b).map((at) => truncateMiddle(lines[at]?.shown ?? '', MAX_LENGTH))
}

/** Orders findings so that different tools and messages come first: repeats of one message add little. */
function variedFirst(findings: readonly LocatedFinding[]): LocatedFinding[] {
  const byTool = distinctBy(findings, ({ tool }) => tool)
  const byMessage = distinctBy(findings, ({ message }) => firstLine(message))
  const byKind = distinctBy(byMessage, ({ message }) => firstLine(message).replace(/(["'`]).{0,200}?\1|\d+/g, ''))
  return [...new Set([...findings.slice(0, 2), ...byTool, ...byKind, ...byMessage, ...findings])]
}

/** Ranks a finding's lines: its title, its message, its location, and then the lines around the message. */
function linesOf(finding: LocatedFinding, lines: readonly OutputLine[]): number[] {
  const { from, to, heading, message, located, highlights } = finding
  if (highlights) return [...highlights]
  const textAt = (at: number): string => lines[at]?.text ?? ''
  const all = Array.from({ length: to - from }, (_, offset) => from + offset)
  const messageAt = all.find((at) => textAt(at).includes(firstLine(message))) ?? from
  const file = located.path?.split('/').at(-1)
  const place = all.find((at) => file && textAt(at).includes(file) && textAt(at).includes(String(located.line ?? '')))
  const useful = all.filter((at) => /\S/.test(textAt(at)) && !isNoise(textAt(at)))
  const nonFrames = useful.filter((at) => !isFrame(textAt(at)))
  const after = nonFrames.filter((at) => at > messageAt)
  const before = nonFrames.filter((at) => at < messageAt).reverse()
  const context = [...after.slice(0, 4), ...before.slice(0, 2), ...interleave([after.slice(4), before.slice(2, 6)])]
  return [
    ...new Set([
      from,
      messageAt,
      heading ?? place ?? messageAt,
      place ?? messageAt,
      ...context,
      ...useful.filter((at) => isFrame(textAt(at))).slice(0, 3),
    ]),
  ]
}

/** Indexes of the lines that are neither noise nor quoted from a file. */
function unquotedLines(lines: readonly OutputLine[], findings: readonly RankedFinding[]): number[] {
  const quotations = findings.filter(({ highlights }) => highlights)
  const isQuoted = coveredBy(quotations, lines.length)
  return lines.flatMap(({ text }, at) => (text.trim() && !isNoise(text) && !isQuoted(at) ? [at] : []))
}

function isNoise(text: string): boolean {
  return isBoilerplate(text) || (isFrame(text) && LIBRARY.test(text))
}

function interleave(lists: readonly (readonly number[])[]): number[] {
  return Array.from({ length: MAX_LINES }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat()
}
