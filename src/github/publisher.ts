import { createHash } from 'node:crypto'
import type { Publisher } from '../model/publishing.js'
import { Api } from './api.js'
import { publishCheck } from './checks.js'
import { publishComment } from './comments.js'
import type { GitHubConnection, GitHubOptions } from './connection.js'
import { RETRY_UNANSWERED, retrying } from './retry.js'

/** A write whose reply is lost may have happened. So each try reads the current state, and adds what is missing. */
export function createPublisher(connection: GitHubConnection, options: GitHubOptions): Publisher {
  const api = new Api(connection, options)
  return {
    check: (check) => retrying(api.settings, RETRY_UNANSWERED, () => publishCheck(api, check, keyDigest(check.key))),
    comment: (comment) =>
      retrying(api.settings, RETRY_UNANSWERED, () => publishComment(api, comment, keyDigest(comment.key))),
  }
}

/** Marks a check or comment as refail's. A key has not passed the sanitizer, so only its digest is posted. */
function keyDigest(key: string): string {
  return `refail:${createHash('sha256').update(key).digest('hex').slice(0, 16)}`
}
