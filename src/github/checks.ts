import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { shaSchema, shortSha } from '../model/names.js'
import type { CheckRun } from '../model/publishing.js'
import { clip } from '../text/clip.js'
import type { Api, ApiCall } from './api.js'
import { annotationsToAdd, MAX_TEXT_BYTES, MAX_TITLE_BYTES, type PostedAnnotation } from './check-annotations.js'
import { unless } from './github-error.js'
import { annotationsSchema, id, text } from './replies.js'

const ANNOTATIONS_PER_REQUEST = 50

const checkRunSchema = z.object({ id, external_id: text, html_url: text })
const checkRunsSchema = z.object({ check_runs: z.array(checkRunSchema) }).transform((page) => page.check_runs)

/** A check as it stands on GitHub. */
export interface PostedCheck {
  readonly id: number
  readonly url?: string
  readonly annotations: readonly PostedAnnotation[]
}

/** Creates the check, or updates the one that is marked with `externalId`. That is looked up, unless it is `known`. */
export async function publishCheck(
  api: Api,
  check: CheckRun,
  externalId: string,
  known?: PostedCheck,
): Promise<PostedCheck> {
  if (!shaSchema.safeParse(check.headSha).success) {
    throw new RefailError('input', `A check needs a full commit SHA, not "${check.headSha}".`)
  }
  // Even an early answer is `completed`: if refail were killed, nothing would ever end a check that is `in_progress`.
  const fields = { name: check.name, external_id: externalId, status: 'completed', conclusion: check.conclusion }
  const output = { title: clip(check.title, MAX_TITLE_BYTES), summary: clip(check.summary, MAX_TEXT_BYTES) }

  let posted = known ?? (await findCheck(api, check, externalId))
  const pending = annotationsToAdd(check.annotations, posted?.annotations ?? [])
  do {
    const annotations = pending.splice(0, ANNOTATIONS_PER_REQUEST)
    const body = { ...fields, output: { ...output, annotations } }
    const call = posted
      ? checks(check, 'PATCH /repos/{owner}/{repo}/check-runs/{id}', { ...body, id: posted.id })
      : checks(check, 'POST /repos/{owner}/{repo}/check-runs', { ...body, head_sha: check.headSha })
    const reply = await api.request(call, checkRunSchema)
    posted = { id: reply.id, url: reply.html_url, annotations: [...(posted?.annotations ?? []), ...annotations] }
  } while (pending.length > 0)
  return posted
}

function checks({ repository, headSha }: CheckRun, route: string, parameters: ApiCall['parameters']): ApiCall {
  const to = `write a check on ${shortSha(headSha)}`
  return { route, repository, parameters, to, needs: 'checks: write', retriedByCaller: true }
}

async function findCheck(api: Api, check: CheckRun, externalId: string): Promise<PostedCheck | undefined> {
  const filter = { ref: check.headSha, check_name: check.name, filter: 'all' }
  const list = checks(check, 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs', filter)
  const named = await unless(['not-found'], api.allPages(list, checkRunsSchema))
  const found = named?.find(({ external_id }) => external_id === externalId)
  if (!found) return undefined

  const call = checks(check, 'GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id: found.id })
  return { id: found.id, annotations: await api.allPages(call, annotationsSchema) }
}
