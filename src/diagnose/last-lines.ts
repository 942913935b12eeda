import type { Diagnosis } from '../model/diagnosis.js'
import { normalise } from './normalise.js'
import { parseOutput, type OutputLine } from './output-lines.js'

const KEPT_LINES = 2
const SEARCHED_LINES = 200
/** GitHub interrupts a step before it kills it, and programs answer with a report of their own. */
const INTERRUPTED = /KeyboardInterrupt|\bSIGINT\b|signal: interrupt|\bInterrupt(?:ed)?\b|^Terminate/
const PYTHON_TRACEBACK = 'Traceback (most recent call last):'

/** The last lines that a step printed of its own accord, in a form that is equal for two runs. */
export function lastLinesOf(lines: readonly OutputLine[], kept = KEPT_LINES): string[] {
  const closing = lines.slice(-SEARCHED_LINES).flatMap(({ text, annotated }) => (annotated || !text.trim() ? [] : text))
  const interrupt = closing.findIndex((text) => INTERRUPTED.test(text))
  const traceback = closing.lastIndexOf(PYTHON_TRACEBACK, interrupt)
  const own = interrupt < 0 ? closing : closing.slice(0, traceback < 0 ? interrupt : traceback)
  return own.slice(-kept).map((text) => normalise(text).replace(/\d+/g, '0'))
}

/** Whether a replay hung where the original did. A step that is killed may lose its last, unfinished line. */
export function stoppedAlike({ lastLines = [] }: Diagnosis, replayOutput: readonly string[]): boolean {
  const printed = lastLinesOf(parseOutput(replayOutput.slice(-SEARCHED_LINES)), SEARCHED_LINES)
  return lastLines.length === 0 || lastLines.some((line) => printed.includes(line))
}
