import type { Failure } from '../model/diagnosis.js'
import { isRefailError, optional, RefailError } from '../model/errors.js'
import type { Blocker, JobPlan } from '../model/plan.js'
import type { PullRequest, Run } from '../model/run.js'
import { count } from '../model/wording.js'
import { planFailedJob } from '../plan/plan-failed-job.js'
import { findCommits, isAboutPullRequest, type Commits } from './commits.js'
import type { Context, HostJob, Target } from './context.js'
import { findFailedJobs } from './failed-jobs.js'
import { diagnoseJob, groupFailures, MAX_EXAMINED, type Group } from './findings.js'
import { onHeadCommit } from './locations.js'
import { workflowAt, workingDirectoryOf } from './planning.js'

export interface Triage {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** Set when the failed job is the one that refail runs in. */
  readonly ownJob?: HostJob
  /** Whether the run may have other attempts than this one. */
  readonly hasOtherAttempts: boolean
  /** Most important first. None when the run failed before any job started. */
  readonly cases: readonly Case[]
  readonly warnings: readonly string[]
}

/** One distinct failure, with all that can be known of it without a replay. */
export interface Case extends Group {
  /** Resolved against the commit's tree. */
  readonly failures: readonly Failure[]
  readonly source?: Commits & { readonly files: readonly string[] }
  readonly plan?: JobPlan
  readonly blockers: readonly Blocker[]
}

type Scene = Pick<Triage, 'run' | 'pullRequest' | 'ownJob'> & { readonly ownSha?: string }

/** The first stage: reads the run, groups its failed jobs by signature, and plans one replay for each group. */
export async function triage(target: Target, context: Context): Promise<Triage> {
  const { reference, host } = target
  const run = await context.runs.run(reference)
  const { groups, isOwn } = await readFailures(run, target, context)

  const warnings: string[] = []
  const loggedNumber = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest)
  const pullRequest = isAboutPullRequest(run)
    ? await optional(context.runs.pullRequest(run, loggedNumber?.pullRequest), ({ message }) => warnings.push(message))
    : undefined

  const scene = {
    run,
    pullRequest,
    ownJob: isOwn ? host : undefined,
    ownSha: host?.runId === run.id ? host.sha : undefined,
  }
  const cases: Case[] = []
  for (const group of groups) {
    const isKept = cases.length < MAX_EXAMINED && (group.log ?? group.lead.missingLog) !== undefined
    cases.push(isKept ? await examine(group, scene, context) : unexamined(group, TOO_MANY))
  }
  const isPinned = (reference.attempt ?? reference.jobId) !== undefined
  return { ...scene, hasOtherAttempts: run.attempt > 1 || (isPinned && run.status === 'completed'), cases, warnings }
}

async function readFailures(run: Run, target: Target, context: Context): Promise<{ groups: Group[]; isOwn: boolean }> {
  const { failed, cancelled, isOwn } = await findFailedJobs(run, target, context)
  if (failed.length > 0) context.audience.say(`Reading ${count(failed.length, 'failed job')} of run ${run.id}`)
  const all = await groupFailures(run, failed, context)
  // Reporting on refail's own failure could fail in turn, and so on without end.
  const groups = all.filter((group) => !isRefailsOwn(group, target.host))
  if (all.length > 0 && groups.length === 0)
    throw new RefailError('nothing-failed', 'Only refail itself failed in this run.')
  const isUnexplained = groups.every(({ lead }) => lead.diagnosis.platformFault?.kind === 'gate')
  return { groups: isUnexplained ? [...(await groupFailures(run, cancelled, context)), ...groups] : groups, isOwn }
}

/** Where the reusable workflow checks refail out. */
const REUSABLE_WORKFLOW_STEP = './.refail'

function isRefailsOwn({ lead: { failedStep } }: Group, host: HostJob | undefined): boolean {
  const nameOf = (uses: string): string | undefined => uses.split('@')[0]?.toLowerCase()
  return (
    host !== undefined &&
    [REUSABLE_WORKFLOW_STEP, nameOf(host.action ?? REUSABLE_WORKFLOW_STEP)].includes(nameOf(failedStep.header))
  )
}

const TOO_MANY: Blocker = {
  code: 'too-many-failures',
  message: `Only ${MAX_EXAMINED} distinct failures of a run are examined.`,
}
const NO_WORKFLOW: Blocker = {
  code: 'no-workflow-file',
  message: 'This run has no workflow file in the repository to replay.',
}

function unexamined(group: Group, ...blockers: Blocker[]): Case {
  return { ...group, failures: group.lead.diagnosis.failures, blockers }
}

async function examine(group: Group, scene: Scene, context: Context): Promise<Case> {
  try {
    return await withSource(group, scene, context)
  } catch (error) {
    if (!isRefailError(error) || error.kind === 'interrupted') throw error
    const message = `The code could not be read. ${error.message}`
    // Unchecked against the tree, a line of a test merge may be some other line of the head.
    const { failures } = group.lead.diagnosis
    const placed = isAboutPullRequest(scene.run)
      ? failures.map((failure) => ({ ...failure, line: undefined }))
      : failures
    return { ...unexamined(group, { code: 'setup-failed', message }), failures: placed }
  }
}

async function withSource(group: Group, scene: Scene, context: Context): Promise<Case> {
  const { run, ownJob } = scene
  const { log, messages, lead } = group
  const commits = await findCommits({ ...scene, log }, context.sources)
  const workflow = workflowAt({ ...scene, commit: commits.commit }, context)
  const { referencedWorkflows } = run
  const [files, outcome] = await Promise.all([
    context.sources.listFiles(commits.tested),
    workflow
      ? planFailedJob({ ...workflow, job: lead.job, log, ownJob, referencedWorkflows })
      : { blocker: NO_WORKFLOW },
  ])
  const { plan, blockers } =
    'plan' in outcome
      ? { ...outcome, blockers: outcome.plan.blockers }
      : { plan: undefined, blockers: [outcome.blocker] }

  const tree = { files, workingDirectory: plan && workingDirectoryOf(plan) }
  const { diagnosis } = diagnoseJob({ job: lead.job, log, messages }, context, tree)
  const failures = await onHeadCommit(diagnosis.failures, { run, tested: commits.tested }, context.sources)
  return { ...group, failures, source: { ...commits, files }, plan, blockers }
}
