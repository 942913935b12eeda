import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import type { GitRepository } from '../git-repository.js'
import type { StepSpec } from '../github/stand-in.js'

const STATUSES = { 3: 'in_progress', 5: 'queued', 6: 'completed' }
const CONCLUSIONS = { 0: null, 2: 'success', 3: 'failure', 4: 'cancelled', 7: 'skipped' }

export type RunnerStep = StepSpec & { id: string }

/** The loopback services that a runner reports to, and downloads actions from. */
export class JobService {
  private readonly server = createServer()
  private readonly blobs = new Map<string, Buffer[]>()
  private readonly timeline = new Map<string, RunnerStep>()

  constructor(
    /** By `owner/repo`. Every ref is the repository's current commit. */
    private readonly actions: Readonly<Record<string, GitRepository>>,
    private readonly onSteps?: (steps: RunnerStep[]) => void,
  ) {
    this.server.on('request', async (request, response) => {
      const [status, body = ''] = this.answer(request, await buffer(request))
      const headers = { 'content-type': 'application/json', etag: '"1"', 'last-modified': new Date().toUTCString() }
      response.writeHead(status, headers).end(Buffer.isBuffer(body) || body === '' ? body : JSON.stringify(body))
    })
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`
  }

  get log(): string {
    return Buffer.concat(this.blobs.get('/blob/logs/job') ?? []).toString()
  }

  /** As the API lists them, with times cut to seconds. */
  get steps(): RunnerStep[] {
    return [...this.timeline.values()].sort((a, b) => a.number - b.number)
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
  }

  close(): void {
    this.server.close().closeAllConnections()
  }

  private answer({ method, url }: IncomingMessage, body: Buffer): [status: number, body?: object] {
    const { pathname, searchParams } = new URL(url, this.url)
    if (method === 'PUT') {
      this.blobs.set(pathname, [...(this.blobs.get(pathname) ?? []), body])
      return [searchParams.get('comp') === 'seal' ? 200 : 201]
    }
    if (method === 'GET') return [200, this.archive(pathname.replace('/archive/', ''))]

    const request = JSON.parse(body.toString() || '{}')
    const blob = (name: string) => `${this.url}blob/logs/${name}?signed`
    const storage = { blob_storage_type: 'BLOB_STORAGE_TYPE_AZURE', soft_size_limit: 2 ** 20 }
    switch (pathname.split('/').at(-1)) {
      case 'GetJobLogsSignedBlobURL':
        return [200, { ...storage, logs_url: blob('job') }]
      case 'GetStepLogsSignedBlobURL':
        return [200, { ...storage, logs_url: blob(request.step_backend_id) }]
      case 'GetStepSummarySignedBlobURL':
        return [200, { ...storage, summary_url: blob('summary') }]
      case 'WorkflowStepsUpdate':
        for (const step of request.steps) this.timeline.set(step.external_id, stepOf(step))
        this.onSteps?.(this.steps)
        return [200, { ok: true }]
      case 'actions':
        return [200, { actions: Object.fromEntries(request.actions.map((each) => this.resolve(each))) }]
      default:
        return [200, { ok: true }]
    }
  }

  private resolve({ action: name, version }): [string, object] {
    const found = { resolved_name: name, resolved_sha: this.actions[name].sha(), tar_url: `${this.url}archive/${name}` }
    return [`${name}@${version}`, { name, version, ...found }]
  }

  private archive(name: string): Buffer {
    const args = ['archive', '--format=tar.gz', '--prefix=action/', 'HEAD']
    return execFileSync('git', args, { cwd: this.actions[name].path, maxBuffer: 2 ** 28 })
  }
}

function stepOf({ external_id: id, number, name, status, conclusion, started_at, completed_at }): RunnerStep {
  const inSeconds = (time?: string) => time?.replace(/\.\d+Z$/, 'Z')
  const times = { startedAt: inSeconds(started_at), completedAt: inSeconds(completed_at) }
  return { id, number, name, status: STATUSES[status], conclusion: CONCLUSIONS[conclusion], ...times }
}
