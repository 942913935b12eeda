import { optional, RefailError } from '../../model/errors.js'
import type { JobLog, LoggedCheckout } from '../../model/log.js'
import { fullName, shortSha, type Repository } from '../../model/names.js'
import { checkoutSteps, type JobPlan } from '../../model/plan.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Commit, Sources } from '../../model/source.js'
import type { ExpressionReference } from '../../model/workflow.js'
import { matchesMasked } from '../../text/mask.js'
import type { Context } from '../context.js'

export interface RunCommits {
  /** The commit that GitHub ran the workflow from: `GITHUB_SHA`. */
  readonly commit: Commit
  /** The commit that the job checked out. */
  readonly tested: Commit
  /** Set when `commit` is a substitute for one that could not be fetched. */
  readonly caveat?: string
}

export interface CommitEvidence {
  readonly run: Run
  readonly log?: JobLog
  readonly pullRequest?: PullRequest
  /** `GITHUB_SHA`, when refail is part of the same run. */
  readonly ownSha?: string
}

type WorkflowCommit = Omit<RunCommits, 'tested'>

const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment']
const PULL_REQUEST_HEAD = [
  'github.head_ref',
  'github.event.pull_request.head.sha',
  'github.event.pull_request.head.ref',
]

export function isAboutPullRequest({ event }: Run): boolean {
  return MERGE_EVENTS.includes(event) || event === 'pull_request_target'
}

/**
 * Gets the run's head while its logs are read. A pull request's test merge is known only from those logs, but downloads
 * faster when its head is there already.
 */
export async function prefetchCommit(run: Run, context: Pick<Context, 'sources' | 'logger'>): Promise<void> {
  // Planning fetches the commit again, and reports a failure.
  await optional(context.sources.borrow(run.repository, [run.headSha]), ({ message }) => context.logger.debug(message))
  if (!isAboutPullRequest(run)) await tryFetch(run, run.headSha, context)
}

export async function findCommit(
  evidence: CommitEvidence,
  context: Pick<Context, 'sources' | 'logger'>,
): Promise<WorkflowCommit> {
  const { run } = evidence
  const { sources } = context
  if (MERGE_EVENTS.includes(run.event)) return testMerge(evidence, context)
  if (run.event !== 'pull_request_target') return { commit: await fetchFrom(run, run.headSha, sources) }

  // This event runs the default branch's workflow, whatever the run's head is.
  const [sha] = namedShas(evidence)
  if (sha !== undefined) return { commit: await fetchFrom(run, sha, sources) }
  const caveat = "The run does not say which commit its workflow came from, so the default branch's tip stands in."
  return { commit: await fetchFrom(run, 'HEAD', sources), caveat }
}

/** The workflow's own commit, unless the job's checkout asked for another. */
export async function findTested(
  { run, log, commit, plan }: Pick<CommitEvidence, 'run' | 'log'> & { commit: Commit; plan?: JobPlan },
  sources: Sources,
): Promise<Commit> {
  const [logged] = checkoutsOf(run, log)
  if (!logged) {
    const wantsHead = isAboutPullRequest(run) && plan && checkoutSteps(plan)[0]?.references.some(isRefOfHead)
    return wantsHead ? fetchFrom(run, run.headSha, sources) : commit
  }
  return isDefaultCheckout(logged, run, log) ? commit : fetchFrom(run, logged.sha, sources)
}

function isRefOfHead(reference: ExpressionReference): boolean {
  return (
    reference.field === 'with.ref' &&
    reference.kind === 'context' &&
    PULL_REQUEST_HEAD.includes(reference.path.join('.').toLowerCase())
  )
}

function tryFetch(
  run: Run,
  revision: string,
  { sources, logger }: Pick<Context, 'sources' | 'logger'>,
): Promise<Commit | undefined> {
  return optional(fetchFrom(run, revision, sources), ({ message }) => logger.debug(message))
}

function fetchFrom({ repository }: Run, revision: string, sources: Sources): Promise<Commit> {
  return sources.fetch({ repository, revision })
}

function isOf(repository: Repository | undefined, checkout: LoggedCheckout): boolean {
  // The runner masks an owner's name that is also a secret's value, such as a registry's user name.
  const logged = checkout.repository?.toLowerCase()
  return !logged || (repository !== undefined && matchesMasked(logged, fullName(repository).toLowerCase()))
}

/** The job's checkouts of the run's own code, a fork's head included. */
function checkoutsOf(run: Run, log: JobLog | undefined): LoggedCheckout[] {
  return (log?.facts.checkouts ?? []).filter((each) => isOf(run.repository, each) || isOf(run.headRepository, each))
}

/** Whether the checkout took `GITHUB_SHA`, as it does by default. */
function isDefaultCheckout(checkout: LoggedCheckout, run: Run, log: JobLog | undefined): boolean {
  const isTestMerge = MERGE_EVENTS.includes(run.event) && checkout.merge?.head === run.headSha
  return isTestMerge || (isOf(run.repository, checkout) && !log?.steps[checkout.step]?.with.ref)
}

export function defaultCheckoutOf(run: Run, log: JobLog | undefined): LoggedCheckout | undefined {
  return checkoutsOf(run, log).find((each) => isDefaultCheckout(each, run, log))
}

/** The SHAs that the run itself gives for its commit. A workflow that is called by its `./` path is listed under that commit. */
function namedShas({ run, log, ownSha }: CommitEvidence): string[] {
  const checkout = defaultCheckoutOf(run, log)
  const called = run.referencedWorkflows.find(
    ({ path, sha }) => path.startsWith(`${fullName(run.repository)}/`) && path.endsWith(`@${sha}`),
  )
  return [...new Set([ownSha, checkout?.sha, called?.sha].filter((sha) => sha !== undefined))]
}

async function testMerge(
  evidence: CommitEvidence,
  context: Pick<Context, 'sources' | 'logger'>,
): Promise<WorkflowCommit> {
  const { run, log, pullRequest } = evidence
  const { sources } = context
  // A log can be forged, so only a merge of the run's own head is accepted.
  const mergeAt = async (revision: string): Promise<Commit | undefined> => {
    const commit = await tryFetch(run, revision, context)
    return commit?.parents.length === 2 && commit.parents[1] === run.headSha ? commit : undefined
  }
  for (const sha of namedShas(evidence)) {
    const commit = await mergeAt(sha)
    if (commit) return { commit }
  }

  // Once a pull request is merged, its runs test the commit that it became on the base branch.
  const landed = run.ref === undefined ? undefined : defaultCheckoutOf(run, log)?.sha
  const commit = landed && (await tryFetch(run, landed, context))
  if (commit && (await sources.isOnOwnRef(commit, run.ref))) return { commit }

  const head = await fetchFrom(run, run.headSha, sources)
  const loggedBase = checkoutsOf(run, log).find(({ merge }) => merge?.head === run.headSha)?.merge?.base
  if (loggedBase !== undefined) {
    const merged = await sources.merge(await fetchFrom(run, loggedBase, sources), head)
    if (merged)
      return {
        commit: merged,
        caveat: `The test merge is gone from GitHub, so ${shortSha(head.sha)} was merged again.`,
      }
    throw new RefailError('setup', 'The test merge is gone from GitHub, and its parents do not merge here.')
  }

  const current = pullRequest && (await mergeAt(`refs/pull/${pullRequest.number}/merge`))
  const standIn = current ? "the pull request's current one" : "the pull request's head"
  return { commit: current ?? head, caveat: `The run does not name its test merge, so ${standIn} stands in.` }
}
