import { stoppedAlike } from '../../diagnose/last-lines.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import type { DiagnosedFailure, Diagnosis } from '../../model/diagnosis.js'
import type { Obstacle } from '../../model/sandbox.js'
import { examineHang, type ExaminedFailure } from './hang.js'
import { examineMemory } from './memory.js'
import type { Monitor } from './monitor.js'
import { exhaustedHeap, isAboutMemory, type Monitoring } from './monitoring.js'
import type { TraceReader } from './trace.js'

// Turns what the monitor saw into a failure like any other, so that it gets a cause and guilty lines in the same way.

export function withMonitorFindings(
  replay: DiagnosedReplay,
  { report, limits }: Monitor,
  monitoring: Monitoring,
  reader: TraceReader,
): DiagnosedReplay {
  const diagnosis = replay.diagnoses[monitoring.ordinal]
  if (!report || !diagnosis) return replay
  const longestPauseSeconds = Math.max(report.longestQuietSeconds, report.stopped ? 0 : report.quietSeconds)
  const measured = { ...replay, measurements: { longestPauseSeconds, peakBytes: report.memory.peakBytes } }
  const withFailure = (examined: ExaminedFailure | undefined): DiagnosedReplay => {
    if (!examined) return measured
    const diagnoses = replay.diagnoses.with(monitoring.ordinal, withStoppedFailure(diagnosis, examined.failure))
    return { ...measured, diagnoses, postMortem: examined.postMortem }
  }

  if (monitoring.kind === 'memory') {
    const hitLimit = replay.obstacles.some(({ kind }) => kind === 'memory')
    if (diagnosis.passed || !(hitLimit || exhaustedHeap(diagnosis))) return measured
    return withFailure(examineMemory(report, hitLimit ? 'sandbox' : 'heap', reader))
  }
  if (!report.stopped || !limits) return measured
  const hang = examineHang({ report, monitoring, limits, lastLine: diagnosis.lastLines?.at(-1) }, reader)
  return hang ? withFailure(hang) : { ...measured, obstacles: [...replay.obstacles, stillMoving(report.seconds)] }
}

/** The job's own diagnosis, with the hang or the lack of memory that the replay showed, if that is what the job had. */
export function completedByMonitor(original: Diagnosis, replay: DiagnosedReplay, ordinal: number): Diagnosis {
  const { postMortem, obstacles, diagnoses, failedSteps } = replay
  const failure = diagnoses[ordinal]?.failures.find(({ kind }) => kind === 'hang' || kind === 'memory')
  if (!failure) return original
  if (postMortem?.kind === 'hang') {
    // A step may wait forever for a host that only the sandbox refuses.
    const mayAwaitHost =
      obstacles.some(({ kind }) => kind === 'denied-host') &&
      postMortem.processes.every(({ state }) => state !== 'busy')
    if (mayAwaitHost || !stoppedAlike(original, failedSteps[ordinal]?.output ?? [])) return original
  }
  return withStoppedFailure(original, failure)
}

/** Keeps the tests and errors that failed before the step was stopped, and drops what only says that it was. */
function withStoppedFailure(diagnosis: Diagnosis, stopped: DiagnosedFailure): Diagnosis {
  const own = diagnosis.failures.filter(({ kind, reportedBy }) => kind === 'test' || reportedBy !== undefined)
  const aboutMemory = stopped.kind === 'memory' ? own.filter(isAboutMemory) : []
  // A runtime that survives the exhaustion of its heap has named the test and the line itself.
  if (aboutMemory.some(({ line }) => line !== undefined)) return diagnosis
  const failures = [stopped, ...own.filter((failure) => !aboutMemory.includes(failure))]
  return { ...diagnosis, failures, inconclusive: undefined }
}

function stillMoving(seconds: number): Obstacle {
  const detail = `The step was slow, not stuck: it was still making progress when it was stopped after ${Math.round(seconds)} seconds.`
  return { kind: 'time', detail }
}
