import { NOT_FOUND, refusal } from './http.js'
import { commentJson } from './representations.js'
import { type Call, type Endpoint, found } from './rest.js'
import type { StoredReview } from './world.js'

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}'

/** The pull request's files, each with its hunks as GitHub gives them: without a header or a last line feed. */
function changedFiles({ world, repository, parameters }: Call) {
  const pull = world.pullRequests.find(({ number }) => number === Number(parameters.pull_number))
  if (!pull) return undefined
  const { git } = world.repository(repository)
  const range = `${pull.baseSha}...${pull.headSha}`
  const names = git.git('diff', '--name-only', '-z', range).split('\0').filter(Boolean)
  return names.map((filename) => ({ filename, patch: /^@@[^]*/m.exec(git.git('diff', range, '--', filename))?.[0] }))
}

/** GitHub refuses the whole review if a comment is not within one hunk. */
function isInDiff({ line, start_line = line }: StoredReview['comments'][number], patch = ''): boolean {
  return [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, start, length = 1]) => start_line >= Number(start) && line < Number(start) + Number(length),
  )
}

export const REVIEW_ENDPOINTS: Endpoint[] = [
  {
    route: `GET ${PULL}/files`,
    needs: ['pull-requests'],
    serve(call) {
      const files = changedFiles(call)
      return files ? call.page(files) : NOT_FOUND
    },
  },
  {
    route: `GET ${PULL}/reviews`,
    needs: ['pull-requests'],
    serve: ({ world, parameters, page }) =>
      page(world.reviews.filter(({ pullRequest }) => pullRequest === Number(parameters.pull_number)).map(commentJson)),
  },
  {
    route: `POST ${PULL}/reviews`,
    needs: ['pull-requests'],
    serve(call) {
      const { world, repository, parameters } = call
      const { commit_id: commit, body, comments } = call.body as StoredReview & { commit_id: string }
      const files = changedFiles(call)
      if (!files) return NOT_FOUND
      const patchOf = (path: string) => files.find(({ filename }) => filename === path)?.patch
      if (!comments.every((each) => isInDiff(each, patchOf(each.path))))
        return refusal(422, 'Line could not be resolved')
      if (comments.some((each) => [...each.body].length > 65_536)) return refusal(422, 'Body is too long')
      const pullRequest = Number(parameters.pull_number)
      const review = { id: world.nextId(), repository, pullRequest, author: world.login, body, commit, comments }
      world.reviews.push(review)
      return found(commentJson(review))
    },
  },
]
