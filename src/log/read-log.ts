import type { Variables } from '../model/json.js'
import type { JobLog } from '../model/log.js'
import { BoundedLines } from './bounded-lines.js'
import { factsOf } from './facts.js'
import { lineBatches } from './lines.js'
import { exitCodeIn, isError, mayBeFromRunner, runnerStepOpenedBy } from './runner-messages.js'
import { HEADER_START, parseEntries, parseStepHeader, parseUnfinishedHeader, type StepHeader } from './step-header.js'
import { StepList } from './step-list.js'
import { detached, textStart, timestampOf, withTimestampFirst } from './text.js'

const INPUTS_START = '##[group] Inputs'
const MAX_GROUP_LENGTH = 4_000_000
const MAX_GROUP_LINES = 20_000
const SET_UP_LINE = /^(?:Current runner version: |Complete job name: |Prepare workflow directory|Requested labels: )/

interface OpenStep {
  readonly header: StepHeader
  readonly output: BoundedLines
  ending?: { exitCode?: number; failedAt?: string }
}

/** Reads one job's log, of any size, in bounded memory. */
export async function readLog(bytes: AsyncIterable<Uint8Array>): Promise<JobLog> {
  const splitter = new LogSplitter()
  for await (const lines of lineBatches(bytes)) {
    for (const line of lines) splitter.push(line)
  }
  return splitter.finish()
}

/** Takes one job's log line by line, and splits it into steps. */
export class LogSplitter {
  private readonly list = new StepList()
  private step: OpenStep = { header: { kind: 'text', header: '', with: {}, env: {} }, output: new BoundedLines() }
  /** A group that may be a step's header, held back until its end shows whether it is. */
  private group?: { lines: string[]; length: number }
  private inputs: Variables = {}
  private firstTime?: string
  private timestamped?: boolean

  push(saved: string): void {
    const line = withTimestampFirst(saved)
    const start = textStart(line)
    const text = line.slice(start)
    if (start > 1) this.firstTime ??= timestampOf(line)

    if (this.group) this.pushToGroup(this.group, line, text)
    else if (!mayBeFromRunner(text) || !this.startsMessage(line, text)) this.step.output.push(text)
    else if (this.opensGroup(text)) this.group = { lines: [line], length: 0 }
    else this.pushMessage(line, text)
  }

  finish(): JobLog {
    this.releaseGroup()
    this.closeStep()
    return { facts: factsOf(this.list.steps, this.inputs), steps: this.list.steps }
  }

  /** Where messages have timestamps, a line without one continues a message and means nothing to the runner. */
  private startsMessage(line: string, text: string): boolean {
    const stamped = line.length - text.length > 1
    if (text.startsWith('##[')) this.timestamped ??= stamped
    return stamped || this.timestamped !== true
  }

  private opensGroup(text: string): boolean {
    return !this.list.isFull && (text.startsWith(HEADER_START) || text.startsWith(INPUTS_START))
  }

  private pushMessage(line: string, text: string): void {
    const runnerStep = runnerStepOpenedBy(text)
    if (runnerStep !== undefined && runnerStep !== this.step.header.header && !this.list.isFull) {
      this.openStep(runnerHeader(runnerStep, timestampOf(line)))
    }
    const exitCode = exitCodeIn(text)
    if (exitCode !== undefined || isError(text)) {
      const failedAt = timestampOf(line)
      this.step.ending = {
        ...this.step.ending,
        ...(exitCode !== undefined && { exitCode }),
        ...(failedAt !== undefined && { failedAt: detached(failedAt) }),
      }
    }
    this.step.output.push(text)
  }

  private pushToGroup(group: { lines: string[]; length: number }, line: string, text: string): void {
    const isMarker = text.startsWith('##[') && !text.startsWith('##[debug]') && this.startsMessage(line, text)
    if (isMarker && text.trimEnd() === '##[endgroup]' && this.acceptGroup(group.lines)) {
      this.group = undefined
    } else if (isMarker || group.length > MAX_GROUP_LENGTH || group.lines.length > MAX_GROUP_LINES) {
      const unfinished = isError(text) ? parseUnfinishedHeader(group.lines) : undefined
      if (unfinished) {
        this.group = undefined
        this.openStep(unfinished)
      }
      this.releaseGroup()
      this.push(line)
    } else {
      group.lines.push(line)
      group.length += line.length
    }
  }

  private acceptGroup(lines: readonly string[]): boolean {
    const [title = '', ...body] = lines
    if (title.startsWith(INPUTS_START, textStart(title))) {
      if (this.list.steps.length === 0) this.inputs = parseEntries(body, this.timestamped === true)
      return false
    }
    const header = parseStepHeader(lines)
    if (header) this.openStep(header)
    return header !== undefined
  }

  private releaseGroup(): void {
    for (const line of this.group?.lines ?? []) this.step.output.push(line.slice(textStart(line)))
    this.group = undefined
  }

  private openStep(header: StepHeader): void {
    if (this.step.header.kind !== 'text' || this.step.output.lines().some((line) => line.trim())) this.closeStep()
    this.step = { header, output: new BoundedLines() }
  }

  private closeStep(): void {
    const { header, ending } = this.step
    const output = this.step.output.lines()
    const isSetUp = header.kind === 'text' && output.some((line) => SET_UP_LINE.test(line))
    this.list.add({
      ...(isSetUp ? runnerHeader('Set up job', this.firstTime) : header),
      ...ending,
      output,
      omittedLines: this.step.output.omitted,
    })
  }
}

function runnerHeader(name: string, time: string | undefined): StepHeader {
  return { kind: 'runner', header: name, with: {}, env: {}, ...(time !== undefined && { startedAt: detached(time) }) }
}
