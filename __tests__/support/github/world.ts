import { randomBytes } from 'node:crypto'
import { zipSync } from 'fflate'
import type { GitRepository } from '../git-repository.js'

export type Permission = 'actions' | 'checks' | 'contents' | 'pull-requests'
export type Permissions = Record<Permission, 'none' | 'read' | 'write'>

export interface StoredRepository {
  id: number
  fullName: string
  private: boolean
  git?: GitRepository
}

export interface StepSpec {
  name: string
  /** The default is its place in the list, from 1. */
  number?: number
  status?: string
  /** The default is `success`. */
  conclusion?: string | null
  startedAt?: string
  completedAt?: string
}

export interface JobSpec {
  id?: number
  name?: string
  status?: string
  /** The default is `failure` for a completed job. */
  conclusion?: string | null
  labels?: string[]
  runnerName?: string | null
  startedAt?: string
  completedAt?: string
  steps?: StepSpec[]
  /** Without one, the download answers 404. */
  log?: string | Uint8Array
  logExpired?: boolean
  /** GitHub's own annotations on the job; a string is a failure. */
  messages?: (string | { level: 'notice' | 'warning' | 'failure'; message: string; path?: string; line?: number })[]
}

export interface AttemptSpec {
  status?: string
  /** The default is `failure` for a completed run. */
  conclusion?: string | null
  jobs?: JobSpec[]
}

export interface RunSpec extends AttemptSpec {
  /** `owner/name`. It is added, public and without code, when it is not there yet. */
  repository: string
  id?: number
  /** The default is the repository's current commit. */
  headSha?: string
  headBranch?: string
  headMessage?: string
  /** `owner/name` of a fork, or null for a deleted one. */
  headRepository?: string | null
  event?: string
  name?: string
  title?: string
  path?: string
  actor?: string
  createdAt?: string
  referencedWorkflows?: { path: string; sha: string; ref?: string }[]
}

export interface PullRequestSpec {
  repository: string
  number?: number
  title?: string
  author?: string
  draft?: boolean
  labels?: string[]
  headSha: string
  headRef?: string
  headRepository?: string | null
  baseSha?: string
  baseRef?: string
  createdAt?: string
  closedAt?: string
}

/** Stored records are live: a test may change one, and the next request sees it. */
export type StoredJob = JobSpec & { id: number; url: string; run: StoredRun; attempt: number }
export type StoredAttempt = Omit<AttemptSpec, 'jobs'> & { jobs: StoredJob[] }
export type StoredRun = Required<Omit<RunSpec, keyof AttemptSpec>> & {
  number: number
  workflowId: number
  url: string
  attempts: StoredAttempt[]
  /** The latest attempt's. */
  jobs: StoredJob[]
}
export type StoredPullRequest = Required<Omit<PullRequestSpec, 'closedAt'>> & { closedAt?: string }

export interface StoredArtifact {
  id: number
  run: StoredRun
  name: string
  zip: Uint8Array
  expired: boolean
}

export interface StoredAnnotation {
  path: string
  start_line: number
  end_line: number
  annotation_level: string
  title?: string
  message: string
}

export interface StoredCheckRun {
  id: number
  repository: string
  name: string
  headSha: string
  externalId?: string
  conclusion?: string
  title?: string
  summary?: string
  annotations: StoredAnnotation[]
}

export interface StoredComment {
  id: number
  repository: string
  pullRequest: number
  author: string
  body: string
}

export interface StoredReview extends StoredComment {
  commit: string
  comments: { path: string; body: string; line: number; start_line?: number }[]
}

/** All that the stand-in knows, and the ways in which a test adds to it. */
export class World {
  readonly token = ['ghs', randomBytes(18).toString('hex')].join('_')
  /** Whose token it is. A name without `[bot]` makes it a personal one. */
  login = 'github-actions[bot]'
  readonly permissions: Permissions = { actions: 'read', checks: 'write', contents: 'read', 'pull-requests': 'write' }
  readonly repositories = new Map<string, StoredRepository>()
  readonly runs: StoredRun[] = []
  readonly pullRequests: StoredPullRequest[] = []
  readonly artifacts: StoredArtifact[] = []
  readonly checkRuns: StoredCheckRun[] = []
  readonly comments: StoredComment[] = []
  readonly reviews: StoredReview[] = []
  private lastId = 9_000_000_000

