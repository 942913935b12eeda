import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { stringify } from 'yaml'
import type { JsonObject } from '../../src/model/json.js'
import { evaluateCondition, evaluateMap, interpolate, type ExpressionScope } from '../../src/workflow/expressions.js'
import type { GitRepository } from './git-repository.js'
import type { JobSpec, StepSpec } from './github/stand-in.js'
import { actionHeader, asLogged, CHECKOUT, checkoutLines, logText, scriptHeader, setUpLines } from './original-log.js'

type Values = Record<string, string>

interface StepResult {
  readonly output: string
  /** Absent for a step that was stopped at its time limit. */
  readonly exitCode?: number
}

interface StepFields {
  readonly name?: string
  readonly id?: string
  readonly if?: string
  readonly env?: Values
  readonly 'continue-on-error'?: boolean
}

export interface ScriptStep extends StepFields {
  readonly run: string
  readonly 'working-directory'?: string
  readonly 'timeout-minutes'?: number
  /** What the original printed, in place of running it. For scripts that only a sandbox should ever run. */
  readonly recorded?: StepResult
}

/** Actions cannot be downloaded here, so one is given with what it printed. */
export interface RecordedAction extends StepFields {
  readonly uses: string
  readonly with?: Values
  readonly recorded: StepResult
}

export type OriginalStep = ScriptStep | RecordedAction

/** What a workflow has beside its job. */
export interface WorkflowFields {
  readonly env?: Values
  /** The inputs of the checkout step, such as `fetch-depth`. The original's clone always has every branch. */
  readonly checkout?: Values
}

export interface OriginalJob {
  readonly repository: string
  readonly sha: string
  readonly steps: readonly OriginalStep[]
  readonly name?: string
  /** The job's `env`. */
  readonly env?: Values
  readonly workflow?: WorkflowFields
  readonly secrets?: Values
  /** The default is `pull_request` when `pullRequest` is set, and otherwise `push`. */
  readonly event?: string
  /** `github.event`. */
  readonly payload?: JsonObject
  readonly pullRequest?: number
  /** The default is `feature` for a pull request, and otherwise `main`. A pull request's base is `main`. */
  readonly branch?: string
  /** What the machine had that a replay will not. */
  readonly machine?: Values
  readonly imageVersion?: string
  /** Stops a step that has `timeout-minutes` after this long, and records it as having used all of its time. */
  readonly stopAfterSeconds?: number
}

export const WORKFLOW_PATH = '.github/workflows/ci.yml'
const TIMES = { startedAt: '2026-06-01T12:00:00Z', completedAt: '2026-06-01T12:00:01Z' }

/** A workflow whose one job, `test`, checks out and runs `steps`. */
export function workflowOf(steps: readonly OriginalStep[], job: object = {}, fields: WorkflowFields = {}): string {
  const checkout = { uses: CHECKOUT, with: fields.checkout }
  const yamlSteps = [checkout, ...steps.map((step) => ({ ...step, recorded: undefined }))]
  const test = { 'runs-on': 'ubuntu-latest', ...job, steps: yamlSteps }
  const on = { push: null, pull_request: null, schedule: [{ cron: '0 3 * * *' }] }
  return stringify({ name: 'CI', on, env: fields.env, jobs: { test } })
}

/** Really runs the steps in a checkout, and gives the job as GitHub would have recorded it, log and all. */
export async function runOriginalJob(git: GitRepository, job: OriginalJob): Promise<JobSpec & { log: string }> {
  const checkout = realpathSync(mkdtempSync(join(tmpdir(), 'refail-original-')))
  try {
    git.git('clone', '--quiet', '--shared', '--no-checkout', '.', checkout)
    git.git('-C', checkout, 'checkout', '--quiet', job.sha)
    return await runSteps(git, job, checkout)
  } finally {
    rmSync(checkout, { recursive: true, force: true })
  }
}

