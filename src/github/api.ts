import { z } from 'zod'
import { assertValidRepository, type Repository } from '../model/names.js'
import { withDefaults, type ClientOptions, type GitHubConnection, type GitHubOptions } from './connection.js'
import { download, type DownloadReader } from './download.js'
import { explainFailure, type RequestPurpose } from './error-responses.js'
import { GitHubError } from './github-error.js'
import { createOctokit, type Octokit } from './octokit.js'
import { interruptible } from './retry.js'
import { Transport } from './transport.js'

const PAGE_SIZE = 100
/** A matrix has at most 256 jobs, though a run can have several. */
const MAX_PAGES = 50

export interface ApiCall extends RequestPurpose {
  /** The method and path template, such as `GET /repos/{owner}/{repo}/pulls`. */
  readonly route: string
  readonly repository: Repository
  readonly parameters?: Readonly<Record<string, unknown>>
  /** Turns off Octokit's retries. Every write sets this, because a write whose reply was lost may have happened. */
  readonly retriedByCaller?: true
}

interface Reply {
  readonly status: number
  readonly headers: { readonly link?: string; readonly location?: string }
  readonly data: unknown
}

/** A client of GitHub's REST API that validates every reply and turns every failure into a `RefailError`. */
export class Api {
  readonly settings: ClientOptions
  private readonly transport: Transport
  private readonly octokit: Octokit

  constructor(
    private readonly connection: GitHubConnection,
    options: GitHubOptions,
  ) {
    this.settings = withDefaults(options)
    this.transport = new Transport(this.settings)
    this.octokit = createOctokit(connection, this.transport, this.settings)
  }

  async request<T>(call: ApiCall, schema: z.ZodType<T>): Promise<T> {
    return parseReply(call, schema, await this.send(call))
  }

  firstPage<T>(call: ApiCall, schema: z.ZodType<T[]>): Promise<T[]> {
    return this.request(pageOf(call, 1), schema)
  }

  /** Asks for each page by number. Following the address in a `Link` header could send the token to another host. */
  async allPages<T>(call: ApiCall, schema: z.ZodType<T[]>): Promise<T[]> {
    const items: T[] = []
    for (let page = 1; page <= MAX_PAGES; page++) {
      const reply = await this.send(pageOf(call, page))
      items.push(...parseReply(call, schema, reply))
      if (!reply.headers.link?.includes('rel="next"')) return items
    }
    throw new GitHubError('bad-reply', `Could not ${call.to}: the list is over the limit of ${MAX_PAGES} pages.`)
  }

  /** Downloads from an endpoint that answers with a short-lived link. The link is followed without the token. */
  download<T>(call: ApiCall, read: DownloadReader<T>): Promise<T> {
    const findLink = async (): Promise<URL> => {
      const { location = '' } = (await this.send({ ...call, retriedByCaller: true })).headers
      if (location !== '' && URL.canParse(location, this.connection.apiUrl)) {
        return new URL(location, this.connection.apiUrl)
      }
      throw new GitHubError('bad-reply', `Could not ${call.to}: GitHub gave no link to it.`)
    }
    return download({ transport: this.transport, settings: this.settings, to: call.to, findLink }, read)
  }

  private async send(call: ApiCall): Promise<Reply> {
    const { route, repository, parameters } = call
    assertValidRepository(repository)
    const names = route.includes('{repo}') && { owner: repository.owner, repo: repository.name }
    const request = call.retriedByCaller ? { retries: 0 } : {}
    try {
      return await interruptible(this.settings.signal, () =>
        this.octokit.request(route, { ...parameters, ...names, request }),
      )
    } catch (error) {
      throw explainFailure(error, call, this.connection)
    }
  }
}

function pageOf(call: ApiCall, page: number): ApiCall {
  return { ...call, parameters: { ...call.parameters, per_page: PAGE_SIZE, page } }
}

function parseReply<T>(call: ApiCall, schema: z.ZodType<T>, { status, data }: Reply): T {
  const parsed = schema.safeParse(data)
  if (parsed.success && status < 300) return parsed.data
  const field = z.core.toDotPath(parsed.error?.issues[0]?.path ?? [])
  const problem =
    status < 300
      ? `the reply is not what GitHub sends${field && ` (at ${field})`}`
      : 'the reply is a redirect that the token must not follow'
  throw new GitHubError('bad-reply', `Could not ${call.to}: ${problem}. Check GITHUB_API_URL.`)
}
