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
import { fetchOrFailStep, StepError } from '../step-error.js'
import type { Inputs } from '../steps/inputs.js'
import type { StepRun } from '../steps/step-run.js'

/** The fetched commit that a checkout step asks for. */
export interface CheckoutTarget {
  readonly commit: Commit
  /** The full ref, such as `refs/heads/main`. It is empty for a checkout by SHA. */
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
    fetchOrFailStep(`${fullName(repository)} at ${revision}`, fetchCommit(job, { repository, revision, ...history }))

  const isOwn = isSameRepository(repository, run.repository)
  const ownRef = typeof job.github.ref === 'string' ? job.github.ref : ''
  const asked = inputs.text('ref')
  if (asked === '' && isOwn) return { commit: await fetch(commit.sha), ref: ownRef, history }
  if (asked === '' || shaSchema.safeParse(asked.toLowerCase()).success) {
    return { commit: await fetch(planned.checkedOutSha ?? (asked.toLowerCase() || 'HEAD')), ref: '', history }
  }
  if (!refSchema.safeParse(asked).success) throw new StepError(`'${asked}' is not a valid git ref.`)

  // The run's own ref may have moved since. Unless the log gives a SHA, it means the commit that is being replayed.
  const isOwnRef = isOwn && (ownRef === asked || ownRef.replace(/^refs\/(?:heads|tags)\//, '') === asked)
  const ref = isOwnRef ? ownRef : await qualified(job, repository, asked)
  return { commit: await fetch(planned.checkedOutSha ?? (isOwnRef ? commit.sha : ref)), ref, history }
}

/**
 * Expands a short name to a full ref. It is a tag only if just the tag exists, since a branch may have been deleted.
 */
async function qualified({ effects }: RunningJob, repository: Repository, name: string): Promise<string> {
  if (name.startsWith('refs/')) return name
  const exists = (revision: string): Promise<boolean> =>
    effects.sources.fetch({ repository, revision }).then(
      () => true,
      (error: unknown) => {
        if (!isRefailError(error, 'input', 'authentication', 'setup')) throw error
        effects.logger.debug(`${revision} of ${fullName(repository)} is taken not to exist: ${error.message}`)
        return false
      },
    )
  const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`]
  return !(await exists(branch)) && (await exists(tag)) ? tag : branch
}

async function fetchCommit({ request, effects }: RunningJob, wanted: FetchRequest & FetchedHistory): Promise<Commit> {
  const { commit } = request
  const isFetched = wanted.revision === commit.sha && wanted.depth === 1 && !wanted.tags
  return isFetched ? commit : effects.sources.fetch(wanted)
}
