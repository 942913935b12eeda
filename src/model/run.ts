import type { Repository } from './names.js'

/** Names a run, and optionally one of its attempts or jobs. */
export interface RunReference {
  readonly repository: Repository
  readonly runId: number
  readonly attempt?: number
  /** A job's id also selects the attempt that the job belongs to. */
  readonly jobId?: number
}

export interface Run {
  readonly repository: Repository
  readonly id: number
  readonly attempt: number
  readonly number: number
  readonly url: string
  readonly workflowId: number
  readonly workflowName: string
  /** Relative to the repository. Some runs have no workflow file, such as those of CodeQL's default set-up. */
  readonly workflowPath?: string
  readonly event: string
  readonly status: string
  readonly conclusion?: string
  readonly headSha: string
  readonly headBranch?: string
  readonly headMessage?: string
  /** Undefined when the fork has been deleted. */
  readonly headRepository?: Repository
  /** False only when the API shows the head repository to be the repository itself. */
  readonly fromFork: boolean
  readonly actor: string
  readonly createdAt: string
  /** The title on the run's page. */
  readonly title?: string
  /** Who started the latest attempt. */
  readonly triggeringActor?: string
  readonly ids?: { readonly repository?: number; readonly owner?: number; readonly actor?: number }
  // The API's record lacks the next three. Triage adds them where it can find them out.
  readonly defaultBranch?: string
  /** The full ref, where the log or the repository shows it. */
  readonly ref?: string
  /** For a push, the commit of the push before it. */
  readonly before?: string
  /** Called workflows: `path` is `owner/repo/file@ref`. */
  readonly referencedWorkflows: readonly { readonly path: string; readonly sha: string }[]
  /**
   * The open pull request from the run's branch, if the API names exactly one. It is only a hint, and is unset for
   * forks.
   */
  readonly likelyPullRequest?: number
}

export interface Job {
  readonly id: number
  readonly checkRunId: number
  readonly name: string
  readonly url?: string
  readonly status: string
  readonly conclusion?: string
  /** The `runs-on` values. */
  readonly labels: readonly string[]
  readonly runnerName?: string
  readonly startedAt?: string
  readonly completedAt?: string
  readonly steps: readonly JobStep[]
}

export interface JobStep {
  /** GitHub's own step number. It has gaps, and is not an index into the workflow's steps. */
  readonly number: number
  readonly name: string
  readonly status: string
  readonly conclusion?: string
  readonly startedAt?: string
  readonly completedAt?: string
}

export interface PullRequest {
  readonly number: number
  readonly title: string
  readonly author: string
  readonly draft: boolean
  readonly labels: readonly string[]
  readonly headRef: string
  readonly headSha: string
  readonly baseRef: string
  readonly baseSha: string
}

export interface Artifact {
  readonly id: number
  readonly name: string
  readonly bytes: number
  readonly expired: boolean
}

export interface PlacedError {
  readonly path: string
  readonly line: number
  readonly message: string
}

export interface UnpackOptions {
  readonly keepArchive?: boolean
  /** Chooses the files to unpack, by path and expanded size. */
  readonly wants?: (path: string, bytes: number) => boolean
}

export type MissingLogReason = 'job-running' | 'never-started' | 'expired' | 'forbidden' | 'unavailable' | 'incomplete'

export type LogDownload<T> = { readonly log: T } | { readonly missing: MissingLogReason }

export type RunSearch = { readonly branch: string } | { readonly pullRequest: number }

/** Read access to runs, on GitHub or in a saved folder. */
export interface RunReader {
  run(reference: RunReference): Promise<Run>
  /** Every job of the run's attempt. */
  jobs(run: Run): Promise<Job[]>
  /** Streams the log into `read`, which is called again from the start when a broken download is retried. */
  log<T>(run: Run, job: Job, read: (bytes: AsyncIterable<Uint8Array>) => Promise<T>): Promise<LogDownload<T>>
  /** GitHub's own annotations on a job. They are the only evidence for a lost runner or a job that never started. */
  jobMessages(run: Run, job: Job): Promise<readonly string[]>
  /**
   * The errors that the job's problem matchers and `::error file=` lines placed. The log keeps only their messages. The
   * reader of a saved run does not have this method.
   */
  placedErrors?(run: Run, job: Job): Promise<PlacedError[]>
  /** The pull request that the run tested, even from a fork. `number` is a hint from the log, and is verified. */
  pullRequest(run: Run, number?: number): Promise<PullRequest | undefined>
  /**
   * Runs of the same workflow on `branch`, from the repository itself and before `run`, newest first. Without a branch,
   * they are the runs of pushes to any.
   */
  earlierRuns(run: Run, branch?: string): Promise<Run[]>
  /**
   * The same workflow's other recent failed runs, newest first. They are from any branch, and so from forks too. The
   * reader of a saved run does not have this method.
   */
  recentFailedRuns?(run: Run): Promise<Run[]>
  artifacts(run: Run): Promise<Artifact[]>
  /** The artifact's regular files, by validated relative path, within a cap on their expanded size. */
  artifactFiles(run: Run, artifact: Artifact, options?: UnpackOptions): Promise<Map<string, Uint8Array>>
  /** The run that a job belongs to, narrowed to that job. The reader of a saved run does not have this method. */
  runOfJob?(repository: Repository, jobId: number): Promise<RunReference>
  /** The newest failed run of any workflow. The reader of a saved run does not have this method. */
  latestFailedRun?(repository: Repository, by: RunSearch): Promise<RunReference | undefined>
}

/** What only GitHub itself can answer. */
export interface GitHubRunReader extends Required<RunReader> {
  /** The repository's latest failed runs, of any workflow, newest first. */
  failedRuns(repository: Repository, branch?: string): Promise<Run[]>
}
