import { NOT_FOUND, type ReceivedRequest, type Reply, refusal } from './http.js'
import { completeReply, replyViolations, requestViolations } from './openapi.js'
import type { Permission, World } from './world.js'

export interface Call {
  readonly world: World
  /** `owner/name`, as it was added. */
  readonly repository: string
  /** The path's and the query's parameters. */
  readonly parameters: Record<string, string>
  readonly body: unknown
  /** One page of `items`, under `key` beside a total, or else as a bare list. */
  page(items: unknown[], key?: string): Reply
}

export interface Endpoint {
  /** As in GitHub's description, such as `GET /repos/{owner}/{repo}/pulls`. */
  readonly route: string
  /** Any one of these is enough. */
  readonly needs: readonly Permission[]
  /** Refused without a token, in a public repository too. */
  readonly needsToken?: boolean
  serve(call: Call): Reply
}

export function found(body: unknown): Reply {
  return body ? { status: 200, body } : NOT_FOUND
}

/** Answers a REST request, and adds to `violations` whatever GitHub's description would not allow, either way. */
export function serveRest(world: World, endpoints: Endpoint[], request: ReceivedRequest, violations: string[]): Reply {
  for (const endpoint of endpoints) {
    const pattern = new RegExp(`^${endpoint.route.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
    const match = pattern.exec(`${request.method} ${request.path}`)
    if (!match) continue

    const parameters = { ...request.query, ...match.groups }
    const body: unknown = request.body.length > 0 ? JSON.parse(request.body.toString()) : undefined
    const invalid = requestViolations(endpoint.route, parameters, body)
    violations.push(...invalid)
    if (invalid.length > 0) return refusal(422, `Invalid request. ${invalid.join(' ')}`)

    const repository = world.repositories.get(`${parameters.owner}/${parameters.repo}`.toLowerCase())
    if (parameters.repo && !repository) return NOT_FOUND
    const page = (items: unknown[], key?: string) => paginate(world, request, items, key)
    const reply =
      refuseAccess(world, endpoint, request, repository?.private ?? false) ??
      endpoint.serve({ world, repository: repository?.fullName ?? '', parameters, body, page })
    if (reply.status === 422) violations.push(`${endpoint.route}: ${JSON.stringify(reply.body)}`)

    const completed = completeReply(endpoint.route, reply.status, reply.body)
    if (!showsDeletedFork(completed)) violations.push(...replyViolations(endpoint.route, reply.status, completed))
    return { ...reply, body: completed }
  }
  violations.push(`The stand-in does not serve ${request.method} ${request.path}`)
  return NOT_FOUND
}

/** GitHub gives null for a deleted fork, which its description does not allow for. Such a reply goes unchecked. */
function showsDeletedFork(body: unknown): boolean {
  return /"(head_repository|repo)":null/.test(JSON.stringify(body ?? null))
}

function refuseAccess(world: World, endpoint: Endpoint, request: ReceivedRequest, isPrivate: boolean) {
  const token = request.headers.authorization?.replace(/^(token|bearer) /i, '')
  const writes = request.method !== 'GET'
  if (token === undefined) {
    if (isPrivate) return NOT_FOUND
    if (writes) return refusal(401, 'Requires authentication')
    return endpoint.needsToken ? refusal(403, 'Must have admin rights to Repository.') : undefined
  }
  if (token !== world.token) return refusal(401, 'Bad credentials')
  const enough = writes ? ['write'] : ['read', 'write']
  const granted = endpoint.needs.some((permission) => enough.includes(world.permissions[permission]))
  return granted || (!writes && !isPrivate) ? undefined : refusal(403, 'Resource not accessible by integration')
}

function paginate(world: World, { path, query }: ReceivedRequest, items: unknown[], key?: string): Reply {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const page = Number(query.page ?? 1)
  const shown = items.slice((page - 1) * size, page * size)
  const next = `${world.apiUrl}${path}?${new URLSearchParams({ ...query, page: String(page + 1) })}`
  return {
    status: 200,
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: key ? { total_count: items.length, [key]: shown } : shown,
  }
}
