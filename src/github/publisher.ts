import type { Publisher } from '../model/publishing.js'
import { Api } from './api.js'
import { publishCheck } from './checks.js'
import { publishComment } from './comments.js'
import type { GitHubConnection } from './connection.js'
import type { GitHubOptions } from './options.js'
import { retrying, UNTIL_ANSWERED } from './patience.js'

/** A write whose reply is lost may have happened. So each try first reads what is there, and adds only the rest. */
export function createPublisher(connection: GitHubConnection, options: GitHubOptions): Publisher {
  const api = new Api(connection, options)
  return {
    check: (check) => retrying(api.settings, UNTIL_ANSWERED, () => publishCheck(api, check)),
    comment: (comment) => retrying(api.settings, UNTIL_ANSWERED, () => publishComment(api, comment)),
  }
}
