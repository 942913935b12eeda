import { z } from 'zod'
import type { Comment } from '../model/publishing.js'
import { clip } from '../text/clip.js'
import type { Api, ApiCall } from './api.js'
import { unless } from './github-error.js'
import { id, optional, text } from './replies.js'

const MAX_BODY_BYTES = 65_535

const userSchema = z.object({ login: z.string(), type: text })
const commentSchema = z.object({ id, body: text, user: optional(userSchema) })

type PostedComment = z.output<typeof commentSchema>

/** Creates the comment, or updates the one that is marked with `keyDigest`. That is looked up, unless it is `known`. */
export async function publishComment(
  api: Api,
  comment: Comment,
  keyDigest: string,
  known?: PostedComment,
): Promise<PostedComment> {
  const marker = `<!-- ${keyDigest} -->`
  const body = clip(`${marker}\n\n${comment.body}`, MAX_BODY_BYTES)
  const own = known ?? (await findOwnComment(api, comment, marker))
  if (own?.body === body) return own

  const update = own && comments(comment, 'PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id: own.id, body })
  const create = comments(comment, 'POST /repos/{owner}/{repo}/issues/{number}/comments', {
    number: comment.pullRequest,
    body,
  })
  // Someone may have deleted the comment since it was written.
  const updated = update && (await unless(['not-found'], api.request(update, commentSchema)))
  return updated ?? api.request(create, commentSchema)
}

function comments({ repository, pullRequest }: Comment, route: string, parameters?: ApiCall['parameters']): ApiCall {
  const to = `comment on pull request ${pullRequest}`
  return { route, repository, parameters, to, needs: 'pull-requests: write', retriedByCaller: true }
}

/** Checks the comment's author too: anyone can copy the marker, and could edit a report written into their comment. */
async function findOwnComment(api: Api, comment: Comment, marker: string): Promise<PostedComment | undefined> {
  const list = comments(comment, 'GET /repos/{owner}/{repo}/issues/{number}/comments', { number: comment.pullRequest })
  const marked = (await api.allPages(list, z.array(commentSchema))).filter(({ body }) => body?.startsWith(marker))
  const byApp = marked.find(({ user }) => user?.type === 'Bot')
  if (byApp || marked.length === 0) return byApp

  // Only a personal token may call `GET /user`. GitHub refuses an app's token.
  const self = await unless(['forbidden'], api.request(comments(comment, 'GET /user'), userSchema))
  return self && marked.find(({ user }) => user?.login === self.login)
}
