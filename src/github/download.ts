import type { Response } from 'undici'
import { isConfidential, type ClientOptions } from './connection.js'
import { noAnswer } from './error-responses.js'
import { GitHubError } from './github-error.js'
import { RETRY_UNANSWERED, retrying } from './retry.js'
import { MAX_REDIRECTS, redirectTarget, type Bytes, type Transport } from './transport.js'

/** The time limit for a whole download. A download that stalls is ended much sooner, by `timeoutMs`. */
const DEADLINE_MS = 10 * 60_000

/** `fileName` is the name that the server suggests for the file, if any. */
export type DownloadReader<T> = (bytes: Bytes, fileName?: string) => Promise<T>

interface Download {
  readonly transport: Transport
  readonly settings: ClientOptions
  /** Completes "Could not ...". */
  readonly to: string
  readonly findLink: () => Promise<URL>
}

/** Streams a file from GitHub's storage into `read`, from the start again if it is cut. No credential is sent. */
export function download<T>(request: Download, read: DownloadReader<T>): Promise<T> {
  // A link lasts a minute, so each try asks for a new one.
  return retrying(request.settings, RETRY_UNANSWERED, async () => follow(request, await request.findLink(), read, 0))
}

async function follow<T>(request: Download, link: URL, read: DownloadReader<T>, hops: number): Promise<T> {
  const failed = `Could not ${request.to}`
  if (!isConfidential(link) || link.username || link.password || hops > MAX_REDIRECTS) {
    throw new GitHubError('bad-reply', `${failed}: GitHub's link to it does not lead to a file over HTTPS.`)
  }
  const lost = (error: unknown): GitHubError => noAnswer(failed, link, error)

  // Only the host is logged, because the rest of a signed link is a credential.
  const started = Date.now()
  const log = (outcome: string): void =>
    request.settings.logger.debug(
      `Download from ${link.host} to ${request.to}: ${outcome} after ${Date.now() - started} ms`,
    )

  return request.transport.exchange(link, { deadlineMs: DEADLINE_MS, lost }, async (response) => {
    log(`HTTP ${response.status} (content length ${response.headers.get('content-length') ?? 'unknown'})`)
    const next = redirectTarget(response)
    if (next) return follow(request, next, read, hops + 1)
    if (response.status === 200) {
      const result = await read(
        bodyOf(response, lost),
        /\bfilename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1],
      )
      log('finished')
      return result
    }
    if (response.status === 404) throw new GitHubError('not-found', `${failed}: GitHub has not stored it.`)
    if (response.status === 410) throw new GitHubError('gone', `${failed}: it has expired or been deleted.`)
    throw new GitHubError('no-answer', `${failed}: ${link.host} kept answering HTTP ${response.status}.`)
  })
}

/** Marks network failures while reading the body, so that they are retried and the caller's own errors are not. */
async function* bodyOf(response: Response, lost: (error: unknown) => Error): Bytes {
  try {
    yield* (response.body ?? []) as Bytes
  } catch (error) {
    throw lost(error)
  }
}
