import { createHash } from 'node:crypto'
import type { Publisher } from '../model/publishing.js'
import { Api } from './api.js'
import { publishCheck } from './checks.js'
import { publishComment } from './comments.js'
import type { GitHubConnection, GitHubOptions } from './connection.js'
import { RETRY_UNANSWERED, retrying } from './retry.js'
import { publishReview, readDiff } from './reviews.js'

export function createPublisher(connection: GitHubConnection, options: GitHubOptions): Publisher {
  const api = new Api(connection, options)
  return {
    check: remembering(api, publishCheck),
    comment: remembering(api, publishComment),
    review: (review) =>
      retrying(api.settings, RETRY_UNANSWERED, () => publishReview(api, review, review.keys.map(keyDigest))),
    diffOf: (repository, pullRequest) => readDiff(api, repository, pullRequest),
  }
}

/**
 * Remembers what each write left on GitHub, so that an update is one request. A write that failed may still have
 * happened, so the try after it reads the current state instead, and adds what is missing.
 */
function remembering<Content extends { readonly key: string }, Posted>(
  api: Api,
  write: (api: Api, content: Content, marker: string, known?: Posted) => Promise<Posted>,
): (content: Content) => Promise<Posted> {
  const postedByKey = new Map<string, Posted>()
  return (content) =>
    retrying(api.settings, RETRY_UNANSWERED, async () => {
      const { key } = content
      const known = postedByKey.get(key)
      postedByKey.delete(key)
      const posted = await write(api, content, keyDigest(key), known)
      postedByKey.set(key, posted)
      return posted
    })
}

/** Marks a check, a comment or a review as refail's. A key has not passed the sanitizer, so only its digest is posted. */
function keyDigest(key: string): string {
  return `refail:${createHash('sha256').update(key).digest('hex').slice(0, 16)}`
}
