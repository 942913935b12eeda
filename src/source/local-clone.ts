import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Logger } from '../model/logger.js'
import type { Repository } from '../model/names.js'
import type { RunSearch } from '../model/run.js'
import { repositoryAt } from '../settings/repository-address.js'
import { Git } from './git.js'

const TIMEOUT_MS = 60_000
const USUAL_REMOTES = ['origin', 'upstream']

/** The user's own clone. Its settings can name programs to run, so git is never run on its working tree. */
export interface LocalClone {
  /** The top of the working tree. */
  readonly root: string
  readonly git: Git
  /** The repositories that its remotes name on the configured GitHub, the branch's own first. */
  readonly repositories: readonly Repository[]
  /** The branch or pull request by which to find this branch's runs. A detached head has none. */
  readonly search?: RunSearch
}

/** The clone that `folder` lies in, if any. */
export async function findClone(folder: string, serverUrl: string, logger: Logger): Promise<LocalClone | undefined> {
  const root = rootOf(resolve(folder))
  if (root === undefined) return undefined
  const git = new Git(join(root, '.git'), { home: tmpdir(), timeoutMs: TIMEOUT_MS, logger })
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const { ok, stdout } = await git.run(args)
    return ok ? stdout.toString().trim() : undefined
  }
  const [ref, listing = ''] = await Promise.all([
    ask('symbolic-ref', '--quiet', 'HEAD'),
    ask('config', '-z', '--get-regexp', String.raw`^(remote\..*\.url|branch\..*\.(remote|merge))$`),
  ])
  const settings = new Map(listing.split('\0').map((entry) => entry.split('\n', 2) as [string, string | undefined]))
  const branch = ref?.replace(/^refs\/heads\//, '')
  const ofBranch = (key: string): string | undefined => settings.get(`branch.${branch ?? ''}.${key}`)

  const likeliest = [ofBranch('remote') ?? [], USUAL_REMOTES].flat().map((name) => `remote.${name}.url`)
  const keys = new Set([...likeliest, ...[...settings.keys()].filter((key) => key.startsWith('remote.'))])
  const repositories = [...keys].flatMap((key) => repositoryAt(settings.get(key) ?? '', new URL(serverUrl)) ?? [])
  return {
    root,
    git,
    repositories,
    search: branch === undefined ? undefined : searchFor(branch, ofBranch('merge')),
  }
}

function rootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : rootOf(dirname(folder))
}

/** `gh pr checkout` tracks a fork's pull request by its ref. Any other upstream may be only the branch's base. */
function searchFor(branch: string, upstream = ''): RunSearch {
  const number = /^refs\/pull\/(\d{1,15})\/head$/.exec(upstream)?.[1]
  return number === undefined ? { branch } : { pullRequest: Number(number) }
}
