import { posix } from 'node:path'
import type { JsonObject, Variables } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { ReplayEvent, ReplayRequest, StepRecord } from '../model/replay.js'
import type { RunReader } from '../model/run.js'
import type { Executor, Obstacle, Sandbox } from '../model/sandbox.js'
import type { Commit, Sources } from '../model/source.js'
import { githubContext } from '../workflow/github-context.js'
import { isMapping, keepValues } from '../workflow/values.js'
import type { ActionArchives } from './action-archives.js'
import { eventPayload } from './event-file.js'
import { probeSystem, type System } from './probe.js'
import type { StepInputs } from './trials/step-inputs.js'

/** The API does not show these, and the runner always sets them. */
const LIKELY_VALUES = { ref_protected: false, retention_days: '90' }

export interface ReplayEffects {
  readonly executor: Executor
  readonly sources: Sources
  readonly runs: Pick<RunReader, 'artifacts' | 'artifactFiles'>
  readonly logger: Logger
  /** In milliseconds. */
  readonly now: () => number
  readonly onEvent: (event: ReplayEvent) => void
}

interface JobInputs {
  readonly request: ReplayRequest
  readonly effects: ReplayEffects
  readonly actions: ActionArchives
  readonly sandbox: Sandbox
  readonly patch?: string
}

export interface RunningJob extends JobInputs {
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

/** Everything that steps change outside the sandbox. It is plain data, so that a checkpoint can copy it. */
export interface JobState {
  /** The index in the plan of the first step that has not run. */
  nextStep: number
  /** The `env` context: the workflow's, the job's, and what steps have exported. */
  readonly env: Map<string, string>
  /** The names in `env` that steps have exported. */
  readonly exported: Set<string>
  /** Folders that steps have put on PATH, the latest first. */
  path: readonly string[]
  readonly results: StepResults
  /** The records of the steps before the first failed one are at their indexes in the plan. */
  readonly records: StepRecord[]
  /** The records of the originally failed steps that passed or failed here, by `failedOrdinal`. */
  readonly failedRecords: Map<number, StepRecord>
  /** `job.status`. */
  status: 'success' | 'failure'
  readonly obstacles: Obstacle[]
  readonly notes: string[]
  readonly emptySecrets: Set<string>
  readonly deniedHosts: Set<string>
  /** Hosts that were refused to a toolchain action whose tool was then found on the machine. */
  readonly unneededHosts: Set<string>
  readonly toolVersions: Map<string, string>
  readonly unpackedActions: Set<string>
  compositeSteps: number
  checkedOutSha?: string
  checkoutFolder?: string
  /** Set if one of the job's own steps made its only checkout of the repository, with git. `step` is its index. */
  movableCheckout?: { readonly step: number; readonly commit: Commit }
  /** What each step that ran has depended on, by its index in the plan. */
  readonly inputs: Map<number, StepInputs>
  /** How many steps have named the commit in an expression or a variable, including those of composite actions. */
  commitMentions: number
  patched?: boolean
  /** When the latest checkpoint was taken, in milliseconds. */
  frozenAt?: number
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

/** Makes the runner's folders and event file, and finds out which system the sandbox has. */
export async function startJob(inputs: JobInputs): Promise<RunningJob> {
  const { request, sandbox } = inputs
  const { work } = sandbox.paths
  const { name } = request.run.repository
  const folders = {
    workspace: posix.join(work, name, name),
    temp: posix.join(work, '_temp'),
    actions: posix.join(work, '_actions'),
  }
  const [system, github] = await Promise.all([
    probeSystem(sandbox, folders.workspace),
    writeEvent(request, sandbox, folders),
  ])
  return { ...inputs, folders, system, github, state: initialState() }
}

/** The same job on behalf of another commit, whose `github` context and event file replace the old ones. */
export async function withRequest(job: RunningJob, request: ReplayRequest): Promise<RunningJob> {
  return { ...job, request, github: await writeEvent(request, job.sandbox, job.folders) }
}

/** Writes the event file, and gives the `github` context that points to it. */
async function writeEvent(request: ReplayRequest, sandbox: Sandbox, folders: Folders): Promise<JsonObject> {
  const { run, pullRequest, commit, serverUrl, apiUrl, plan } = request
  const path = posix.join(folders.temp, '_github_workflow/event.json')
  const known = githubContext({ run, pullRequest, sha: commit.sha, parent: commit.parents[0], serverUrl, apiUrl })
  const event = eventPayload(isMapping(known.event) ? known.event : {}, request)
  // A key that is null stands for one that the event is known to lack.
  const content = JSON.stringify(
    keepValues(event, (value) => value ?? undefined),
    null,
    2,
  )
  await sandbox.writeFiles([{ path, content }])
  return { ...LIKELY_VALUES, ...known, event, job: plan.key, token: '', workspace: folders.workspace, event_path: path }
}

function initialState(): JobState {
  return {
    nextStep: 0,
    env: new Map(),
    exported: new Set(),
    path: [],
    results: new Map(),
    records: [],
    failedRecords: new Map(),
    status: 'success',
    obstacles: [],
    notes: [],
    emptySecrets: new Set(),
    deniedHosts: new Set(),
    unneededHosts: new Set(),
    toolVersions: new Map(),
    unpackedActions: new Set(),
    compositeSteps: 0,
    inputs: new Map(),
    commitMentions: 0,
  }
}
