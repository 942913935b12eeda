import { z } from 'zod'
import type { Repository } from '../model/names.js'
import type { Review } from '../model/publishing.js'
import type { Api, ApiCall } from './api.js'
import { findOwnPost, postSchema } from './own-posts.js'
import { text } from './replies.js'

const filesSchema = z.array(z.object({ filename: z.string(), patch: text }))

/** Posts the review, unless an earlier one is marked with one of `keyDigests`. */
export async function publishReview(api: Api, review: Review, keyDigests: readonly string[]): Promise<void> {
  const { repository, pullRequest, headSha } = review
  const markers = keyDigests.map((digest) => `<!-- ${digest} -->`)
  const call = (method: string, parameters?: object): ApiCall => ({
    route: `${method} /repos/{owner}/{repo}/pulls/{number}/reviews`,
    repository,
    parameters: { number: pullRequest, ...parameters },
    to: `suggest a fix on pull request ${pullRequest}`,
    needs: 'pull-requests: write',
    retriedByCaller: true,
  })
  if (await findOwnPost(api, call('GET'), (body) => markers.some((marker) => body.includes(marker)))) return

  const comments = review.comments.map(({ path, line, endLine, body }) => ({
    path,
    body,
    line: endLine,
    side: 'RIGHT',
    ...(endLine > line && { start_line: line, start_side: 'RIGHT' }),
  }))
  const body = [...markers, '', review.body].join('\n')
  await api.request(call('POST', { commit_id: headSha, event: 'COMMENT', body, comments }), postSchema)
}

/** GitHub gives no hunks for a binary or very large file. */
export async function readDiff(api: Api, repository: Repository, number: number): Promise<Map<string, string>> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{number}/files'
  const call = {
    route,
    repository,
    parameters: { number },
    to: `read the diff of pull request ${number}`,
    needs: 'pull-requests: read',
  }
  return new Map((await api.allPages(call, filesSchema)).map(({ filename, patch = '' }) => [filename, patch]))
}
