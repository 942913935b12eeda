import type { LoggedStep } from '../model/log.js'
import { BoundedLines, type LineLimits } from './bounded-lines.js'
import { hasFailed } from './runner-messages.js'
import { detached } from './text.js'

/** What a kept line costs beyond its text: its timestamp, and V8's header. */
const LINE_OVERHEAD = 64
const MAX_OUTPUT_WEIGHT = 6_000_000
const MAX_HEADER_WEIGHT = 16_000_000
const MAX_STEPS = 5_000
const FAILED_STEPS_KEPT_WHOLE = 5
/** Holding output before dropping it grows the heap, so after this many shrunk steps the rest shrink at once. */
const MAX_SHRUNK_STEPS = 200

const SHRUNK: LineLimits = {
  head: { lines: 30, characters: 2_000 },
  middle: { lines: 0, characters: 0 },
  end: { lines: 40, characters: 3_000 },
  lineLength: 500,
}
/** Keeps just enough to show how a step ended. */
const ENDING_ONLY: LineLimits = { ...SHRUNK, head: SHRUNK.middle, end: { lines: 5, characters: 1_000 } }

/** A job's steps in bounded memory: when they hold too much, the oldest give up most of their output. */
export class StepList {
  readonly steps: LoggedStep[] = []

  private readonly shrinkable: { index: number; weight: number }[] = []
  private outputWeight = 0
  private headerWeight = 0
  private failedSteps = 0
  private shrunkSteps = 0

  get isFull(): boolean {
    return this.steps.length >= MAX_STEPS || this.headerWeight >= MAX_HEADER_WEIGHT
  }

  add(step: LoggedStep): void {
    const index = this.steps.push(step) - 1
    const values = [step.with, step.env].flatMap((variables) => Object.entries(variables).flat())
    this.headerWeight += weightOf([step.header, step.script ?? '', step.shell ?? '', ...values])

    const holdsFacts = index === 0
    if (holdsFacts || (hasFailed(step) && this.failedSteps++ < FAILED_STEPS_KEPT_WHOLE)) return
    const weight = weightOf(step.output)
    this.shrinkable.push({ index, weight })
    this.outputWeight += weight
    while (this.shrinkable.length > 1 && (this.isExhausted || this.outputWeight > MAX_OUTPUT_WEIGHT))
      this.shrinkOldest()
  }

  private get isExhausted(): boolean {
    return this.shrunkSteps >= MAX_SHRUNK_STEPS
  }

  private shrinkOldest(): void {
    const oldest = this.shrinkable.shift()
    const step = oldest && this.steps[oldest.index]
    if (!oldest || !step) return
    const kept = new BoundedLines(this.isExhausted ? ENDING_ONLY : SHRUNK)
    for (const line of step.output) kept.push(line)
    const output = kept.lines().map(detached)
    this.steps[oldest.index] = { ...step, output, omittedLines: step.omittedLines + kept.omitted }
    this.outputWeight -= oldest.weight
    if (kept.omitted > 0) this.shrunkSteps++
  }
}

function weightOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length + LINE_OVERHEAD, 0)
}
