import { RefailError } from '../model/errors.js'
import { fullName, type Repository } from '../model/names.js'
import type { RunReference } from '../model/run.js'
import { idSchema } from './quantities.js'
import { namesHost, repositoryInPath } from './repository-address.js'

/** The run, job or pull request that an id or URL refers to. */
export type RunAddress =
  | { readonly kind: 'run'; readonly reference: RunReference }
  | { readonly kind: 'job'; readonly repository: Repository; readonly jobId: number }
  | { readonly kind: 'pull-request'; readonly repository: Repository; readonly number: number }

const RUN_PATH = /^actions\/runs\/(?<run>\d+)(?:\/attempts\/(?<attempt>\d+))?(?:\/jobs?\/(?<job>\d+))?(?:\/|$)/
/** A check's "Details" link and the API name a job without its run. A job's check run has the job's id. */
const JOB_PATH = /^(?:runs|check-runs|actions\/jobs)\/(\d+)(?:\/|$)/
const PULL_REQUEST_PATH = /^pulls?\/(\d+)(?:\/|$)/
const PULL_REQUEST_SHORTHAND = /^([\w.-]+\/[\w.-]+)?#(\d+)$/
/** The brackets, quotes and punctuation around an address that was copied from a sentence or a chat. */
const WRAPPING = /^[<("'`]{1,4}|[>)"'`.,;]{1,4}$/g

/** Whether the text is meant as an address, valid or not, and not as a file name. */
export function looksLikeAddress(pasted: string): boolean {
  const text = unwrapped(pasted)
  return (
    /^\d+$|^https?:\/\/|\/(?:actions\/runs|pull)\/\d|\/runs\/\d+(?:[?#]|$)/.test(text) ||
    PULL_REQUEST_SHORTHAND.test(text)
  )
}

/** Whether the address is only a number, and so does not name its repository. */
export function needsRepository(pasted: string): boolean {
  return /^#?\d+$/.test(unwrapped(pasted))
}

export function parseRunAddress(pasted: string, context: { serverUrl: string; repository?: Repository }): RunAddress {
  const text = unwrapped(pasted)
  const runId = idOf(text)
  const [, name, digits] = PULL_REQUEST_SHORTHAND.exec(text) ?? []
  const number = idOf(digits)
  const repository = name === undefined ? context.repository : repositoryInPath(name)
  if (repository && runId) return { kind: 'run', reference: { repository, runId } }
  if (repository && number) return { kind: 'pull-request', repository, number }
  if (!runId && !number) return parseUrl(text, new URL(context.serverUrl))
  const subject = runId ? `run ${runId}` : `pull request ${text}`
  throw new RefailError('input', `Which repository is ${subject} in? Give its URL, or set repository.`)
}

function unwrapped(pasted: string): string {
  return pasted.trim().replace(WRAPPING, '')
}

function parseUrl(text: string, server: URL): RunAddress {
  const isServer = (host = ''): boolean => [server.host, `www.${server.host}`, `api.${server.host}`].includes(host)
  const hasOnlyHost = isServer(text.split('/', 1)[0]?.toLowerCase())
  const url = URL.parse(hasOnlyHost ? `${server.protocol}//${text}` : text, namesHost(text) ? undefined : server.origin)
  if (url && (url.username || url.password)) {
    throw new RefailError('input', "The run's URL holds credentials. Remove them, and pass the token separately.")
  }
  if (url?.host && !isServer(url.host)) {
    throw new RefailError(
      'input',
      `The run is on ${url.host}, but refail is set to use ${server.host}. ` +
        'For another GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.',
    )
  }
  const address = url && addressIn(url)
  if (address) return address
  const repository = url && /^\/[^/]+\/[^/]+(?:\/actions)?\/?$/.test(url.pathname) && repositoryInPath(url.pathname)
  if (repository && namesHost(text)) {
    const runs = `${server.origin}/${fullName(repository)}/actions`
    throw new RefailError(
      'input',
      `"${text}" is a repository, and a run is needed. Copy a failed run's URL from ${runs}.`,
    )
  }
  throw new RefailError(
    'input',
    `"${text}" is not a run's id, nor the URL of a run, a job or a pull request, ` +
      `such as ${server.origin}/OWNER/REPO/actions/runs/123.`,
  )
}

function addressIn(url: URL): RunAddress | undefined {
  // `repos` is a reserved account name, so only API URLs start with it.
  const segments = url.pathname
    .replace(/^(?:\/api\/v3)?\/repos(?=\/)/, '')
    .split('/')
    .slice(1)
  const repository = repositoryInPath(segments.join('/'))
  if (!repository) return undefined
  const path = segments.slice(2).join('/')

  const { run, attempt, job } = RUN_PATH.exec(path)?.groups ?? {}
  const runId = idOf(run)
  if (runId) return { kind: 'run', reference: { repository, runId, attempt: idOf(attempt), jobId: idOf(job) } }

  const jobId = idOf(JOB_PATH.exec(path)?.[1])
  if (jobId) return { kind: 'job', repository, jobId }

  const number = idOf(PULL_REQUEST_PATH.exec(path)?.[1])
  return number ? { kind: 'pull-request', repository, number } : undefined
}

function idOf(text: string | undefined): number | undefined {
  return idSchema.safeParse(text).data
}
