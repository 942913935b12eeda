import type { Trust } from '../model/egress.js'
import { fullName } from '../model/names.js'
import type { JobPlan, PlannedStep } from '../model/plan.js'
import type { Run } from '../model/run.js'
import type { Commit } from '../model/source.js'
import type { Commits } from './commits.js'
import type { Context } from './context.js'
import { checkouts } from './planning.js'

/** These run on the repository's own commit, yet exist to fetch a stranger's code or artifacts by themselves. */
const EVENTS_THAT_RELAY = ['workflow_run', 'issue_comment', 'issues', 'repository_dispatch']

/** Code counts as a fork's unless it is shown to come from the repository's own branches or tags. */
export async function trustOf(run: Run, { commit, tested }: Commits, plan: JobPlan, context: Context): Promise<Trust> {
  const { settings, sources } = context
  const isAtStake = settings.credentials.length > 0 || settings['allow-docker-socket']
  if (!isAtStake || run.fromFork || EVENTS_THAT_RELAY.includes(run.event)) return 'fork'

  const named = [run.repository, ...settings['token-repositories']].map((each) => fullName(each).toLowerCase())
  const staysHome = ({ step, checkedOutSha }: PlannedStep): boolean => {
    const { repository, ref } = step.kind === 'uses' ? step.with : {}
    if (repository !== undefined && repository.toLowerCase() !== named[0]) {
      return named.includes(repository.toLowerCase()) && ref === undefined
    }
    return ref === undefined || checkedOutSha === tested.sha || checkedOutSha === commit.sha
  }
  if (!checkouts(plan).every(staysHome)) return 'fork'

  const isOwn = async (candidate: Commit): Promise<boolean> => {
    if (candidate.parents[1] !== run.headSha) return sources.isOnOwnRef(candidate, run.headBranch)
    // No branch holds a test merge, and only the log names it. So it must be just what its parents merge to.
    const [base, head] = await Promise.all(
      candidate.parents.map((revision) => sources.fetch({ repository: run.repository, revision })),
    )
    if (!base || !head || !(await sources.isOnOwnRef(base)) || !(await sources.isOnOwnRef(head, run.headBranch)))
      return false
    const merged = await sources.merge(base, head)
    return merged !== undefined && (await sources.changedFiles(merged, candidate)).length === 0
  }
  return (await isOwn(commit)) && (tested === commit || (await isOwn(tested))) ? 'own' : 'fork'
}
