import { recordedFailures } from '../../log/recorded-failures.js'
import type { JobRecords, RecordedFailure } from '../../model/log.js'
import type { Blocker } from '../../model/plan.js'
import type { Step } from '../../model/workflow.js'
import { checksJobStatus } from '../../workflow/conditions.js'
import { knownCondition, knownText } from '../../workflow/partial-evaluation.js'
import { candidateOf, type FailureCandidate } from '../failures/candidate.js'
import { dependenciesIn, failureImpliedBy, writtenWork } from '../failures/in-workflow.js'
import { realFailures } from '../failures/real-failures.js'
import type { JobView } from '../jobs/job-view.js'
import { locateStep, NO_FAILED_STEP, type LocatedStep } from './locate-step.js'

export interface LocatedFailures extends Pick<LocatedStep, 'score' | 'ran' | 'logged'> {
  /** The job's real failures, in order. The first has a `step`; a later one lacks it if the workflow does not show it. */
  readonly failures: readonly FailureCandidate[]
  /** The steps that failed only because those did. */
  readonly consequences: ReadonlySet<number>
}

interface PlacedCandidate extends FailureCandidate {
  readonly place: LocatedStep | Blocker
}

/** Finds the steps of this leg that failed the job. */
export function locateFailures(view: JobView, records: JobRecords): LocatedFailures | Blocker {
  const candidates = placeAll(view, records)
  const real = realFailures(candidates, dependenciesIn(view.job.steps))
  // A step with `continue-on-error` did not fail the job, unless no other step did.
  const failures = real.length > 0 ? real : candidates.slice(-1)
  const [first] = failures
  if (!first) return NO_FAILED_STEP
  if ('code' in first.place) return first.place

  const places = failures.flatMap(({ place }) => ('code' in place ? [] : place))
  const merged = <T>(pick: (place: LocatedStep) => ReadonlyMap<number, T>): [number, T][] =>
    places.toReversed().flatMap((place) => [...pick(place)])
  // A step that a failure caused to be skipped may run in a replay, in which that failure need not come back.
  const expected = expectedAfter(view, failures.find(({ tolerated }) => !tolerated)?.step)
  const isKnown = ([index]: [number, boolean]): boolean => expected.get(index) !== false
  const others = candidates.filter((candidate) => !candidate.tolerated && !failures.includes(candidate))
  return {
    score: places.reduce((sum, { score }) => sum + score, 0),
    ran: new Map([...merged(({ ran }) => ran).filter(isKnown), ...places.map(({ step }) => [step, true] as const)]),
    logged: new Map(merged(({ logged }) => logged)),
    failures,
    consequences: new Set(others.flatMap(({ step }) => step?.index ?? [])),
  }
}

function placeAll(view: JobView, records: JobRecords): PlacedCandidate[] {
  const placed: PlacedCandidate[] = []
  for (const failure of recordedFailures(records)) {
    const expected = expectedAfter(view, placed.find(({ tolerated }) => !tolerated)?.step)
    const place = locateStep(view, records, failure, expected)
    const step = 'code' in place ? undefined : view.job.steps[place.step]
    const tolerated = isTolerated(view, failure, step, records)
    const candidate = { ...candidateAt(step, failure, records), place, tolerated }

    // Several steps of one composite action may fail. The first that counts stands for the action.
    const sibling = placed.findIndex((each) => step !== undefined && each.step === step)
    if (sibling < 0) placed.push(...impliedBy(candidate, placed, view, records), candidate)
    else if (placed[sibling]?.tolerated && !tolerated) placed[sibling] = candidate
  }
  return placed.every(({ step }) => step) ? placed.sort((a, b) => (a.step?.index ?? 0) - (b.step?.index ?? 0)) : placed
}

function candidateAt(step: Step | undefined, failure: RecordedFailure, records: JobRecords): FailureCandidate {
  const candidate = candidateOf(failure, records)
  return { ...candidate, step, ...(step && !candidate.logged && { work: writtenWork(step) }) }
}

/** The workflow overrules a guess from the log alone, except for an action, whose own steps may tolerate failure. */
function isTolerated(view: JobView, failure: RecordedFailure, step: Step | undefined, { job }: JobRecords): boolean {
  if (knownText(step?.continueOnError ?? '', view.scope) === 'true') return true
  const isOverruled = !job?.steps.length && step?.kind === 'run' && step.continueOnError === undefined
  return failure.tolerated && !isOverruled
}

/** The failure that a gate implies, if the records do not show it. */
function impliedBy(
  gate: PlacedCandidate,
  known: readonly PlacedCandidate[],
  view: JobView,
  records: JobRecords,
): PlacedCandidate[] {
  const { place } = gate
  const step = failureImpliedBy(gate, view.job.steps)
  if (!step || 'code' in place || !place.ran.get(step.index) || known.some((each) => each.step === step)) return []
  const at = place.logged.get(step.index)
  const span = at === undefined ? undefined : { first: at, last: at }
  const failure = { apiStep: place.listed.get(step.index), span, tolerated: true }
  return [{ ...candidateAt(step, failure, records), place: { ...place, step: step.index } }]
}

/** Which of the steps after `failed` run in a job that has failed, as far as their conditions show. */
function expectedAfter({ job, scope }: JobView, failed: Step | undefined): Map<number, boolean> {
  const later = failed ? job.steps.slice(failed.index + 1) : []
  return new Map(
    later.flatMap((step): [number, boolean][] => {
      const runs = checksJobStatus(step.if) && knownCondition(step.if, { ...scope, status: 'failure' })
      return runs === undefined ? [] : [[step.index, runs]]
    }),
  )
}
