import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { type FaultRule, Faults } from './faults.js'
import { GIT_PATH, serveGit } from './git-service.js'
import { NOT_FOUND, type ReceivedRequest, type Reply, type Service } from './http.js'
import { PUBLISHING_ENDPOINTS } from './publishing-endpoints.js'
import { serveRest } from './rest.js'
import { runtimeToken, serveResults } from './results-service.js'
import { REVIEW_ENDPOINTS } from './review-endpoints.js'
import { RUN_ENDPOINTS } from './run-endpoints.js'
import { serveStorage, type Uploads } from './storage.js'
import { type Permissions, type StoredRun, World } from './world.js'

export { primaryRateLimit, secondaryRateLimit } from './faults.js'
export type { JobSpec, RunSpec, StepSpec, StoredJob, StoredRun } from './world.js'

export interface GitHubOptions {
  /** Serves the API under `/api/v3`, as Enterprise Server does. */
  readonly enterprise?: boolean
  /** The server's name in its own addresses. It must lead to loopback, as `github.localhost` does for git. */
  readonly hostname?: string
  readonly permissions?: Partial<Permissions>
}

/**
 * A GitHub on loopback. It lives in the test's process, so start its clients with `spawn`, never `spawnSync`.
 *
 *     const github = await startGitHub()
 *     github.addRepository('acme/app', repository, { private: true })
 *     const run = github.addRun({ repository: 'acme/app', jobs: [{ name: 'test', log }] })
 *     // Run refail on `run.url` with `github.env`, then look at `github.checkRuns` and `github.requests`.
 *     await github.close()
 */
export async function startGitHub(options: GitHubOptions = {}): Promise<StandInGitHub> {
  const github = new StandInGitHub(
    await listen(),
    await listen(),
    options.enterprise ? '/api/v3' : '',
    options.hostname,
  )
  github.setPermissions(options.permissions ?? {})
  return github
}

async function listen(): Promise<Server> {
  // A busy test machine must not see an idle connection closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return server
}

function urlOf(server: Server, hostname = '127.0.0.1'): string {
  return `http://${hostname}:${(server.address() as AddressInfo).port}`
}

export class StandInGitHub extends World {
  /** Every request to any of the services, in order. */
  readonly requests: ReceivedRequest[] = []
  private readonly violations: string[] = []
  private readonly faults = new Faults()
  private readonly uploads: Uploads = new Map()

  constructor(
    private readonly server: Server,
    private readonly storage: Server,
    private readonly apiPrefix: string,
    hostname?: string,
  ) {
    super(urlOf(server, hostname), urlOf(server) + apiPrefix, urlOf(storage))
    for (const each of [server, storage]) {
      each.on('request', (request, response) => {
        this.receive(request, response, each === storage).catch((error: unknown) => {
          if (request.complete) this.violations.push(`The stand-in failed on ${request.url}: ${String(error)}`)
          response.destroy()
        })
      })
    }
  }

  /** What points refail at this GitHub. */
  get env(): { GITHUB_API_URL: string; GITHUB_SERVER_URL: string; GITHUB_TOKEN: string } {
    return { GITHUB_API_URL: this.apiUrl, GITHUB_SERVER_URL: this.serverUrl, GITHUB_TOKEN: this.token }
  }

  /** The requests that count against the rate limit. */
  get apiRequests(): ReceivedRequest[] {
    return this.requests.filter(({ service }) => service === 'api')
  }

  /**
   * What lets a job of `run` use @actions/artifact; spread it after `env`. That package takes any server for
   * Enterprise Server unless it has one of a few names, so this gives the server a `.localhost` one.
   */
  artifactEnv(run: StoredRun): Record<'ACTIONS_RESULTS_URL' | 'ACTIONS_RUNTIME_TOKEN' | 'GITHUB_SERVER_URL', string> {
    return {
      ACTIONS_RESULTS_URL: `${urlOf(this.server)}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(this, run),
      GITHUB_SERVER_URL: urlOf(this.server, 'github.localhost'),
    }
  }

  inject(rule: FaultRule): void {
    this.faults.add(rule)
  }

  /** Stops serving. Rejects if a request or reply broke the API's description or limits, or a token went astray. */
  async close(): Promise<void> {
    for (const server of [this.server, this.storage]) {
      const closed = new Promise((resolve) => server.close(resolve))
      server.closeAllConnections()
      await closed
    }
    const violations = this.violations.splice(0)
    if (violations.length > 0) throw new Error(`GitHub's contract was broken:\n${violations.join('\n')}`)
  }

  private async receive(incoming: IncomingMessage, response: ServerResponse, isStorage: boolean): Promise<void> {
    const { pathname, searchParams } = new URL(incoming.url ?? '/', this.serverUrl)
    const service = isStorage ? 'storage' : serviceAt(pathname)
    const isMisplaced = service === 'api' && !pathname.startsWith(`${this.apiPrefix}/`)
    const request: ReceivedRequest = {
      service,
      method: incoming.method ?? 'GET',
      path: service === 'api' && !isMisplaced ? pathname.slice(this.apiPrefix.length) : pathname,
      query: Object.fromEntries(searchParams),
      headers: incoming.headers,
      body: await buffer(incoming),
      receivedAt: performance.now(),
    }
    this.requests.push(request)
    if (isStorage && request.headers.authorization) this.violations.push(`A token was sent to storage: ${pathname}`)
    await this.faults.answer(request, response, () => (isMisplaced ? NOT_FOUND : this.serve(request)))
  }

  private serve(request: ReceivedRequest): Reply | Promise<Reply> {
    switch (request.service) {
      case 'api':
        return serveRest(
          this,
          [...RUN_ENDPOINTS, ...PUBLISHING_ENDPOINTS, ...REVIEW_ENDPOINTS],
          request,
          this.violations,
        )
      case 'git':
        return serveGit(this, request)
      case 'storage':
        return serveStorage(this, this.uploads, request)
      case 'results':
        return serveResults(this, this.uploads, request)
    }
  }
}

function serviceAt(path: string): Service {
  if (path.startsWith('/twirp/')) return 'results'
  return GIT_PATH.test(path) ? 'git' : 'api'
}
