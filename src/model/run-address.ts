import { RefailError } from './errors.js'
import { parseRepository, type Repository } from './names.js'
import { idSchema } from './quantities.js'
import type { RunReference } from './run.js'

/** What a pasted id or URL points at. */
export type RunAddress =
  | { readonly kind: 'run'; readonly reference: RunReference }
  | { readonly kind: 'pull-request'; readonly repository: Repository; readonly number: number }

const RUN_PATH = /^actions\/runs\/(?<run>\d+)(?:\/attempts\/(?<attempt>\d+))?(?:\/job\/(?<job>\d+))?(?:\/|$)/
const PULL_REQUEST_PATH = /^pull\/(\d+)(?:\/|$)/

export function parseRunAddress(text: string, context: { serverUrl: string; repository?: Repository }): RunAddress {
  const runId = idOf(text)
  if (runId === undefined) return parseUrl(text, new URL(context.serverUrl))
  if (context.repository) return { kind: 'run', reference: { repository: context.repository, runId } }
  throw new RefailError('input', `Which repository is run ${runId} in? Give the run's URL, or set repository.`)
}

function parseUrl(text: string, server: URL): RunAddress {
  const url = URL.parse(text.startsWith(`${server.host}/`) ? `${server.protocol}//${text}` : text)
  if (url && (url.username || url.password)) {
    throw new RefailError('input', "The run's URL holds credentials. Leave them out, and pass the token by itself.")
  }
  if (url?.host && url.host.replace(/^www\./, '') !== server.host) {
    throw new RefailError(
      'input',
      `The run is on ${url.host}, but refail is set to use ${server.host}. ` +
        'For another GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.',
    )
  }
  const address = url && addressIn(url)
  if (address) return address
  throw new RefailError(
    'input',
    `"${text}" is not a run's id, nor the URL of a run, a job or a pull request, ` +
      `such as ${server.origin}/OWNER/REPO/actions/runs/123.`,
  )
}

function addressIn(url: URL): RunAddress | undefined {
  const segments = url.pathname.split('/').slice(1)
  const repository = parseRepository(segments.slice(0, 2).join('/'))
  if (!repository) return undefined
  const path = segments.slice(2).join('/')

  const { run, attempt, job } = RUN_PATH.exec(path)?.groups ?? {}
  const runId = idOf(run)
  if (runId) return { kind: 'run', reference: { repository, runId, attempt: idOf(attempt), jobId: idOf(job) } }

  const number = idOf(PULL_REQUEST_PATH.exec(path)?.[1])
  return number ? { kind: 'pull-request', repository, number } : undefined
}

function idOf(text: string | undefined): number | undefined {
  return idSchema.safeParse(text).data
}
