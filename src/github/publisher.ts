import type { Publisher } from '../model/publishing.js'
import { Api } from './api.js'
import { publishCheck } from './checks.js'
import { publishComment } from './comments.js'
import type { GitHubConnection, GitHubOptions } from './connection.js'
import { RETRY_UNANSWERED, retrying } from './retry.js'

/** A write whose reply is lost may have happened. So each try first reads what is there, and adds only the rest. */
export function createPublisher(connection: GitHubConnection, options: GitHubOptions): Publisher {
  const api = new Api(connection, options)
  return {
    check: (check) => retrying(api.settings, RETRY_UNANSWERED, () => publishCheck(api, check)),
    comment: (comment) => retrying(api.settings, RETRY_UNANSWERED, () => publishComment(api, comment)),
  }
}
