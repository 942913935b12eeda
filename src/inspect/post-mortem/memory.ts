import { posix } from 'node:path'
import { formatBytes } from '../../text/bytes.js'
import type { ExaminedFailure } from './hang.js'
import type { MonitorReport } from './monitor-protocol.js'
import { frameLines, placeIn, type Trace, type TraceReader } from './trace.js'

/** Describes a step that ran out of memory, by the process that grew most. */
export function examineMemory(
  { memory: { peakBytes, largest, traces } }: MonitorReport,
  limit: 'sandbox' | 'heap',
  reader: TraceReader,
): ExaminedFailure | undefined {
  if (!largest) return undefined
  const command = reader.command(largest.command)
  const trace = steadyTrace(traces.map((text) => reader.trace(text)))
  const { tool = 'output', test } = trace.running ?? {}
  const ending = limit === 'sandbox' ? "the step reached the sandbox's limit" : 'its heap was exhausted'
  const message = [
    `A process grew to ${formatBytes(largest.bytes)} of memory before ${ending}: ${command}`,
    ...frameLines(trace),
  ].join('\n')
  return {
    postMortem: {
      kind: 'memory',
      processes: [{ command, depth: 0, state: 'largest', stacks: trace.stacks }],
      memory: { peakBytes },
    },
    failure: {
      kind: 'memory',
      identity: 'memory',
      symptom: reader.command(posix.basename(largest.executable)),
      details: { runningTest: test },
      completedFrom: 'replay',
      tool,
      test,
      message,
      ...placeIn(trace),
    },
  }
}

/**
 * When every test leaks a little, the one that runs last is not to blame. So a test and a place are named only if the
 * process was in that same test the last two times that it had grown.
 */
function steadyTrace(traces: readonly Trace[]): Trace {
  const [earlier, last] = traces.filter(({ running, stacks }) => running ?? stacks.length > 0).slice(-2)
  return earlier && last && earlier.running?.test === last.running?.test ? last : { stacks: [] }
}
