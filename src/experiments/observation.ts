import type { TestCase } from '../diagnose/result-files/junit.js'
import { sandboxSymptomOf } from '../diagnose/sandbox-symptoms.js'
import type { Diagnosis, FailureOutcome } from '../model/diagnosis.js'
import type { PostMortem } from '../model/post-mortem.js'
import type { ReplayResult } from '../model/replay.js'
import type { ReplaySummary } from '../model/report.js'
import type { Obstacle } from '../model/sandbox.js'
import type { Observation } from './evidence.js'
import { extraFailuresIn, outcomesIn, type OriginalFailure, type StepDiagnoses } from './original-failures.js'
import type { Versions } from './versions.js'

export interface DiagnosedReplay extends ReplayResult {
  readonly diagnoses: StepDiagnoses
  /** The diagnosis of an earlier step, if that is where the replay failed. */
  readonly earlierFailure?: Diagnosis
  /** What was installed after the failing step, if that was asked for. */
  readonly packages?: Versions
  /** What the monitor measured, if a step ran under it. */
  readonly measurements?: { readonly longestPauseSeconds: number; readonly peakBytes: number }
  readonly postMortem?: PostMortem
  /** The tests in the result files that a step wrote, if those were asked for. */
  readonly testCases?: readonly TestCase[]
}

export type ReplayFindings = Pick<Observation, 'outcomes' | 'problem' | 'isBlocked'>

const LIMITS: readonly Obstacle['kind'][] = ['memory', 'processes', 'disk', 'output', 'time']
const HOSTS_TO_NAME = 3
const NOT_RUN: readonly FailureOutcome[] = ['skipped', 'absent', 'not-reached']

export function isLimit({ kind }: Obstacle): boolean {
  return LIMITS.includes(kind)
}

/** What a replay of any tree shows about each failure. */
export function observeReplay(replay: DiagnosedReplay, failures: readonly OriginalFailure[]): ReplayFindings {
  const { outcome, obstacles, steps } = replay
  const seen = outcomesIn(replay.diagnoses, failures)
  // A limit cuts a step short, and a pipeline whose first command was killed still exits with 0.
  const hitLimit = obstacles.some(isLimit)
  const outcomes = seen.map((each, index) => {
    const isUnproven = each === 'same' ? !failures[index]?.known && obstacles.length > 0 : hitLimit
    return isUnproven ? 'not-reached' : each
  })
  if (outcomes.includes('same') || (outcome === 'passed' && !hitLimit)) return { outcomes }

  const hindrance = hindranceOf(replay, failures)
  if (hindrance !== undefined) return { outcomes, problem: hindrance, isBlocked: true }
  if (outcome === 'not-reached')
    return { outcomes, problem: 'The replay did not reach the failing step.', isBlocked: true }
  return outcome === 'failed-earlier'
    ? { outcomes, problem: `An earlier step, "${steps.at(-1)?.name ?? ''}", failed.` }
    : { outcomes }
}

/** On the tested commit every failure is known to exist, so one that did not run was kept from running. */
export function observeTestedCommit(replay: DiagnosedReplay, failures: readonly OriginalFailure[]): ReplayFindings {
  const findings = observeReplay(replay, failures)
  const { outcome, emptySecrets, failedSteps } = replay
  if (outcome !== 'passed' || findings.problem !== undefined) return findings

  // No parser can tell that an unknown tool skipped its work, but it usually says so.
  const saysSkipped =
    emptySecrets.length > 0 && failedSteps.some((step) => step?.output.some((line) => /\bskip/i.test(line)))
  const outcomes = findings.outcomes.map((each, index) =>
    saysSkipped && failures[index]?.known?.failure.kind !== 'test' ? 'skipped' : each,
  )
  if (!outcomes.every((each) => NOT_RUN.includes(each))) return { outcomes }
  const secrets = emptySecrets.length > 0 ? ` These secrets are empty in a replay: ${emptySecrets.join(', ')}.` : ''
  return { outcomes, problem: `What failed in the job did not run in the replay.${secrets}`, isBlocked: true }
}

/** The replay as a whole, in the report's words. `outcomes` are those of the failures that it was meant to run. */
export function summariseReplay(
  replay: ReplayResult,
  { outcomes, isBlocked }: ReplayFindings,
  hasOriginal: boolean,
): ReplaySummary['outcome'] {
  if (isBlocked) return 'blocked'
  if (!outcomes.includes('same')) return replay.outcome === 'passed' ? 'passed' : 'other-failure'
  if (!hasOriginal) return 'failed'
  return outcomes.every((outcome) => outcome === 'same') ? 'same-failure' : 'partly-same-failure'
}

/** How the sandbox got in the way of a replay that had none of the job's failures. */
function hindranceOf(replay: DiagnosedReplay, failures: readonly OriginalFailure[]): string | undefined {
  const { obstacles, deniedHosts } = replay
  const obstacle = obstacles.find(isLimit) ?? obstacles.find(({ kind }) => kind === 'denied-host') ?? obstacles.at(-1)
  if (!obstacle) return sandboxFailureIn(replay, failures)
  if (obstacle.kind === 'denied-host') {
    return `The sandbox refused ${deniedHosts.slice(0, HOSTS_TO_NAME).join(', ')}. Set allow-hosts to permit that.`
  }
  const { kind, detail, setting = kind === 'time' ? 'timeout' : undefined } = obstacle
  return setting === undefined || detail.includes(`\`${setting}\``)
    ? detail
    : `${detail} The ${setting} setting changes that.`
}

function sandboxFailureIn(
  { diagnoses, earlierFailure }: DiagnosedReplay,
  failures: readonly OriginalFailure[],
): string | undefined {
  const { excerpt = [] } = earlierFailure ?? diagnoses.find((diagnosis) => diagnosis && !diagnosis.passed) ?? {}
  const extras = earlierFailure?.failures ?? extraFailuresIn(diagnoses, failures)
  for (const failure of extras) {
    const symptom = sandboxSymptomOf(failure, extras.length === 1 ? excerpt : [])
    if (symptom === undefined) continue
    const subject = failure.test === undefined ? 'The replay' : `In the replay, \`${failure.test}\``
    return `${subject} failed on ${symptom}, which the job did not. The sandbox is the likely reason.`
  }
  return undefined
}

/** Whether the job and the replay both failed without a word, so that nothing shows whether they failed alike. */
export function failedSilently({ diagnoses }: DiagnosedReplay, failures: readonly OriginalFailure[]): boolean {
  return failures.some(
    ({ ordinal, known }) =>
      known?.diagnosis.inconclusive && known.diagnosis.signature === diagnoses[ordinal]?.signature,
  )
}
