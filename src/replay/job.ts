import { posix } from 'node:path'
import type { JsonObject, Variables } from '../model/json.js'
import type { ReplayRequest, StepRecord } from '../model/replay.js'
import type { Obstacle, Sandbox } from '../model/sandbox.js'
import { githubContext } from '../workflow/github-context.js'
import type { ActionArchives } from './action-archives.js'
import type { ReplayEffects } from './effects.js'
import { probeSystem, type System } from './probe.js'

/** What a job is started with. */
export interface JobSetting {
  readonly request: ReplayRequest
  readonly effects: ReplayEffects
  readonly actions: ActionArchives
  readonly sandbox: Sandbox
  readonly patch?: string
}

export interface RunningJob extends JobSetting {
  readonly folders: Folders
  readonly system: System
  /** The part of the `github` context that is the same for every step. */
  readonly github: JsonObject
  readonly state: JobState
}

/** The runner's own folders, inside the sandbox. */
export interface Folders {
  readonly workspace: string
  readonly temp: string
  readonly actions: string
}

/** All that steps change outside the sandbox. It is plain data, so that it can be copied along with a snapshot. */
export interface JobState {
  /** The `env` context: the workflow's, the job's, and what steps have exported. */
  readonly env: Map<string, string>
  /** The names in `env` that steps have exported. */
  readonly exported: Set<string>
  /** Folders that steps have put on PATH, the latest first. */
  path: readonly string[]
  readonly results: StepResults
  readonly records: StepRecord[]
  readonly obstacles: Obstacle[]
  readonly notes: string[]
  readonly emptySecrets: Set<string>
  readonly deniedHosts: Set<string>
  /** Denied to a toolchain action whose tool was then found on the machine. */
  readonly unneededHosts: Set<string>
  readonly toolVersions: Map<string, string>
  readonly unpackedActions: Set<string>
  compositeSteps: number
  checkedOutSha?: string
  checkoutFolder?: string
  patched?: boolean
}

/** The `steps` context, by step id. */
export type StepResults = Map<string, StepResult>

export interface StepResult {
  readonly outcome: 'success' | 'failure' | 'skipped'
  readonly conclusion: 'success' | 'failure' | 'skipped'
  readonly outputs: Variables
  /** Whether the replay produced this itself, rather than leaving the step out. */
  readonly observed: boolean
}

/** Makes the runner's folders and event file, and finds out what the sandbox is. */
export async function startJob(setting: JobSetting): Promise<RunningJob> {
  const { request, sandbox } = setting
  const { run, pullRequest, commit, serverUrl, apiUrl, plan } = request
  const { work } = sandbox.paths
  const folders = {
    workspace: posix.join(work, run.repository.name, run.repository.name),
    temp: posix.join(work, '_temp'),
    actions: posix.join(work, '_actions'),
  }
  const eventPath = posix.join(folders.temp, '_github_workflow/event.json')
  const github: JsonObject = {
    ...githubContext({ run, pullRequest, sha: commit.sha, serverUrl, apiUrl }),
    job: plan.key,
    token: '',
    workspace: folders.workspace,
    event_path: eventPath,
  }
  const [system] = await Promise.all([
    probeSystem(sandbox, folders.workspace),
    sandbox.writeFiles([{ path: eventPath, content: JSON.stringify(github.event ?? {}, null, 2) }]),
  ])
  return { ...setting, folders, system, github, state: initialState() }
}

/** The job carried on in a copy of its sandbox. Nothing that happens there reaches the original. */
export function forkJob(job: RunningJob, sandbox: Sandbox): RunningJob {
  return { ...job, sandbox, state: structuredClone(job.state) }
}

function initialState(): JobState {
  return {
    env: new Map(),
    exported: new Set(),
    path: [],
    results: new Map(),
    records: [],
    obstacles: [],
    notes: [],
    emptySecrets: new Set(),
    deniedHosts: new Set(),
    unneededHosts: new Set(),
    toolVersions: new Map(),
    unpackedActions: new Set(),
    compositeSteps: 0,
  }
}
