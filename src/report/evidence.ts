import type { JobReport } from '../model/report.js'
import { clipLines } from '../text/clip.js'
import { peakComparison } from './post-mortem.js'
import { LINE_BYTES } from './wording.js'

const EVIDENCE_LINES = 10
const LINES_FOR_EACH_SIDE = 8
/** A line of an assertion's diff. pytest puts an `E` before it. */
const CHANGED = /^(?:E\s)?\s*([-+])(?:\s|$)/

type Failed = Pick<JobReport, 'failures' | 'excerpt'>

/** The few lines that show the failure: its message, or else the end of the excerpt. */
export function evidenceOf({ failures, excerpt }: Failed): string {
  const ending = excerpt.join('\n').trimEnd().split('\n').slice(-EVIDENCE_LINES).join('\n')
  const text = [failures[0]?.message, ending].find(Boolean) ?? ''
  const shortened = shortenDiff(text.trimEnd().split('\n'))
  return clipLines(shortened?.join('\n') ?? text, shortened?.length ?? EVIDENCE_LINES, LINE_BYTES)
}

/** Cutting a long diff at its end would lose one side, so it loses its context, and each side is cut by itself. */
function shortenDiff(lines: readonly string[]): string[] | undefined {
  const signs = lines.map((line) => CHANGED.exec(line)?.[1])
  const sides = ['-', '+'].map((side) => signs.flatMap((sign, index) => (sign === side ? index : [])))
  if (lines.length <= EVIDENCE_LINES || sides.some(({ length }) => length === 0)) return undefined

  const changed = sides.flatMap((side) => side.slice(0, LINES_FOR_EACH_SIDE))
  const opening = Math.min(...changed, EVIDENCE_LINES / 2)
  const isKept = (index: number): boolean =>
    index < opening || changed.includes(index) || (signs[index] === undefined && changed.includes(index + 1))
  return lines.flatMap((line, index) => {
    if (isKept(index)) return line
    // A single line is no longer than the mark that would stand for it.
    return isKept(index - 1) ? (isKept(index + 1) ? line : '…') : []
  })
}

/** What the replay measured, or what the runtime values show unless the message gives every name and value in it. */
export function findingOf(job: Failed & Pick<JobReport, 'inspection' | 'postMortem'>): string | undefined {
  const finding = peakComparison(job.postMortem) ?? job.inspection?.values?.finding
  const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}_]+/gu, ' ').trim()} `
  const evidence = wordsOf(evidenceOf(job))
  const quoted = finding?.match(/`[^`]+`/g) ?? []
  return quoted.length > 1 && quoted.every((each) => evidence.includes(wordsOf(each))) ? undefined : finding
}
