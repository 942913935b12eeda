import type { Comment } from '../model/publishing.js'
import { clip } from '../text/clip.js'
import type { Api, ApiCall } from './api.js'
import { unless } from './github-error.js'
import { findOwnPost, postSchema, type Post } from './own-posts.js'

const MAX_BODY_BYTES = 65_535

/** Creates the comment, or updates the one that is marked with `keyDigest`. That is looked up, unless it is `known`. */
export async function publishComment(api: Api, comment: Comment, keyDigest: string, known?: Post): Promise<Post> {
  const marker = `<!-- ${keyDigest} -->`
  const body = clip(`${marker}\n\n${comment.body}`, MAX_BODY_BYTES)
  const list = comments(comment, 'GET /repos/{owner}/{repo}/issues/{number}/comments', { number: comment.pullRequest })
  const own = known ?? (await findOwnPost(api, list, (text) => text.startsWith(marker)))
  if (own?.body === body) return own

  const update = own && comments(comment, 'PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id: own.id, body })
  const create = comments(comment, 'POST /repos/{owner}/{repo}/issues/{number}/comments', {
    number: comment.pullRequest,
    body,
  })
  // Someone may have deleted the comment since it was written.
  const updated = update && (await unless(['not-found'], api.request(update, postSchema)))
  return updated ?? api.request(create, postSchema)
}

function comments({ repository, pullRequest }: Comment, route: string, parameters?: ApiCall['parameters']): ApiCall {
  const to = `comment on pull request ${pullRequest}`
  return { route, repository, parameters, to, needs: 'pull-requests: write', retriedByCaller: true }
}
