import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { shaSchema, shortSha } from '../model/names.js'
import type { Annotation, CheckRun } from '../model/publishing.js'
import { clip } from '../text/clip.js'
import type { Api, ApiCall } from './api.js'
import { unless } from './github-error.js'
import { annotationsSchema, id, text } from './replies.js'

const ANNOTATIONS_PER_REQUEST = 50
const MAX_TITLE_BYTES = 255
const MAX_TEXT_BYTES = 65_535

const checkRunSchema = z.object({ id, external_id: text, html_url: text })
const checkRunsSchema = z.object({ check_runs: z.array(checkRunSchema) }).transform((page) => page.check_runs)

interface SentAnnotation {
  readonly path: string
  readonly start_line: number
  readonly end_line: number
  readonly annotation_level: 'failure'
  readonly title: string
  readonly message: string
}

/** Creates the check, or completes the one that an earlier try marked with `externalId`. */
export async function publishCheck(api: Api, check: CheckRun, externalId: string): Promise<{ url?: string }> {
  if (!shaSchema.safeParse(check.headSha).success) {
    throw new RefailError('input', `A check needs a full commit SHA, not "${check.headSha}".`)
  }
  const fields = {
    name: check.name,
    external_id: externalId,
    status: 'completed',
    conclusion: check.conclusion,
  }
  const output = { title: clip(check.title, MAX_TITLE_BYTES), summary: clip(check.summary, MAX_TEXT_BYTES) }

  let checkRun = await findCheckRun(api, check, externalId)
  const pending = await unsentAnnotations(api, check, checkRun?.id)
  do {
    const body = { ...fields, output: { ...output, annotations: pending.splice(0, ANNOTATIONS_PER_REQUEST) } }
    const call = checkRun
      ? checks(check, 'PATCH /repos/{owner}/{repo}/check-runs/{id}', { ...body, id: checkRun.id })
      : checks(check, 'POST /repos/{owner}/{repo}/check-runs', { ...body, head_sha: check.headSha })
    checkRun = await api.request(call, checkRunSchema)
  } while (pending.length > 0)
  return { url: checkRun.html_url }
}

function checks({ repository, headSha }: CheckRun, route: string, parameters: ApiCall['parameters']): ApiCall {
  const to = `write a check on ${shortSha(headSha)}`
  return { route, repository, parameters, to, needs: 'checks: write', retriedByCaller: true }
}

async function findCheckRun(
  api: Api,
  check: CheckRun,
  externalId: string,
): Promise<z.output<typeof checkRunSchema> | undefined> {
  const filter = { ref: check.headSha, check_name: check.name, filter: 'all' }
  const call = checks(check, 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs', filter)
  const named = await unless(['not-found'], api.allPages(call, checkRunsSchema))
  return named?.find(({ external_id }) => external_id === externalId)
}

/** GitHub appends annotations and never removes one, so those that the check already has are not sent again. */
async function unsentAnnotations(api: Api, check: CheckRun, checkRunId?: number): Promise<SentAnnotation[]> {
  const wanted = check.annotations.map(toSent)
  if (checkRunId === undefined || wanted.length === 0) return wanted

  const call = checks(check, 'GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id: checkRunId })
  const present = (await api.allPages(call, annotationsSchema)).map(identity)
  return wanted.filter((annotation) => {
    const index = present.indexOf(identity(annotation))
    if (index >= 0) present.splice(index, 1)
    return index < 0
  })
}

/** An annotation's identity leaves out its message, whose times and temporary paths differ between replays. */
function identity({
  path,
  start_line,
  title = '',
}: Partial<Pick<SentAnnotation, 'path' | 'start_line' | 'title'>>): string {
  return JSON.stringify([path, start_line, title.trim()])
}

/** Makes an annotation valid, because GitHub rejects a whole request for one invalid annotation. */
function toSent({ path, line, title, message }: Annotation): SentAnnotation {
  const validLine = Number.isInteger(line) && line >= 1 && line < 2 ** 31 ? line : 1
  return {
    path,
    start_line: validLine,
    end_line: validLine,
    annotation_level: 'failure',
    title: clip(title, MAX_TITLE_BYTES),
    message: clip([message, title].find((each) => each.trim() !== '') ?? 'Failed here.', MAX_TEXT_BYTES),
  }
}
