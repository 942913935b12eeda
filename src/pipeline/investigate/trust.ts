import type { Trust } from '../../model/egress.js'
import { optional } from '../../model/errors.js'
import { fullName, type Repository } from '../../model/names.js'
import { checkoutSteps, type JobPlan, type PlannedStep } from '../../model/plan.js'
import type { Run } from '../../model/run.js'
import type { Commit, Sources } from '../../model/source.js'
import type { Context } from '../context.js'
import type { RunCommits } from '../triage/commits.js'

/** These events run on the repository's own commit, but their jobs commonly fetch a stranger's code or artifacts. */
const EVENTS_THAT_FETCH_OTHER_CODE = ['workflow_run', 'issue_comment', 'issues', 'repository_dispatch']

export function mayBeTrusted({ fromFork, event }: Run): boolean {
  return !fromFork && !EVENTS_THAT_FETCH_OTHER_CODE.includes(event)
}

/** Whether the operator gives trusted code credentials, root or the Docker socket. */
export function hasGrants({ settings, executor }: Pick<Context, 'settings' | 'executor'>): boolean {
  return settings.credentials.length > 0 || Object.values(executor.capabilities).some(Boolean)
}

/** Code is untrusted unless it is shown to come from the repository's own branches or tags. */
export async function trustOf(
  run: Run,
  commits: RunCommits,
  plan: JobPlan,
  { settings, executor, sources, logger }: Pick<Context, 'settings' | 'executor' | 'sources' | 'logger'>,
): Promise<Trust> {
  // Proving trust costs a fetch. Only the operator's grants, and apt in the job's own image, depend on it.
  if (!(hasGrants({ settings, executor }) || plan.container !== undefined) || !mayBeTrusted(run)) return 'untrusted'

  const distinct = [...new Set([commits.commit, commits.tested])]
  if (!checkoutSteps(plan).every((step) => checksOutKnownCode(step, distinct, run, settings['token-repositories'])))
    return 'untrusted'
  const areOwn = await optional(Promise.all(distinct.map((commit) => isOwn(commit, run, sources))), ({ message }) =>
    logger.warn(`The code is treated as untrusted, because its origin could not be checked. ${message}`),
  )
  return areOwn?.every(Boolean) ? 'trusted' : 'untrusted'
}

/** Whether a checkout gets one of `commits`, or the default branch of a repository that the operator named. */
function checksOutKnownCode(
  { step, checkedOutSha }: PlannedStep,
  commits: readonly Commit[],
  run: Run,
  named: readonly Repository[],
): boolean {
  const { repository = fullName(run.repository), ref } = step.kind === 'uses' ? step.with : {}
  const isNamed = (candidate: Repository): boolean => fullName(candidate).toLowerCase() === repository.toLowerCase()
  if (!isNamed(run.repository)) return named.some(isNamed) && ref === undefined
  return ref === undefined || commits.some(({ sha }) => sha === checkedOutSha)
}

async function isOwn(commit: Commit, run: Run, sources: Sources): Promise<boolean> {
  if (commit.parents[1] !== run.headSha) return sources.isOnOwnRef(commit, run.headBranch)
  // No branch contains a test merge, and only the log names it, so its tree must equal the merge of its parents.
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: run.repository, revision })
  const [base, head] = await Promise.all(commit.parents.map(fetch))
  if (!base || !head) return false
  if (!(await sources.isOnOwnRef(base)) || !(await sources.isOnOwnRef(head, run.headBranch))) return false
  const merged = await sources.merge(base, head)
  return merged !== undefined && (await sources.changedFiles(merged, commit)).length === 0
}
