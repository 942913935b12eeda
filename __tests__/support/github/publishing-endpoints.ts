import { NOT_FOUND, type Reply, refusal } from './http.js'
import { checkRunJson, commentJson, userJson } from './representations.js'
import { type Call, type Endpoint, found } from './rest.js'
import type { StoredAnnotation, StoredCheckRun } from './world.js'

const REPOSITORY = '/repos/{owner}/{repo}'

interface CheckRunBody {
  name?: string
  head_sha?: string
  external_id?: string
  conclusion?: string
  output?: { title?: string; summary: string; text?: string; annotations?: StoredAnnotation[] }
}

/** The limits that the description has only in prose, or counts in characters where GitHub counts bytes. */
function brokenLimit({ output }: CheckRunBody): string | undefined {
  if ([output?.summary, output?.text].some((text = '') => Buffer.byteLength(text) > 65_535)) return 'summary too long'
  for (const { title = '', message, start_line, end_line } of output?.annotations ?? []) {
    if ([...title].length > 255) return 'annotation title too long'
    if (message === '' || Buffer.byteLength(message) > 65_536) return 'annotation message empty or too long'
    if (start_line < 1 || end_line < start_line) return 'annotation lines out of range'
  }
  return undefined
}

function writeCheckRun({ world, body }: Call, check: StoredCheckRun, status: number): Reply {
  const given = body as CheckRunBody
  const broken = brokenLimit(given)
  if (broken) return refusal(422, `Validation Failed: ${broken}`)
  check.name = given.name ?? check.name
  check.externalId = given.external_id ?? check.externalId
  check.conclusion = given.conclusion ?? check.conclusion
  check.title = given.output?.title ?? check.title
  check.summary = given.output?.summary ?? check.summary
  check.annotations.push(...(given.output?.annotations ?? []))
  if (!world.checkRuns.includes(check)) world.checkRuns.push(check)
  return { status, body: checkRunJson(world, check) }
}

function checkRun({ world, parameters }: Call): StoredCheckRun | undefined {
  return world.checkRuns.find(({ id }) => id === Number(parameters.check_run_id))
}

function jobAnnotations({ world, parameters }: Call) {
  const job = world.jobs.find(({ id }) => id === Number(parameters.check_run_id))
  const messages = job && (job.messages ?? [])
  return messages
    ?.map((entry) => (typeof entry === 'string' ? { level: 'failure', message: entry } : entry))
    .map(({ level, message, path = '.github', line = 1 }) => ({
      path,
      start_line: line,
      end_line: line,
      annotation_level: level,
      message,
    }))
}

function withCommentBody(call: Call, write: (body: string) => Reply): Reply {
  const { body } = call.body as { body: string }
  return [...body].length > 65_536 ? refusal(422, 'Body is too long (maximum is 65536 characters)') : write(body)
}

export const PUBLISHING_ENDPOINTS: Endpoint[] = [
  {
    route: `GET ${REPOSITORY}/commits/{ref}/check-runs`,
    needs: ['checks'],
    serve({ world, repository, parameters: { ref, check_name, filter }, page }) {
      const matching = world.checkRuns
        .filter((check) => check.repository === repository && check.headSha === ref)
        .filter((check) => check_name === undefined || check.name === check_name)
        .reverse()
        .filter((check, _, all) => filter === 'all' || all.find(({ name }) => name === check.name) === check)
        .map((check) => checkRunJson(world, check))
      return page(matching, 'check_runs')
    },
  },
  {
    route: `POST ${REPOSITORY}/check-runs`,
    needs: ['checks'],
    serve(call) {
      const { world, repository } = call
      if (!world.login.endsWith('[bot]')) return refusal(403, 'You must authenticate via a GitHub App.')
      const { name = '', head_sha: headSha = '' } = call.body as CheckRunBody
      return writeCheckRun(call, { id: world.nextId(), repository, name, headSha, annotations: [] }, 201)
    },
  },
  {
    route: `PATCH ${REPOSITORY}/check-runs/{check_run_id}`,
    needs: ['checks'],
    serve(call) {
      const check = checkRun(call)
      return check ? writeCheckRun(call, check, 200) : NOT_FOUND
    },
  },
  {
    route: `GET ${REPOSITORY}/check-runs/{check_run_id}/annotations`,
    needs: ['checks'],
    serve(call) {
      const annotations = checkRun(call)?.annotations ?? jobAnnotations(call)
      return annotations ? call.page(annotations) : NOT_FOUND
    },
  },
  {
    route: `GET ${REPOSITORY}/issues/{issue_number}/comments`,
    needs: ['pull-requests'],
    serve({ world, repository, parameters, page }) {
      const number = Number(parameters.issue_number)
      const own = world.comments.filter((each) => each.repository === repository && each.pullRequest === number)
      return page(own.map(commentJson))
    },
  },
  {
    route: `POST ${REPOSITORY}/issues/{issue_number}/comments`,
    needs: ['pull-requests'],
    serve: (call) =>
      withCommentBody(call, (body) => {
        const { world, repository } = call
        const pullRequest = Number(call.parameters.issue_number)
        if (!world.pullRequests.some(({ number }) => number === pullRequest)) return NOT_FOUND
        const comment = { id: world.nextId(), repository, pullRequest, author: world.login, body }
        world.comments.push(comment)
        return { status: 201, body: commentJson(comment) }
      }),
  },
  {
    route: `PATCH ${REPOSITORY}/issues/comments/{comment_id}`,
    needs: ['pull-requests'],
    serve: (call) =>
      withCommentBody(call, (body) => {
        const comment = call.world.comments.find(({ id }) => id === Number(call.parameters.comment_id))
        return found(comment && commentJson(Object.assign(comment, { body })))
      }),
  },
  {
    route: 'GET /user',
    needs: [],
    needsToken: true,
    serve({ world: { login } }) {
      if (login.endsWith('[bot]')) return refusal(403, 'Resource not accessible by integration')
      return found(userJson(login))
    },
  },
]
