import { optional } from '../../model/errors.js'
import type { Repository } from '../../model/names.js'
import { checkoutSteps, failedSteps, type Blocker, type JobPlan } from '../../model/plan.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { PlanOutcome } from '../../plan/outcome.js'
import { planForOtherCommit, type OtherCommitRequest } from '../../plan/plan-other-commit.js'
import type { PlanFiles } from '../../plan/request.js'
import { githubContext } from '../../workflow/github-context.js'
import type { Context } from '../context.js'
import { mayBeTrusted } from '../investigate/trust.js'

/** Higher than the planner's own limit on YAML, whose message is more helpful. */
const MAX_FILE_BYTES = 8 * 2 ** 20

export const NO_WORKFLOW: Blocker = {
  code: 'no-workflow-file',
  message: 'This run has no workflow file in the repository to replay.',
}

type PlanningContext = Pick<Context, 'executor' | 'github' | 'sources' | 'logger'>

interface CommitUnderTest {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly commit: Commit
}

/** What the planner needs to read the run's workflow at a commit. Undefined for a run with no workflow file. */
export function workflowAt(
  { run, pullRequest, commit }: CommitUnderTest,
  context: PlanningContext,
): OtherCommitRequest | undefined {
  if (run.workflowPath === undefined) return undefined
  return {
    path: run.workflowPath,
    files: filesOf(commit, context),
    github: githubContext({ run, pullRequest, sha: commit.sha, parent: commit.parents[0], ...context.github }),
    capabilities: mayBeTrusted(run) ? context.executor.capabilities : {},
  }
}

function filesOf(commit: Commit, { sources, logger }: PlanningContext): PlanFiles {
  const read = async (
    path: string,
    from?: { repository: Repository; revision: string },
  ): Promise<Uint8Array | undefined> => {
    const source = from
      ? await optional(sources.fetch({ ...from, isAction: true }), ({ message }) => logger.debug(message))
      : commit
    return source && sources.readFile(source, path, MAX_FILE_BYTES)
  }
  return { read }
}

/** The failed job as that commit's own workflow has it, with the commit in place of the one that was `tested`. */
export async function planAt(
  at: CommitUnderTest,
  original: { plan: JobPlan; tested: Commit },
  context: PlanningContext,
): Promise<PlanOutcome> {
  const workflow = workflowAt(at, context)
  const outcome = workflow ? await planForOtherCommit(original.plan, workflow) : { blocker: NO_WORKFLOW }
  if ('blocker' in outcome) return outcome

  const wereTested = checkoutSteps(original.plan).map(({ checkedOutSha }) => checkedOutSha === original.tested.sha)
  const toPin = checkoutSteps(outcome.plan).filter((_, ordinal) => wereTested[ordinal])
  const steps = outcome.plan.steps.map((step) =>
    toPin.includes(step) ? { ...step, checkedOutSha: at.commit.sha } : step,
  )
  return { plan: { ...outcome.plan, steps } }
}

/** Where each failed step ran, by `failedOrdinal`, when the workflow spells that out. */
export function workingDirectoriesOf(plan: JobPlan): (string | undefined)[] {
  const folders: (string | undefined)[] = []
  for (const { step, failedOrdinal = 0 } of failedSteps(plan)) {
    const folder = step.kind === 'run' ? (step.workingDirectory ?? plan.defaults.workingDirectory) : undefined
    folders[failedOrdinal] = folder?.includes('${{') ? undefined : folder
  }
  return folders
}
