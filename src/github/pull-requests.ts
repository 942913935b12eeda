import { z } from 'zod'
import { fullName, isSameRepository, shaSchema, type Repository } from '../model/names.js'
import type { PullRequest, Run } from '../model/run.js'
import type { Api, ApiCall } from './api.js'
import { failedWith, unless } from './github-error.js'
import { id, listOf, login, optional, repositorySchema, text } from './replies.js'

const branchSchema = z.object({ ref: z.string(), sha: shaSchema, repo: optional(repositorySchema) })

const candidateSchema = z
  .object({
    number: id,
    title: text,
    user: login,
    draft: optional(z.boolean()),
    labels: listOf(z.object({ name: z.string() })),
    head: branchSchema,
    base: branchSchema,
    created_at: text,
    closed_at: text,
  })
  .transform((pull) => ({
    number: pull.number,
    title: pull.title ?? '',
    author: pull.user,
    draft: pull.draft ?? false,
    labels: pull.labels.map(({ name }) => name),
    headRef: pull.head.ref,
    headSha: pull.head.sha,
    baseRef: pull.base.ref,
    baseSha: pull.base.sha,
    origin: { repository: pull.head.repo?.names, openedAt: pull.created_at, closedAt: pull.closed_at },
  }))

type Candidate = z.output<typeof candidateSchema>

function pulls(repository: Repository, path: string, parameters: ApiCall['parameters'], to: string): ApiCall {
  return { route: `GET /repos/{owner}/{repo}/${path}`, repository, parameters, to, needs: 'pull-requests: read' }
}

export function readPullRequest(api: Api, repository: Repository, number: number): Promise<Candidate> {
  const to = `read pull request ${number} in ${fullName(repository)}`
  return api.request(pulls(repository, 'pulls/{number}', { number }, to), candidateSchema)
}

export async function findPullRequest(api: Api, run: Run, hint?: number): Promise<PullRequest | undefined> {
  if (!run.event.startsWith('pull_request')) return undefined
  try {
    const found = (await firstThatFits(api, run, [hint, run.likelyPullRequest])) ?? (await search(api, run))
    return found && withoutOrigin(found)
  } catch (error) {
    if (!failedWith(error, 'forbidden')) throw error
    api.settings.logger.info(error.message)
    return undefined
  }
}

/** Pull requests are read by number first, because it needs only `contents: read`. */
async function firstThatFits(api: Api, run: Run, numbers: (number | undefined)[]): Promise<Candidate | undefined> {
  for (const number of new Set(numbers)) {
    if (number === undefined || !Number.isSafeInteger(number)) continue
    const candidate = await unless(['not-found'], readPullRequest(api, run.repository, number))
    if (candidate && fits(candidate, run)) return candidate
  }
  return undefined
}

/** The API names no pull request on a fork's run, so look by its branch, or by its commit when the fork is gone. */
async function search(api: Api, run: Run): Promise<Candidate | undefined> {
  const { repository, headRepository, headBranch, headSha } = run
  const to = `find the pull request of run ${run.id}`
  const call =
    headRepository && headBranch
      ? pulls(repository, 'pulls', { head: `${headRepository.owner}:${headBranch}`, state: 'all' }, to)
      : pulls(repository, 'commits/{sha}/pulls', { sha: headSha }, to)
  const listed = await unless(['not-found', 'rejected'], api.firstPage(call, z.array(candidateSchema)))
  const fitting = listed?.filter((candidate) => fits(candidate, run)) ?? []
  const open = fitting.filter((candidate) => wasOpen(candidate, run))
  return open.find((candidate) => candidate.headSha === headSha) ?? open[0] ?? fitting[0]
}

/** Both branch and commit or time must match: anyone can reuse a commit, and a branch's name can be reused too. */
function fits(candidate: Candidate, run: Run): boolean {
  return isSameBranch(candidate, run) && (candidate.headSha === run.headSha || wasOpen(candidate, run))
}

export function isSameBranch({ origin, headRef, headSha }: Candidate, run: Run): boolean {
  if (!origin.repository || !run.headRepository) return !origin.repository && headSha === run.headSha
  return headRef === run.headBranch && isSameRepository(origin.repository, run.headRepository)
}

function wasOpen({ origin: { openedAt = '', closedAt = '' } }: Candidate, run: Run): boolean {
  const time = Date.parse(run.createdAt)
  return !(time < Date.parse(openedAt) || time > Date.parse(closedAt))
}

function withoutOrigin(candidate: Candidate): PullRequest {
  const { number, title, author, draft, labels, headRef, headSha, baseRef, baseSha } = candidate
  return { number, title, author, draft, labels, headRef, headSha, baseRef, baseSha }
}
