import { extraFailuresIn, type OriginalFailure } from '../../experiments/original-failures.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobLog, LogFacts } from '../../model/log.js'
import type { ReplayResult, StepRecord } from '../../model/replay.js'
import type { Difference, ReplayDetails } from '../../model/report.js'
import type { ExperimentResult } from '../investigate/experiment-runner.js'
import type { ReplayTarget } from '../investigate/replay-target.js'

const OTHER_FAILURES_TO_SHOW = 10

export function replayDetails(
  { replay, observation }: ExperimentResult,
  failures: readonly OriginalFailure[],
  log: JobLog | undefined,
  { plan, source }: ReplayTarget,
): ReplayDetails {
  const cameBack = observation.outcomes.includes('same')
  const ordinal = replay.diagnoses.findIndex((diagnosis) => diagnosis && !diagnosis.passed)
  const other = cameBack ? undefined : (replay.earlierFailure ?? replay.diagnoses[ordinal])
  // One of the job's own tests that failed with another message is no extra failure.
  const own = new Set(failures.map(({ known }) => known?.failure.identity))
  const extras = cameBack
    ? extraFailuresIn(replay.diagnoses, failures).filter(({ identity }) => !own.has(identity))
    : []
  return {
    otherFailure: other && {
      step: (replay.failedSteps[ordinal] ?? replay.steps.at(-1))?.name ?? '',
      excerpt: other.excerpt,
      failures: other.failures.slice(0, OTHER_FAILURES_TO_SHOW).map(publicFailure),
    },
    extraFailures: extras.length > 0 ? extras.slice(0, OTHER_FAILURES_TO_SHOW).map(publicFailure) : undefined,
    environment: sideBySide(log?.facts, replay, source.tested.sha),
    skippedSteps: leftOut(replay.steps),
    emptySecrets: replay.emptySecrets,
    deniedHosts: replay.deniedHosts,
    obstacles: replay.obstacles,
    notes: [...new Set([source.caveat ?? [], plan.notes, replay.notes].flat())],
    receipt: replay.receipt,
  }
}

function leftOut(steps: readonly StepRecord[]): ReplayDetails['skippedSteps'] {
  return steps.flatMap(({ name, outcome, note = '', children = [] }) =>
    outcome === 'left-out' ? { name, reason: note } : leftOut(children),
  )
}

function sideBySide(
  facts: LogFacts | undefined,
  { machine, checkedOutSha }: ReplayResult,
  tested: string,
): Difference[] {
  const image = facts?.image && [facts.image.name, facts.image.version].filter(Boolean).join(' ')
  const tools = new Set([...Object.keys(facts?.toolVersions ?? {}), ...Object.keys(machine.toolVersions)])
  return [
    { subject: 'Operating system', original: facts?.osRelease, replay: machine.osRelease },
    { subject: 'Image', original: image, replay: machine.image },
    { subject: 'Architecture', original: facts?.architecture, replay: machine.architecture },
    ...[...tools].map((tool) => ({
      subject: tool,
      original: facts?.toolVersions[tool],
      replay: machine.toolVersions[tool],
    })),
    { subject: 'Commit', original: facts?.checkouts[0]?.sha ?? tested, replay: checkedOutSha },
  ].filter(({ original, replay }) => (original ?? replay) !== undefined)
}
