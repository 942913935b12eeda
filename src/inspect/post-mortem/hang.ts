import { isTestFile } from '../../hunks/own-test.js'
import type { DiagnosedFailure } from '../../model/diagnosis.js'
import type { ExaminedProcess, PostMortem } from '../../model/post-mortem.js'
import { count } from '../../text/count.js'
import type { HangLimits, MonitorReport } from './monitor-protocol.js'
import { STOPPING_SECONDS } from './monitor.js'
import type { HangMonitoring } from './monitoring.js'
import { frameLines, placeIn, type Trace, type TraceReader } from './trace.js'

/** A failure that no output showed, with all that was seen of it. */
export interface ExaminedFailure {
  readonly failure: DiagnosedFailure
  readonly postMortem: PostMortem
}

export interface StoppedStep {
  readonly report: MonitorReport
  readonly monitoring: HangMonitoring
  readonly limits: HangLimits
  readonly lastLine?: string
}

/** GitHub's times are whole seconds, and include the time that it takes to stop a step. */
const TIMING_SLACK_SECONDS = STOPPING_SECONDS + 12

/** Describes a step that the monitor stopped. Undefined if that was too early to tell anything. */
export function examineHang(step: StoppedStep, reader: TraceReader): ExaminedFailure | undefined {
  const { report, monitoring, lastLine = '' } = step
  const kind = stuckOrSlow(step)
  if (!kind) return undefined

  const stopped = report.stopped ?? []
  const depths = new Map<number, number>()
  const processes = stopped.map(({ pid, parent, command, isBusy, trace }) => {
    const depth = (depths.get(parent) ?? -1) + 1
    depths.set(pid, depth)
    return { command: reader.command(command), depth, state: isBusy ? 'busy' : 'waiting', ...reader.trace(trace) }
  })
  const postMortem: PostMortem = { kind, processes: processes.map(examined) }
  const common = { kind: 'hang', identity: 'hang', completedFrom: 'replay' } as const
  const { greenSeconds } = monitoring
  const usual = greenSeconds === undefined ? '' : ` When it last passed, the whole step took ${seconds(greenSeconds)}.`
  if (kind === 'slow') {
    // The step would have moved on, so the place at which it was stopped means nothing.
    const message = `The step is slow, not stuck: in the replay it was still making progress after ${seconds(report.seconds)}.${usual}`
    return { postMortem, failure: { ...common, tool: 'output', message, symptom: 'slow' } }
  }

  const main = mostTelling(processes)
  const { tool = 'output', test } = main?.running ?? {}
  const message = [
    `The step is stuck: it made no progress for ${seconds(report.quietSeconds)}.${usual}`,
    ...(main ? [`This process was ${main.state}: ${main.command}`, ...frameLines(main)] : []),
  ].join('\n')
  // Without a test's name, only the output tells one hang from another.
  const symptom = test === undefined ? `stuck after ${lastLine}` : 'stuck'
  const scope = {
    fileInTree: main?.stacks.flatMap(({ frames }) => frames).findLast(({ path }) => isTestFile(path))?.path,
  }
  const place = main && placeIn(main)
  return {
    postMortem,
    failure: { ...common, tool, test, message, ...place, symptom, scope, details: { runningTest: test } },
  }
}

function stuckOrSlow({ report, monitoring, limits }: StoppedStep): 'hang' | 'slow' | undefined {
  if (report.quietSeconds >= limits.quietSeconds) return 'hang'
  const { originalSeconds } = monitoring
  if (report.seconds < originalSeconds - Math.min(TIMING_SLACK_SECONDS, originalSeconds / 3)) return undefined
  // The step's own time limit may be shorter than the wait for silence.
  return report.quietSeconds >= report.seconds / 2 ? 'hang' : 'slow'
}

/** A parent only waits for its children, so of processes that show equally much, the youngest is chosen. */
function mostTelling<P extends ExaminedProcess & Trace>(processes: readonly P[]): P | undefined {
  const score = ({ running, stacks, state }: P): number =>
    4 * Number(running !== undefined) + 2 * Number(stacks.length > 0) + Number(state === 'busy')
  return processes.toSorted((a, b) => score(a) - score(b)).at(-1)
}

function examined({ command, depth, state, stacks }: ExaminedProcess): ExaminedProcess {
  return { command, depth, state, stacks }
}

function seconds(amount: number): string {
  return count(Math.max(1, Math.round(amount)), 'second')
}
