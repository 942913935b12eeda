import type { Response } from 'undici'
import { isConfidential, type ClientOptions } from './connection.js'
import { noAnswer } from './error-responses.js'
import { GitHubError } from './github-error.js'
import { RETRY_UNANSWERED, retrying } from './retry.js'
import { MAX_REDIRECTS, redirectTarget, type Bytes, type Transport } from './transport.js'

/** Ends a download that trickles or never ends. One that falls silent is ended much sooner. */
const DEADLINE_MS = 10 * 60_000

interface Download {
  readonly transport: Transport
  readonly settings: ClientOptions
  /** Completes "Could not ...". */
  readonly to: string
  readonly findLink: () => Promise<URL>
}

/** Streams a file from GitHub's storage into `read`, from the start again if it is cut. No credential is sent. */
export function download<T>(request: Download, read: (bytes: Bytes) => Promise<T>): Promise<T> {
  // A link lasts a minute, so each try asks for a new one.
  return retrying(request.settings, RETRY_UNANSWERED, async () => follow(request, await request.findLink(), read, 0))
}

async function follow<T>(request: Download, link: URL, read: (bytes: Bytes) => Promise<T>, hops: number): Promise<T> {
  const failed = `Could not ${request.to}`
  if (!isConfidential(link) || link.username || link.password || hops > MAX_REDIRECTS) {
    throw new GitHubError('bad-reply', `${failed}: GitHub's link to it does not lead to a file over HTTPS.`)
  }
  const lost = (error: unknown): GitHubError => noAnswer(failed, link, error)

  return request.transport.exchange(link, { deadlineMs: DEADLINE_MS, lost }, (response) => {
    const next = redirectTarget(response)
    if (next) return follow(request, next, read, hops + 1)
    if (response.status === 200) return read(bodyOf(response, lost))
    if (response.status === 404) throw new GitHubError('not-found', `${failed}: GitHub has not stored it.`)
    if (response.status === 410) throw new GitHubError('gone', `${failed}: it has expired or been deleted.`)
    throw new GitHubError('no-answer', `${failed}: ${link.host} kept answering HTTP ${response.status}.`)
  })
}

/** Marks the network's failures, so that they are retried and the reader's own are not. */
async function* bodyOf(response: Response, lost: (error: unknown) => Error): Bytes {
  try {
    yield* (response.body ?? []) as Bytes
  } catch (error) {
    throw lost(error)
  }
}
