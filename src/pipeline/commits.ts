import { optional, RefailError } from '../model/errors.js'
import type { JobLog, LoggedCheckout } from '../model/log.js'
import { fullName, shortSha } from '../model/names.js'
import type { PullRequest, Run } from '../model/run.js'
import type { Commit, Sources } from '../model/source.js'

export interface Commits {
  /** What GitHub ran the workflow from, and called `GITHUB_SHA`. */
  readonly commit: Commit
  /** What the job checked out. */
  readonly tested: Commit
  /** Set when `commit` is a stand-in for one that could not be had. */
  readonly caveat?: string
}

export interface CommitClues {
  readonly run: Run
  readonly log?: JobLog
  readonly pullRequest?: PullRequest
  /** `GITHUB_SHA`, when refail is part of the same run. */
  readonly ownSha?: string
}

const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment']

export function isAboutPullRequest({ event }: Run): boolean {
  return MERGE_EVENTS.includes(event) || event === 'pull_request_target'
}

export async function findCommits(clues: CommitClues, sources: Sources): Promise<Commits> {
  const { run, log } = clues
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: run.repository, revision })
  const found = MERGE_EVENTS.includes(run.event)
    ? await testMerge(clues, fetch, sources)
    : await eventCommit(clues, fetch)

  const [checkout] = checkoutsOf(run, log)
  const hasOwnRef = checkout && log?.steps[checkout.step]?.with.ref !== undefined
  return { ...found, tested: hasOwnRef && checkout.sha !== found.commit.sha ? await fetch(checkout.sha) : found.commit }
}

type Fetch = (revision: string) => Promise<Commit>
type Found = Omit<Commits, 'tested'>

/** The job's checkouts of the run's own code, a fork's head included. */
function checkoutsOf(run: Run, log: JobLog | undefined): LoggedCheckout[] {
  const names = [run.repository, run.headRepository ?? run.repository].map((each) => fullName(each).toLowerCase())
  return (log?.facts.checkouts ?? []).filter(
    ({ repository }) => !repository || names.includes(repository.toLowerCase()),
  )
}

/** Where the run itself names its commit. A called workflow of the same repository is read at it. */
function namedShas({ run, log, ownSha }: CommitClues): string[] {
  const plainCheckouts = checkoutsOf(run, log).filter(({ step, merge }) => merge ?? !log?.steps[step]?.with.ref)
  const called = run.referencedWorkflows.filter(({ path }) => path.startsWith(`${fullName(run.repository)}/`))
  return [...new Set([ownSha, plainCheckouts[0]?.sha, called[0]?.sha].filter((sha) => sha !== undefined))]
}

async function eventCommit(clues: CommitClues, fetch: Fetch): Promise<Found> {
  if (clues.run.event !== 'pull_request_target') return { commit: await fetch(clues.run.headSha) }
  // This event runs the default branch's workflow, whatever the run's head is.
  const [sha] = namedShas(clues)
  if (sha !== undefined) return { commit: await fetch(sha) }
  const caveat = "The run does not say which commit its workflow came from, so the default branch's tip stands in."
  return { commit: await fetch('HEAD'), caveat }
}

async function testMerge(clues: CommitClues, fetch: Fetch, sources: Sources): Promise<Found> {
  const { run, log, pullRequest } = clues
  // A log can be forged, but not into a merge of some other head.
  const mergeAt = async (revision: string): Promise<Commit | undefined> => {
    const commit = await optional(fetch(revision))
    return commit?.parents.length === 2 && commit.parents[1] === run.headSha ? commit : undefined
  }
  for (const sha of namedShas(clues)) {
    const commit = await mergeAt(sha)
    if (commit) return { commit }
  }

  const head = await fetch(run.headSha)
  const loggedBase = checkoutsOf(run, log).find(({ merge }) => merge?.head === run.headSha)?.merge?.base
  if (loggedBase !== undefined) {
    const commit = await sources.merge(await fetch(loggedBase), head)
    if (!commit)
      throw new RefailError('setup', 'The test merge is gone from GitHub, and its parents do not merge here.')
    return { commit, caveat: `The test merge is gone from GitHub, so ${shortSha(head.sha)} was merged again.` }
  }

  const current = pullRequest && (await mergeAt(`refs/pull/${pullRequest.number}/merge`))
  const standIn = current ? "the pull request's current one" : "the pull request's head"
  return { commit: current ?? head, caveat: `The run does not name its test merge, so ${standIn} stands in.` }
}
