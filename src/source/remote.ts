import { setTimeout as sleep } from 'node:timers/promises'
import { RefailError } from '../model/errors.js'
import { fullName, type Repository } from '../model/names.js'
import type { RemoteRefs } from '../model/source.js'
import type { GitAccess } from './git-environment.js'
import { errorSummary, type Git } from './git.js'

const RETRIES = 2
const UNKNOWN_REVISION = /couldn't find remote ref|not our ref|unadvertised object/
const REFUSED = /could not read Username|Authentication failed|returned error: 40[13]/
const UNKNOWN_REPOSITORY = /repository '[^']*' not found/
const REDIRECTED = /returned error: 30\d/

export const BRANCHES = '+refs/heads/*:refs/heads/*'
export const TAGS = '+refs/tags/*:refs/tags/*'
/** The options with which a fetch prints nothing, and brings only what is asked for. */
export const FETCH_OPTIONS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head']

/** Where a repository's commits come from. */
export class Remote {
  private constructor(
    readonly repository: Repository,
    private readonly address: string,
    private readonly access: GitAccess,
  ) {}

  static onServer(repository: Repository, serverUrl: string, token?: string): Remote {
    const url = `${serverUrl}/${fullName(repository)}.git`
    const protocol = new URL(url).protocol === 'http:' ? 'http' : 'https'
    return new Remote(repository, url, { protocol, credential: token ? { url, token } : undefined })
  }

  static inBundle(repository: Repository, path: string): Remote {
    return new Remote(repository, path, { protocol: 'file' })
  }

  get bundle(): string | undefined {
    return this.access.protocol === 'file' ? this.address : undefined
  }

  /** `what` names the things fetched, for a failure's message. */
  async fetch(git: Git, what: string, options: readonly string[], refspecs: readonly string[]): Promise<void> {
    await this.run(git, what, ['fetch', ...FETCH_OPTIONS, ...options, '--', this.address, ...refspecs])
  }

  /** The commits at the tips of the branches and tags, by full ref. */
  async ownRefs(git: Git): Promise<Map<string, string>> {
    const output = await this.run(git, 'the branches and tags', ['ls-remote', '--heads', '--tags', '--', this.address])
    const lines = output
      .split('\n')
      .filter((line) => /^\w+\trefs\/(?:heads|tags)\//.test(line))
      .map((line) => line.split('\t'))
    // An annotated tag is followed by the commit that it points at, which then takes its place.
    return new Map(lines.map(([sha = '', ref = '']) => [ref.replace(/\^\{\}$/, ''), sha]))
  }

  async lookUpRefs(git: Git, name: string): Promise<RemoteRefs> {
    const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`]
    const output = await this.run(git, 'the default branch', [
      'ls-remote',
      '--symref',
      '--',
      this.address,
      'HEAD',
      branch,
      tag,
    ])
    const has = (ref: string): boolean => output.includes(`\t${ref}\n`)
    return { defaultBranch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(output)?.[1], isOnlyTag: has(tag) && !has(branch) }
  }

  private async run(git: Git, what: string, args: readonly string[]): Promise<string> {
    for (let retry = 0; ; retry++) {
      const { ok, stdout, stderr } = await git.run(args, { access: this.access })
      if (ok) return stdout.toString()
      const failed = `Could not fetch ${what} from ${fullName(this.repository)}`
      const permanent = this.permanentFailure(failed, stderr)
      if (permanent) throw permanent
      if (retry === RETRIES) throw new RefailError('setup', `${failed}: ${errorSummary(stderr)}`)
      await sleep(2 ** retry * 500)
    }
  }

  private permanentFailure(failed: string, stderr: string): RefailError | undefined {
    if (this.bundle) return new RefailError('input', `${failed}: its bundle is damaged (${errorSummary(stderr)}).`)
    if (UNKNOWN_REVISION.test(stderr))
      return new RefailError('input', `${failed}: it does not exist, or has been deleted.`)
    if (UNKNOWN_REPOSITORY.test(stderr)) {
      return new RefailError('input', `${failed}: the repository does not exist, or the token cannot see it.`)
    }
    if (REDIRECTED.test(stderr)) {
      return new RefailError(
        'setup',
        `${failed}: it has moved, and refail does not send the token after a redirect. Use its new name.`,
      )
    }
    if (!REFUSED.test(stderr)) return undefined
    const problem = this.access.credential
      ? 'the token was refused. It must be valid and have the `contents: read` permission'
      : 'the repository is private or does not exist, and refail has no token that it may use for it'
    return new RefailError('authentication', `${failed}: ${problem}.`)
  }
}
