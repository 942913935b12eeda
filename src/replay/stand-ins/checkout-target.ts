import { isRefailError } from '../../model/errors.js'
import {
  fullName,
  isSameRepository,
  parseRepository,
  refSchema,
  shaSchema,
  type Repository,
} from '../../model/names.js'
import type { Commit, FetchRequest } from '../../model/source.js'
import type { RunningJob } from '../job.js'
import { obtain, StepError } from '../step-error.js'
import type { Inputs } from '../steps/inputs.js'
import type { StepRun } from '../steps/step-run.js'

/** What a checkout asks for, fetched. */
export interface CheckoutTarget {
  readonly commit: Commit
  /** In full, such as `refs/heads/main`. Empty for a bare commit. */
  readonly ref: string
  readonly history: FetchedHistory
}

export type FetchedHistory = Required<Pick<FetchRequest, 'depth' | 'tags'>>

export async function checkoutTarget({ job, planned }: StepRun, inputs: Inputs): Promise<CheckoutTarget> {
  const { run, commit } = job.request
  const repository = inputs.text('repository') === '' ? run.repository : parseRepository(inputs.text('repository'))
  if (!repository) {
    throw new StepError(`Invalid repository '${inputs.text('repository')}'. Expected format {owner}/{repo}.`)
  }
  const depth = Math.floor(Number(inputs.text('fetch-depth') || '1'))
  const history = { depth: depth > 0 ? depth : 0, tags: inputs.flag('fetch-tags') }
  const fetch = (revision: string): Promise<Commit> =>
    obtain(`${fullName(repository)} at ${revision}`, fetchCommit(job, { repository, revision, ...history }))

  const isOwn = isSameRepository(repository, run.repository)
  const ownRef = typeof job.github.ref === 'string' ? job.github.ref : ''
  const asked = inputs.text('ref')
  if (asked === '' && isOwn) return { commit: await fetch(commit.sha), ref: ownRef, history }
  if (asked === '' || shaSchema.safeParse(asked.toLowerCase()).success) {
    return { commit: await fetch(planned.checkedOutSha ?? (asked.toLowerCase() || 'HEAD')), ref: '', history }
  }
  if (!refSchema.safeParse(asked).success) throw new StepError(`'${asked}' is not a valid git ref.`)

  // The run's own ref has moved on since, so without the log's word it means the commit under replay.
  const isOwnRef = isOwn && (ownRef === asked || ownRef.replace(/^refs\/(?:heads|tags)\//, '') === asked)
  const ref = isOwnRef ? ownRef : await qualified(job, repository, asked)
  return { commit: await fetch(planned.checkedOutSha ?? (isOwnRef ? commit.sha : ref)), ref, history }
}

/** A name is a branch, unless there is only a tag of that name. A branch may well have been deleted since. */
async function qualified({ effects }: RunningJob, repository: Repository, name: string): Promise<string> {
  if (name.startsWith('refs/')) return name
  const exists = (revision: string): Promise<boolean> =>
    effects.sources.fetch({ repository, revision }).then(
      () => true,
      (error: unknown) => {
        if (isRefailError(error, 'input', 'authentication', 'setup')) return false
        throw error
      },
    )
  const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`]
  return !(await exists(branch)) && (await exists(tag)) ? tag : branch
}

async function fetchCommit({ request, effects }: RunningJob, wanted: FetchRequest & FetchedHistory): Promise<Commit> {
  const { commit } = request
  const isAtHand = wanted.revision === commit.sha && wanted.depth === 1 && !wanted.tags
  return isAtHand ? commit : effects.sources.fetch(wanted)
}
