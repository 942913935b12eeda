import { failedSteps, type Blocker, type JobPlan, type PlannedStep } from '../../model/plan.js'
import type { Step } from '../../model/workflow.js'
import { actionName } from '../actions/roles.js'
import type { JobView } from '../jobs/job-view.js'
import { blocker } from '../messages.js'
import { align, entriesByStep, type Pair } from './align.js'

/**
 * The original plan's steps up to its last failed one, by the index of their counterparts at another commit. It is a
 * blocker only if none of the failed steps has a counterpart.
 */
export function sameSteps(original: JobPlan, view: JobView): Map<number, PlannedStep> | Blocker {
  const results = failedSteps(original).map((failed) => counterpartOf(failed, original, view))
  const likeness = ({ step, entry }: Pair): number => similarity(view.job.steps[step], original.steps[entry]?.step) ?? 0

  // Two failed steps may claim one counterpart. The closer match wins.
  const pairs: Pair[] = []
  for (const pair of results
    .flatMap((each) => ('code' in each ? [] : each))
    .sort((a, b) => likeness(b) - likeness(a))) {
    if (pairs.every(({ step }) => step !== pair.step)) pairs.push(pair)
  }
  const problem = results.find((each) => 'code' in each)
  if (problem && pairs.length === 0) return problem

  const leadingUp = pairs
    .toSorted((a, b) => b.step - a.step)
    .flatMap(({ previous }) => [...entriesByStep(previous)])
    .filter(([, entry]) => !original.steps[entry]?.failed)
  return new Map(
    [...leadingUp, ...pairs.map(({ step, entry }) => [step, entry] as const)].flatMap(([step, entry]) => {
      const before = original.steps[entry]
      return before ? [[step, before] as const] : []
    }),
  )
}

function counterpartOf(failed: PlannedStep, original: JobPlan, { job, workflow }: JobView): Pair | Blocker {
  const at = original.steps.indexOf(failed)
  const [best, next] = align({
    steps: job.steps.length,
    entries: at + 1,
    score: (step, entry) => similarity(job.steps[step], original.steps[entry]?.step),
    missing: () => 1,
    unmatched: () => 1,
  }).filter(({ last }) => last?.entry === at)

  const { name } = failed
  const position = { path: workflow.path, line: job.lineOf() }
  if (!best?.last) return blocker('step-not-found', `At this commit, the job has no step "${name}".`, position)
  if (best.score !== next?.score) return best.last
  return blocker('ambiguous-step', `At this commit, several steps match "${name}" equally well.`, position)
}

function similarity(a: Step | undefined, b: Step | undefined): number | undefined {
  const work = (step: Step): string | undefined => {
    if (step.kind === 'uses') return actionName(step.action) || step.uses
    return step.kind === 'run' ? step.script.trim() : undefined
  }
  if (!a || !b) return undefined
  const shared = [
    [a.id, b.id],
    [a.name, b.name],
    [work(a), work(b)],
  ].filter(([own, other]) => own !== undefined && own === other)
  return shared.length > 0 ? 10 * shared.length + (a.if === b.if ? 2 : 0) : undefined
}