async function runSteps(git: GitRepository, job: OriginalJob, checkout: string): Promise<JobSpec & { log: string }> {
  const { name = 'test', secrets = {}, workflow = {} } = job
  const [, shortName] = job.repository.split('/')
  const workspace = `/home/runner/work/${shortName}/${shortName}`
  const github = githubOf(job)
  const contexts = { github: { ...github, event: job.payload ?? {} }, secrets }
  const jobEnv = evaluateMap({ ...workflow.env, ...job.env }, { contexts })
  const machine = { ...runnerVariables(github, job.payload, checkout), ...job.machine }

  const lines = [
    ...setUpLines(name, job.imageVersion),
    ...checkoutLines(git, { ...github, workspace }, workflow.checkout ?? {}, jobEnv),
  ]
  const records: StepSpec[] = [{ name: 'Set up job' }, { name: `Run ${CHECKOUT}` }]
  const steps: Record<string, JsonObject> = {}
  let status: 'success' | 'failure' = 'success'
  for (const step of job.steps) {
    const outer: ExpressionScope = { contexts: { ...contexts, steps, job: { status }, env: jobEnv }, status }
    const env = { ...jobEnv, ...evaluateMap(step.env ?? {}, outer) }
    const scope = { ...outer, contexts: { ...outer.contexts, env } }
    const script = 'run' in step ? interpolate(step.run, scope) : step.uses
    const minutes = 'run' in step ? step['timeout-minutes'] : undefined
    const stepName = step.name ?? `Run ${script.split('\n')[0]}`
    const started = Date.now()
    let [outcome, timedOut] = ['skipped', false]
    writeFileSync(machine.GITHUB_OUTPUT, '')
    if (evaluateCondition(step.if, scope)) {
      const folder = join(checkout, ('run' in step && step['working-directory']) || '')
      const limit = minutes && job.stopAfterSeconds
      const { output, exitCode } = step.recorded ?? (await runScript(script, folder, { ...machine, ...env }, limit))
      lines.push(
        ...('run' in step ? scriptHeader(script, env) : actionHeader(script, evaluateMap(step.with ?? {}, scope), env)),
        ...asLogged(output.replaceAll(checkout, workspace)).trimEnd().split('\n'),
      )
      timedOut = exitCode === undefined
      if (timedOut) lines.push(`##[error]The action '${stepName}' has timed out after ${minutes} minutes.`)
      else if (exitCode !== 0 && 'run' in step) lines.push(`##[error]Process completed with exit code ${exitCode}.`)
      outcome = exitCode === 0 ? 'success' : 'failure'
    }
    // As on GitHub, the API shows only the conclusion.
    const conclusion = outcome === 'failure' && step['continue-on-error'] ? 'success' : outcome
    if (conclusion === 'failure') status = 'failure'
    if (step.id) steps[step.id] = { outcome, conclusion, outputs: outputsIn(machine.GITHUB_OUTPUT) }
    const seconds = minutes && (timedOut ? 60 * minutes : Math.ceil((Date.now() - started) / 1000))
    const completedAt = seconds && new Date(Date.parse(TIMES.startedAt) + 1000 * seconds).toISOString()
    records.push({ name: stepName, conclusion, ...(completedAt && { completedAt }) })
  }
  const log = logText(lines, secrets)
  return { name, conclusion: status, ...TIMES, steps: records.map((record) => ({ ...TIMES, ...record })), log }
}

function githubOf({ repository, sha, pullRequest, event, branch }: OriginalJob) {
  const refs = pullRequest
    ? { ref: `refs/pull/${pullRequest}/merge`, base_ref: 'main', head_ref: branch ?? 'feature' }
    : { ref: `refs/heads/${branch ?? 'main'}`, base_ref: '', head_ref: '' }
  const event_name = event ?? (pullRequest ? 'pull_request' : 'push')
  return { repository, sha, event_name, ...refs, ref_name: refs.ref.split('/').slice(2).join('/') }
}

function runnerVariables(github: Values, payload: JsonObject = {}, checkout: string) {
  const home = join(checkout, '.git')
  writeFileSync(join(home, 'event.json'), JSON.stringify(payload))
  return {
    ...Object.fromEntries(Object.entries(github).map(([key, value]) => [`GITHUB_${key.toUpperCase()}`, value])),
    GITHUB_EVENT_PATH: join(home, 'event.json'),
    GITHUB_OUTPUT: join(home, 'step-output'),
    PATH: process.env.PATH,
    HOME: home,
    CI: 'true',
    LANG: 'C.UTF-8',
  }
}

function outputsIn(file: string): Values {
  return Object.fromEntries([...readFileSync(file, 'utf8').matchAll(/^(.+?)=(.*)$/gm)].map((match) => match.slice(1)))
}

async function runScript(script: string, cwd: string, env: NodeJS.ProcessEnv, seconds?: number): Promise<StepResult> {
  const file = join(tmpdir(), `${randomUUID()}.sh`)
  writeFileSync(file, script)
  // `timeout` starts a process group, and kills all of it.
  const argv = [...(seconds ? ['timeout', '--signal=KILL', String(seconds)] : []), 'bash', '-e', file]
  const child = spawn('bash', ['-c', 'exec "$@" 2>&1', '-', ...argv], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const [output, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'close')])
  rmSync(file)
  return {
    output: output.replaceAll(file, `/home/runner/work/_temp/${basename(file)}`),
    exitCode: exitCode ?? undefined,
  }
}
