import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { connectionFrom } from '../github/connection.js'
import { RefailError } from '../model/errors.js'
import { fullName, isSameRepository, parseRepository, type Repository } from '../model/names.js'
import type { RunReader, RunReference } from '../model/run.js'
import { SAVED_DEPTH } from '../model/saved-run.js'
import type { Sources } from '../model/source.js'
import { needsRepository, parseRunAddress } from '../settings/run-address.js'
import { findClone, type LocalClone } from '../source/local-clone.js'
import { expectBundle } from '../source/saved-sources.js'
import { openSavedRun } from '../store/saved-run.js'
import { count } from '../text/count.js'
import type { Wiring } from '../wiring/context.js'
import { referenceOf } from '../wiring/reference.js'
import { say, type Invocation } from './invocation.js'
import { connect } from './token.js'

/** A run, and where its records and its code come from. */
export interface FoundRun extends Pick<Wiring, 'connection' | 'runs' | 'bundles' | 'findClone' | 'addLocalCommits'> {
  readonly reference: RunReference
  /** The folder of a saved run. It is undefined for a run on GitHub. */
  readonly folder?: string
}

const GIVE_A_RUN = "Give a run's URL, its id, or a saved run's folder. See refail --help."

/** Finds the run that the user named. The default is the latest failed run of the branch that is checked out. */
export function findRun(run: string | undefined, invocation: Invocation, signal: AbortSignal): Promise<FoundRun> {
  if (run === undefined) return onGitHub(run, invocation, signal)
  const kind = kindOfPath(run)
  if (kind === 'file') {
    const advice = 'Unpack an artifact first. For a log, use `refail explain`.'
    throw new RefailError('input', `${run} is a file, and a saved run is a folder. ${advice}`)
  }
  return kind === 'folder' ? inFolder(run, invocation, signal) : onGitHub(run, invocation, signal)
}

export function cloneOf({ cwd, env, logger }: Invocation): Promise<LocalClone | undefined> {
  return findClone(cwd, connectionFrom(env).serverUrl, logger)
}

/** The repositories to assume when the user names only a run's id or no run, most likely first. */
export function defaultRepositories(
  clone: LocalClone | undefined,
  { settings, env }: Invocation,
): readonly Repository[] {
  const named = settings.repository ?? parseRepository(env.GITHUB_REPOSITORY ?? '')
  return named ? [named] : (clone?.repositories ?? [])
}

function kindOfPath(path: string): 'file' | 'folder' | undefined {
  if (!existsSync(path)) return undefined
  return statSync(path).isDirectory() ? 'folder' : 'file'
}

async function inFolder(folder: string, invocation: Invocation, signal: AbortSignal): Promise<FoundRun> {
  const { run, runs, sources, commits, jobsLeftOut } = await openSavedRun(folder)
  const { env, settings } = invocation
  const { repository, attempt } = run
  if ((settings.attempt ?? attempt) !== attempt) {
    throw new RefailError('input', `${folder} holds only attempt ${attempt} of the run.`)
  }
  if (jobsLeftOut > 0) say(`Warning: this saved run leaves out ${count(jobsLeftOut, 'failed job')}.`, invocation)

  const hasCode = sources.some((source) => isSameRepository(source.repository, repository))
  const needsGitHub = !hasCode || settings.check === true || settings.comment || settings.suggest
  const addLocalCommits = async (mirrors: Sources): Promise<void> => {
    const place = { folder: mirrors.folder, signal, logger: invocation.logger }
    for (const source of sources) await expectBundle(source, place)
    await mirrors.borrow(repository, commits, SAVED_DEPTH)
  }
  return {
    reference: { repository, runId: run.id },
    folder: resolve(folder),
    connection: needsGitHub ? await connect(invocation) : connectionFrom(env, settings.token),
    runs,
    bundles: Object.fromEntries(sources.map((source) => [fullName(source.repository), source.bundle])),
    findClone: hasCode ? undefined : () => cloneOf(invocation),
    addLocalCommits,
  }
}

async function onGitHub(run: string | undefined, invocation: Invocation, signal: AbortSignal): Promise<FoundRun> {
  const { env, settings } = invocation
  const { serverUrl } = connectionFrom(env)
  const clone = run === undefined || needsRepository(run) ? await cloneOf(invocation) : undefined
  const repositories = defaultRepositories(clone, invocation)
  const address = run === undefined ? undefined : parseRunAddress(run, { serverUrl, repository: repositories[0] })
  const locate = address
    ? (runs: RunReader) => referenceOf(address, settings, runs)
    : latestOfBranch(clone, repositories, invocation)

  const [connection, { readerFor }] = await Promise.all([connect(invocation), import('./reader.js')])
  const runs = readerFor(connection, invocation, signal)
  return { reference: await locate(runs), connection, runs, findClone: async () => clone ?? cloneOf(invocation) }
}

/** Returns the search for the branch's latest failed run. Without a branch it throws before GitHub or gh is called. */
function latestOfBranch(
  clone: LocalClone | undefined,
  repositories: readonly Repository[],
  invocation: Invocation,
): (runs: RunReader) => Promise<RunReference> {
  if (!clone) throw new RefailError('input', `No run was given, and this folder is not in a clone. ${GIVE_A_RUN}`)
  const { search } = clone
  if (!search)
    throw new RefailError('input', `No run was given, and this clone has no branch checked out. ${GIVE_A_RUN}`)
  if (repositories.length === 0) {
    const { host } = new URL(connectionFrom(invocation.env).serverUrl)
    const advice = 'Name the repository with --repository, or set GITHUB_SERVER_URL for another GitHub.'
    throw new RefailError('input', `This clone has no remote on ${host}. ${advice}`)
  }
  const subject = 'branch' in search ? `branch ${search.branch}` : `pull request ${search.pullRequest}`

  return async (runs) => {
    for (const repository of repositories) {
      const found = await runs.latestFailedRun?.(repository, search)
      if (!found) continue
      say(`The latest failed run of ${subject} in ${fullName(repository)} is ${found.runId}.`, invocation)
      return { ...found, attempt: invocation.settings.attempt ?? found.attempt }
    }
    const searched = repositories.map(fullName).join(' or ')
    const advice = "For a pull request from a fork, give the pull request's URL."
    throw new RefailError('nothing-failed', `No run of ${subject} has failed in ${searched}. ${advice}`)
  }
}