  constructor(
    readonly serverUrl: string,
    readonly apiUrl: string,
    /** A second origin, for logs and artifacts. No token may reach it. */
    readonly storageUrl: string,
  ) {}

  /** The annotations of every check run. */
  get annotations(): StoredAnnotation[] {
    return this.checkRuns.flatMap((check) => check.annotations)
  }

  get jobs(): StoredJob[] {
    return this.runs.flatMap((run) => run.attempts.flatMap((attempt) => attempt.jobs))
  }

  nextId(): number {
    return ++this.lastId
  }

  /** Changes the named permissions of the token, and leaves the rest. */
  setPermissions(permissions: Partial<Permissions>): void {
    Object.assign(this.permissions, permissions)
  }

  /** `git` is served live, so later commits can be fetched too. */
  addRepository(fullName: string, git?: GitRepository, options: { private?: boolean } = {}): StoredRepository {
    const repository = { id: this.nextId(), fullName, git, private: options.private ?? false }
    this.repositories.set(fullName.toLowerCase(), repository)
    return repository
  }

  repository(fullName: string): StoredRepository {
    return this.repositories.get(fullName.toLowerCase()) ?? this.addRepository(fullName)
  }

  /** Runs are in the order they were added: each is a minute newer than the last. */
  addRun({ status, conclusion, jobs, ...spec }: RunSpec): StoredRun {
    const { id = this.nextId(), path = '.github/workflows/ci.yml', repository } = spec
    const { git } = this.repository(repository)
    const siblings = this.runs.filter((run) => run.repository === repository && run.path === path)
    const run: StoredRun = {
      headBranch: 'main',
      headMessage: 'Change something',
      headRepository: repository,
      event: 'push',
      name: 'CI',
      title: 'Change something',
      actor: 'octocat',
      createdAt: new Date(Date.UTC(2026, 5, 1, 0, this.runs.length)).toISOString(),
      referencedWorkflows: [],
      ...spec,
      id,
      path,
      headSha: spec.headSha ?? git?.sha() ?? randomBytes(20).toString('hex'),
      number: siblings.length + 1,
      workflowId: siblings[0]?.workflowId ?? this.nextId(),
      url: `${this.serverUrl}/${repository}/actions/runs/${id}`,
      attempts: [],
      jobs: [],
    }
    this.runs.push(run)
    this.addAttempt(run, { status, conclusion, jobs })
    return run
  }

  /** A re-run. As on GitHub, a partial one lists the jobs that it kept too, so give them all. */
  addAttempt(run: StoredRun, spec: AttemptSpec): StoredAttempt {
    run.jobs = (spec.jobs ?? [{}]).map(({ id = this.nextId(), ...job }) => {
      return { ...job, id, run, attempt: run.attempts.length + 1, url: `${run.url}/job/${id}` }
    })
    const attempt = { ...spec, jobs: run.jobs }
    run.attempts.push(attempt)
    return attempt
  }

  addPullRequest(spec: PullRequestSpec): StoredPullRequest {
    const { git } = this.repository(spec.repository)
    const pullRequest = {
      number: this.pullRequests.length + 1,
      title: 'Change something',
      author: 'octocat',
      draft: false,
      labels: [],
      headRef: 'feature',
      headRepository: spec.repository,
      baseRef: 'main',
      createdAt: '2026-05-01T00:00:00Z',
      ...spec,
      baseSha: spec.baseSha ?? git?.sha(spec.baseRef ?? 'main') ?? randomBytes(20).toString('hex'),
    }
    this.pullRequests.push(pullRequest)
    return pullRequest
  }

  /** `content` is files by path, or the archive's own bytes. */
  addArtifact(run: StoredRun, name: string, content: Record<string, string | Uint8Array> | Uint8Array): StoredArtifact {
    const zip = ArrayBuffer.isView(content)
      ? content
      : zipSync(Object.fromEntries(Object.entries(content).map(([path, data]) => [path, Buffer.from(data)])))
    const artifact = { id: this.nextId(), run, name, zip, expired: false }
    this.artifacts.push(artifact)
    return artifact
  }
}
