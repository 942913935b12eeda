import { optional } from '../../model/errors.js'
import type { Repository } from '../../model/names.js'
import { failingStep, type JobPlan, type PlannedStep } from '../../model/plan.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Commit, Sources } from '../../model/source.js'
import type { PlanFiles } from '../../plan/files.js'
import type { PlanOutcome } from '../../plan/outcome.js'
import { planForOtherCommit, type OtherCommitRequest } from '../../plan/plan-other-commit.js'
import { githubContext } from '../../workflow/github-context.js'
import type { Context } from '../context.js'

/** Above the planner's own limit on YAML, which then gives the better message. */
const MAX_FILE_BYTES = 8 * 2 ** 20

export interface CommitUnderTest {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly commit: Commit
}

/** What the planner needs to read the run's workflow at a commit. Undefined for a run with no workflow file. */
export function workflowAt(
  { run, pullRequest, commit }: CommitUnderTest,
  context: Context,
): OtherCommitRequest | undefined {
  if (run.workflowPath === undefined) return undefined
  return {
    path: run.workflowPath,
    files: filesOf(commit, context.sources),
    github: githubContext({ run, pullRequest, sha: commit.sha, ...context.github }),
    dockerSocket: context.settings['allow-docker-socket'] && !run.fromFork,
  }
}

function filesOf(commit: Commit, sources: Sources): PlanFiles {
  const read = async (
    path: string,
    from?: { repository: Repository; revision: string },
  ): Promise<Uint8Array | undefined> => {
    const source = from ? await optional(sources.fetch(from)) : commit
    return source && sources.readFile(source, path, MAX_FILE_BYTES)
  }
  return { read }
}

/** The failed job as that commit's own workflow has it, with the commit in place of the one that was `tested`. */
export async function planAt(
  occasion: CommitUnderTest,
  original: { plan: JobPlan; tested: Commit },
  context: Context,
): Promise<PlanOutcome | undefined> {
  const workflow = workflowAt(occasion, context)
  const outcome = workflow && (await planForOtherCommit(original.plan, workflow))
  if (!outcome || 'blocker' in outcome) return outcome

  const wereTested = checkouts(original.plan).map(({ checkedOutSha }) => checkedOutSha === original.tested.sha)
  const toPin = checkouts(outcome.plan).filter((_, ordinal) => wereTested[ordinal])
  const steps = outcome.plan.steps.map((step) =>
    toPin.includes(step) ? { ...step, checkedOutSha: occasion.commit.sha } : step,
  )
  return { plan: { ...outcome.plan, steps } }
}

export function checkouts({ steps }: JobPlan): PlannedStep[] {
  return steps.filter(({ treatment }) => treatment.kind === 'stand-in' && treatment.standIn === 'checkout')
}

/** Where the failing step ran, when the workflow spells that out. */
export function workingDirectoryOf({ steps, defaults }: JobPlan): string | undefined {
  const step = failingStep({ steps })?.step
  const folder = step?.kind === 'run' ? (step.workingDirectory ?? defaults.workingDirectory) : undefined
  return folder?.includes('${{') ? undefined : folder
}
