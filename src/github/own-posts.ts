import { z } from 'zod'
import type { Api, ApiCall } from './api.js'
import { unless } from './github-error.js'
import { id, optional, text } from './replies.js'

const userSchema = z.object({ login: z.string(), type: text })

/** A comment or a review. */
export const postSchema = z.object({ id, body: text, user: optional(userSchema) })
export type Post = z.output<typeof postSchema>

/**
 * The first of the listed posts that is marked, and was written by an app or by this token's user. Anyone can copy a
 * marker. An app's token cannot ask whose it is, so every app counts.
 */
export async function findOwnPost(
  api: Api,
  list: ApiCall,
  isMarked: (body: string) => boolean,
): Promise<Post | undefined> {
  const marked = (await api.allPages(list, z.array(postSchema))).filter(({ body = '' }) => isMarked(body))
  const byApp = marked.find(({ user }) => user?.type === 'Bot')
  if (byApp || marked.length === 0) return byApp

  // Only a personal token may call `GET /user`. GitHub refuses an app's token.
  const self = await unless(['forbidden'], api.request({ ...list, route: 'GET /user', parameters: {} }, userSchema))
  return self && marked.find(({ user }) => user?.login === self.login)
}
