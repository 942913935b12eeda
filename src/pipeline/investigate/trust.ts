import type { Trust } from '../../model/egress.js'
import { optional } from '../../model/errors.js'
import { fullName, type Repository } from '../../model/names.js'
import type { JobPlan, PlannedStep } from '../../model/plan.js'
import type { Run } from '../../model/run.js'
import type { Commit, Sources } from '../../model/source.js'
import type { Context } from '../context.js'
import type { Commits } from '../triage/commits.js'
import { checkouts } from '../triage/planning.js'

/** These run on the repository's own commit, yet exist to fetch a stranger's code or artifacts by themselves. */
const EVENTS_THAT_RELAY = ['workflow_run', 'issue_comment', 'issues', 'repository_dispatch']

/** Code counts as a fork's unless it is shown to come from the repository's own branches or tags. */
export async function trustOf(
  run: Run,
  commits: Commits,
  plan: JobPlan,
  { settings, sources }: Context,
): Promise<Trust> {
  // Trust decides on credentials, the Docker socket, and apt in the job's own image. Showing it costs a fetch.
  const isAtStake = settings.credentials.length > 0 || settings['allow-docker-socket'] || plan.container !== undefined
  if (!isAtStake || run.fromFork || EVENTS_THAT_RELAY.includes(run.event)) return 'untrusted'

  const distinct = [...new Set([commits.commit, commits.tested])]
  if (!checkouts(plan).every((step) => staysHome(step, distinct, run, settings['token-repositories'])))
    return 'untrusted'
  const areOwn = await optional(Promise.all(distinct.map((commit) => isOwn(commit, run, sources))))
  return areOwn?.every(Boolean) ? 'trusted' : 'untrusted'
}

/** Whether a checkout gets one of `commits`, or the default branch of a repository that the operator named. */
function staysHome(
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
  // No branch holds a test merge, and only the log names it. So it must be just what its parents merge to.
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: run.repository, revision })
  const [base, head] = await Promise.all(commit.parents.map(fetch))
  if (!base || !head) return false
  if (!(await sources.isOnOwnRef(base)) || !(await sources.isOnOwnRef(head, run.headBranch))) return false
  const merged = await sources.merge(base, head)
  return merged !== undefined && (await sources.changedFiles(merged, commit)).length === 0
}
