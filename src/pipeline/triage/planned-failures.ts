import type { Failure } from '../../model/diagnosis.js'
import { isRefailError } from '../../model/errors.js'
import type { Blocker, JobPlan } from '../../model/plan.js'
import type { Run } from '../../model/run.js'
import { planFailedJob } from '../../plan/plan-failed-job.js'
import type { Context, HostJob } from '../context.js'
import { findCommit, findTested, isAboutPullRequest, type CommitClues, type Commits } from './commits.js'
import { diagnoseJob, MAX_EXAMINED, withLog, type FailureGroup } from './failure-groups.js'
import { onHeadCommit } from './head-lines.js'
import { workflowAt, workingDirectoryOf } from './planning.js'

/** One distinct failure, with all that can be known of it without a replay. */
export interface PlannedFailure extends FailureGroup {
  /** Resolved against the commit's tree. */
  readonly failures: readonly Failure[]
  readonly source?: Commits & { readonly files: readonly string[] }
  readonly plan?: JobPlan
  readonly blockers: readonly Blocker[]
}

type Scene = Omit<CommitClues, 'log'> & { readonly ownJob?: HostJob }

const TOO_MANY: Blocker = {
  code: 'too-many-failures',
  message: `Only ${MAX_EXAMINED} distinct failures of a run are examined.`,
}
const NO_WORKFLOW: Blocker = {
  code: 'no-workflow-file',
  message: 'This run has no workflow file in the repository to replay.',
}

/** Sets each of the first groups beside its code and workflow. */
export async function examineAll(
  groups: readonly FailureGroup[],
  scene: Scene,
  context: Context,
): Promise<PlannedFailure[]> {
  const cases: PlannedFailure[] = []
  for (const group of groups.slice(0, MAX_EXAMINED)) {
    try {
      cases.push(await examine(await withLog(scene.run, group, context), scene, context))
    } catch (error) {
      if (!isRefailError(error) || error.kind === 'interrupted') throw error
      const message = `The code could not be read. ${error.message}`
      cases.push(unexamined(group, scene.run, { code: 'setup-failed', message }))
    }
  }
  return [...cases, ...groups.slice(MAX_EXAMINED).map((group) => unexamined(group, scene.run, TOO_MANY))]
}

function unexamined(group: FailureGroup, run: Run, blocker: Blocker): PlannedFailure {
  const { failures } = group.lead.diagnosis
  // Unchecked against the tree, a line of a test merge may be some other line of the head.
  const placed = isAboutPullRequest(run) ? failures.map((failure) => ({ ...failure, line: undefined })) : failures
  return { ...group, failures: placed, blockers: [blocker] }
}

async function examine(group: FailureGroup, scene: Scene, context: Context): Promise<PlannedFailure> {
  const { run, ownJob } = scene
  const { log, messages } = group
  const { job } = group.lead
  const { sources } = context

  const { commit, caveat } = await findCommit({ ...scene, log }, sources)
  const workflow = workflowAt({ ...scene, commit }, context)
  const outcome = workflow
    ? await planFailedJob({ ...workflow, job, log, ownJob, referencedWorkflows: run.referencedWorkflows })
    : { blocker: NO_WORKFLOW }
  const [plan, blockers] = 'plan' in outcome ? [outcome.plan, outcome.plan.blockers] : [undefined, [outcome.blocker]]

  const tested = await findTested({ run, log, commit, plan }, sources)
  const files = await sources.listFiles(tested)
  const tree = { files, workingDirectory: plan && workingDirectoryOf(plan) }
  const { diagnosis } = diagnoseJob({ job, log, messages }, context, tree)
  const failures = await onHeadCommit(diagnosis.failures, { run, tested }, sources)
  return { ...group, failures, source: { commit, tested, caveat, files }, plan, blockers }
}
