import { distinctBy } from './distinct.js'
import type { ToolFinding } from './findings.js'
import type { Line } from './peel.js'
import { coveredBy, firstLine, NO_REASON } from './scan.js'
import { shorten } from './shorten.js'
import { isFrame } from './stack.js'
import { isBoilerplate } from './telling-lines.js'

const MAX_LINES = 30
const MAX_LENGTH = 500
/** Several failures in brief, and then the first ones in more detail. */
const LINES_IN_BRIEF = 18
const BRIEF_LINES_EACH = 3
const LINES_OF_FIRST = 10
const CLOSING_LINES = 10
const LATER_COMPLAINTS = 2
/** Where no tool explains the failure: how full the excerpt may be after each source has had its turn. */
const FILLED_BY = { findings: 14, complaints: 18, closing: 25 }
const TALLY =
  /^\W{0,80}(?:Tests?(?: run)?:? .*fail|\d+ (?:failed|failing|problems?|errors?)\b|Found \d+ errors?|test result: FAILED)/i
const LIBRARY =
  /node_modules|node:|site-packages|<anonymous>\)|<Jasmine>|\/rustc\/|hostedtoolcache|\b(?:java\.base|jdk|java\.lang|sun\.reflect|org\.(?:junit|gradle|apache\.maven|codehaus))\b/

export type LocatedFinding = ToolFinding & { readonly located: { path?: string; line?: number } }

export interface ExcerptSources {
  readonly findings: readonly LocatedFinding[]
  /** Lines that must be shown, such as a platform fault's. */
  readonly evidence: readonly (number | undefined)[]
  /** The findings blame the code, so other lines get little room. */
  readonly isExplained: boolean
  /** Other lines that seem to explain the failure, best first. */
  readonly telling: readonly number[]
}

/** The lines that explain the failure, in the order of the output. */
export function excerptOf(lines: readonly Line[], sources: ExcerptSources): string[] {
  const { findings, evidence, isExplained, telling } = sources
  const chosen = new Set<number>()
  const take = (candidates: readonly (number | undefined)[], limit = MAX_LINES): void => {
    for (const at of candidates) {
      if (at !== undefined && chosen.size < limit && /[\p{L}\d^]/u.test(lines[at]?.text ?? '')) chosen.add(at)
    }
  }

  take(evidence)
  const ranked = variedFirst(findings)
    .slice(0, MAX_LINES)
    .map((finding) => linesOf(finding, lines))
  const shown = ranked.filter((own) => {
    take(own.slice(0, BRIEF_LINES_EACH), isExplained ? LINES_IN_BRIEF : LINES_IN_BRIEF / 2)
    return chosen.has(own[0] ?? -1)
  })

  if (isExplained) {
    take([lines.findLastIndex(({ text }) => TALLY.test(text))])
    take(shown[0]?.slice(0, LINES_OF_FIRST) ?? [])
    // The findings may have been tolerated, and something later have stopped the step.
    take(telling.slice(0, LATER_COMPLAINTS))
    take(interleave(shown))
    take(ranked.flat())
    if (findings.every(({ message }) => message === NO_REASON)) take(telling.slice(0, CLOSING_LINES))
  } else {
    const closing = ownWords(lines, findings).reverse()
    const around = interleave(telling.slice(0, 4).map((at) => [at + 1, at + 2, at - 1, at + 3, at + 4]))
    take(interleave(shown), FILLED_BY.findings)
    take(telling, FILLED_BY.complaints)
    take(closing.slice(0, CLOSING_LINES), FILLED_BY.closing)
    take(around.filter((at) => !isNoise(lines[at]?.text ?? '')))
    take(findings.length > 0 ? interleave(shown) : closing)
    if (chosen.size === 0) take([lines.findLastIndex(({ text }) => text.trim())])
  }
  return [...chosen].sort((a, b) => a - b).map((at) => shorten(lines[at]?.shown ?? '', MAX_LENGTH))
}

/** A hundred failures with one message say less than two with different ones, or from different tools. */
function variedFirst(findings: readonly LocatedFinding[]): LocatedFinding[] {
  const byTool = distinctBy(findings, ({ tool }) => tool)
  const byMessage = distinctBy(findings, ({ message }) => firstLine(message))
  const byKind = distinctBy(byMessage, ({ message }) => firstLine(message).replace(/(["'`]).{0,200}?\1|\d+/g, ''))
  return [...new Set([...findings.slice(0, 2), ...byTool, ...byKind, ...byMessage, ...findings])]
}

/** A finding's lines, best first: its title, its message, its place, and then what surrounds the message. */
function linesOf(finding: LocatedFinding, lines: readonly Line[]): number[] {
  const { from, to, heading, message, located, highlights } = finding
  if (highlights) return [...highlights]
  const textAt = (at: number): string => lines[at]?.text ?? ''
  const all = Array.from({ length: to - from }, (_, offset) => from + offset)
  const said = all.find((at) => textAt(at).includes(firstLine(message))) ?? from
  const file = located.path?.split('/').at(-1)
  const place = all.find((at) => file && textAt(at).includes(file) && textAt(at).includes(String(located.line ?? '')))
  const useful = all.filter((at) => /\S/.test(textAt(at)) && !isNoise(textAt(at)))
  const words = useful.filter((at) => !isFrame(textAt(at)))
  const after = words.filter((at) => at > said)
  const before = words.filter((at) => at < said).reverse()
  const context = [...after.slice(0, 4), ...before.slice(0, 2), ...interleave([after.slice(4), before.slice(2, 6)])]
  return [
    ...new Set([
      from,
      said,
      heading ?? place ?? said,
      place ?? said,
      ...context,
      ...useful.filter((at) => isFrame(textAt(at))).slice(0, 3),
    ]),
  ]
}

/** The lines that are neither noise nor quoted from a file. */
function ownWords(lines: readonly Line[], findings: readonly ToolFinding[]): number[] {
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
