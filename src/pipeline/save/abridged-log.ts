import { BoundedLines, type LineLimits } from '../../log/bounded-lines.js'
import { lineBatches } from '../../log/lines.js'
import { HEADER_START } from '../../log/step-header.js'
import { cutLine, textStart, timestampOf } from '../../log/text.js'
import type { LogLine } from '../../sanitize/log-lines.js'

/** Escaped, a line may be six times as long, and must still be read back whole. */
const MAX_LINE_LENGTH = 40_000
/** Above what the log's reader keeps of a step, with room for timestamps, so that it finds the same lines again. */
const STEP_LIMITS: LineLimits = {
  head: { lines: 4_000, characters: 500_000 },
  middle: { lines: 2_000, characters: 300_000 },
  end: { lines: 21_000, characters: 2_800_000 },
  lineLength: Infinity,
}
/** Beyond this, the rest of the log counts as one step. */
const MAX_CHARACTERS = 12_000_000
const TIMESTAMP = /^[\d:.TZ-]*$/

/** A job's log without the middle of each huge step. */
export async function abridgedLog(bytes: AsyncIterable<Uint8Array>): Promise<LogLine[]> {
  const steps: string[][] = []
  let characters = 0
  let step = new BoundedLines(STEP_LIMITS)
  for await (const lines of lineBatches(bytes)) {
    for (const line of lines) {
      const time = timestampOf(line) ?? ''
      const isStamped = TIMESTAMP.test(time)
      const text = cutLine(isStamped ? line.slice(textStart(line)) : line, MAX_LINE_LENGTH)
      if (text.startsWith(HEADER_START) && characters < MAX_CHARACTERS) {
        const kept = step.lines()
        steps.push(kept)
        characters += kept.reduce((sum, { length }) => sum + length, 0)
        step = new BoundedLines(STEP_LIMITS)
      }
      // The text goes first, as failures in a step's middle are known by how their lines start.
      step.push(`${text}\n${isStamped ? time : ''}`)
    }
  }
  return [...steps, step.lines()].flat().map((entry) => {
    const [text = '', time] = entry.split('\n')
    return { timestamp: time ? `${time} ` : '', text }
  })
}
