import { isRefailError } from '../../model/errors.js'
import type { Blocker, JobPlan } from '../../model/plan.js'
import type { ReportedFailure } from '../../model/report.js'
import type { Run } from '../../model/run.js'
import { realFailuresIn } from '../../plan/failures/real-failures.js'
import { planFailedJob } from '../../plan/plan-failed-job.js'
import type { HostJob } from '../context.js'
import { findCommit, findTested, isAboutPullRequest, type CommitEvidence, type RunCommits } from './commits.js'
import { completeSteps } from './complete-steps.js'
import { diagnoseSteps, failuresOf } from './failed-steps.js'
import {
  MAX_PLANNED,
  sharingDiagnoses,
  withLog,
  withSteps,
  type FailedJob,
  type FailureGroup,
} from './failure-groups.js'
import { onHeadCommit } from './head-lines.js'
import { NO_WORKFLOW, workflowAt, workingDirectoriesOf } from './planning.js'
import type { TriageContext } from './triage.js'

/** The commits that a job failed on, and the tested one's files. */
export interface FailedSource extends RunCommits {
  readonly files: readonly string[]
}

/** One distinct failure, with all that can be known about it without a replay. */
export interface PlannedFailure extends FailureGroup {
  /** The failures of all `lead.steps`, in their order, with lines of the head commit. `step` is set if there are several. */
  readonly failures: readonly Omit<ReportedFailure, 'cause' | 'seenElsewhere'>[]
  readonly source?: FailedSource
  readonly plan?: JobPlan
  readonly blockers: readonly Blocker[]
  /** Another attempt of the run, in which all the group's jobs passed. */
  readonly passedInAttempt?: number
}

type RunFacts = Omit<CommitEvidence, 'log'> & { readonly ownJob?: HostJob }

/** Artifacts and annotations cost requests, so they are read only for a run's first failures. */
const MAX_COMPLETED = 2

const TOO_MANY: Blocker = {
  code: 'too-many-failures',
  message: `Only ${MAX_PLANNED} distinct failures of a run are examined.`,
}

/** Fetches the code and plans a replay for each of the first groups. */
export async function planFailures(
  groups: readonly FailureGroup[],
  facts: RunFacts,
  context: TriageContext,
): Promise<PlannedFailure[]> {
  const planned: PlannedFailure[] = []
  for (const [index, group] of groups.slice(0, MAX_PLANNED).entries()) {
    try {
      const completes = index < MAX_COMPLETED
      planned.push(await planFailure(await withLog(facts.run, group, context), { ...facts, completes }, context))
    } catch (error) {
      if (!isRefailError(error) || error.kind === 'interrupted') throw error
      const message = `The code could not be read. ${error.message}`
      planned.push(unplanned(group, facts.run, { code: 'setup-failed', message }))
    }
  }
  return [...planned, ...groups.slice(MAX_PLANNED).map((group) => unplanned(group, facts.run, TOO_MANY))]
}

/** Whether `continue-on-error` kept all of the group's jobs from failing the run. */
export function isTolerated({ plan, lead, others }: PlannedFailure): boolean {
  const withoutLeg = (name: string): string => name.replace(/ \(.*/, '')
  const isCovered = ({ job }: FailedJob): boolean =>
    plan?.tolerated === 'job' && withoutLeg(job.name) === withoutLeg(lead.job.name)
  return plan?.tolerated !== undefined && others.every(isCovered)
}

function unplanned(group: FailureGroup, run: Run, blocker: Blocker): PlannedFailure {
  const failures = failuresOf(group.lead.steps)
  // Without the code, a line of the test merge cannot be mapped to a line of the head.
  const placed = isAboutPullRequest(run) ? failures.map((failure) => ({ ...failure, line: undefined })) : failures
  return { ...group, failures: placed, blockers: [blocker] }
}

async function planFailure(
  group: FailureGroup,
  facts: RunFacts & { readonly completes: boolean },
  context: TriageContext,
): Promise<PlannedFailure> {
  const { run, ownJob } = facts
  const { log, messages } = group
  const { job } = group.lead
  const { sources } = context

  const { commit, caveat } = await findCommit({ ...facts, log }, context)
  const workflow = workflowAt({ ...facts, commit }, context)
  const outcome = workflow
    ? await planFailedJob({ ...workflow, job, log, ownJob, referencedWorkflows: run.referencedWorkflows })
    : { blocker: NO_WORKFLOW }
  const [plan, blockers] = 'plan' in outcome ? [outcome.plan, outcome.plan.blockers] : [undefined, [outcome.blocker]]

  const tested = await findTested({ run, log, commit, plan }, sources)
  const files = await sources.listFiles(tested)
  const tree = { files, workingDirectories: plan && workingDirectoriesOf(plan) }
  const failed = 'plan' in outcome ? outcome.failures : realFailuresIn({ job, log })
  const logged = diagnoseSteps(failed, { job, log, messages }, context.sanitizer, tree)
  const output = failed[0]?.logged?.output ?? []
  const steps =
    log && facts.completes ? await completeSteps(logged, { run, job, log, output, tested, tree }, context) : logged
  const lead = withSteps(group.lead, steps)
  const others = group.others.map((other) => sharingDiagnoses(other, lead))
  const failures = await onHeadCommit(failuresOf(lead.steps), { run, tested }, context)
  return { ...group, lead, others, failures, source: { commit, tested, caveat, files }, plan, blockers }
}
