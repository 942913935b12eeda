import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import type { Files, GitRepository } from '../git-repository.js'
import { jobMessage, type JobRequest } from './job-message.js'
import { JobService, type RunnerStep } from './job-service.js'

// Runs jobs on GitHub's own runner, with no GitHub. Call it only under scripts/with-runner, which isolates it.

const HOME = '/home/runner'
/** The runner takes the folder above its assemblies for its root, and writes there. */
const ROOT = '/home/agent'
export const RUNNER_NAME = 'GitHub Actions 1'
const NEW_JOB = 1
const CONCLUSIONS = { 100: 'success', 102: 'failure', 103: 'cancelled' }

export interface RunnerJob extends JobRequest {
  readonly actions: Readonly<Record<string, GitRepository>>
  /** The default is a hosted runner's, which a Docker engine outside the namespaces cannot see. */
  readonly workFolder?: string
  readonly onSteps?: (steps: RunnerStep[]) => void
}

export interface FinishedJob {
  readonly conclusion: string
  readonly log: string
  readonly steps: RunnerStep[]
  /** The indexes of the workflow's steps that failed the job. */
  readonly failed: number[]
}

/** A small action that fetches and logs as actions/checkout does, which cannot be downloaded here. */
export function checkoutAction(): Files {
  const folder = fileURLToPath(new URL('checkout', import.meta.url))
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]))
}

export async function runOnRunner(job: RunnerJob): Promise<FinishedJob> {
  const { workFolder = `${HOME}/work` } = job
  install(workFolder)
  const service = new JobService(job.actions, job.onSteps)
  await service.start()
  try {
    const message = jobMessage(job, service.url)
    const code = await runWorker(message)
    if (!(code in CONCLUSIONS) || service.log === '') throw new Error(`The runner exited with ${code}:\n${errors()}`)
    const { log, steps } = service
    const hasFailed = (id: string) => steps.some((step) => step.id === id && step.conclusion === 'failure')
    const failed = message.steps.flatMap(({ id }, index) => (hasFailed(id) ? index : []))
    return { conclusion: CONCLUSIONS[code], log, steps, failed }
  } finally {
    service.close()
  }
}

function install(workFolder: string): void {
  const source = process.env.REFAIL_RUNNER
  if (!source) throw new Error('Run this under scripts/with-runner.')
  if (!existsSync(ROOT)) {
    cpSync(join(source, 'bin'), join(ROOT, 'bin'), { recursive: true })
    mkdirSync(join(ROOT, 'externals/node20/bin'), { recursive: true })
    symlinkSync(process.execPath, join(ROOT, 'externals/node20/bin/node'))
    const groups = { 'Operating System': 'Ubuntu\n24.04.3\nLTS', 'Runner Image': 'Image: ubuntu-24.04\nVersion: 1' }
    const info = Object.entries(groups).map(([group, detail]) => ({ group, detail }))
    writeFileSync(join(ROOT, '.setup_info'), JSON.stringify(info))
  }
  for (const folder of [HOME, workFolder, join(ROOT, '_diag')]) rmSync(folder, { recursive: true, force: true })
  mkdirSync(HOME)
  writeFileSync(join(ROOT, '.runner'), JSON.stringify({ agentName: RUNNER_NAME, workFolder }))
}

async function runWorker(message: object): Promise<number> {
  const { PATH, DOCKER_HOST } = process.env
  const env = {
    ...{ PATH, HOME, DOCKER_HOST, LANG: 'C.UTF-8' },
    ...{ DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1', DOTNET_EnableDiagnostics: '0' },
    _GITHUB_ACTION_DOWNLOAD_NO_BACKOFF: '1',
  }
  const worker = spawn(join(ROOT, 'bin/Runner.Worker'), ['spawnclient', '3', '4'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'pipe', 'pipe'],
  })
  const body = Buffer.from(JSON.stringify(message), 'utf16le')
  const input = worker.stdio[3] as Writable
  input.write(Buffer.concat([new Uint8Array(Int32Array.of(NEW_JOB, body.length).buffer), body]))
  const [code] = await once(worker, 'exit')
  for (const stream of worker.stdio) stream?.destroy()
  return code
}

/** The runner's uploads fail silently, except in its own log. */
function errors(): string {
  const folder = join(ROOT, '_diag')
  const logs = readdirSync(folder).filter((name) => name.endsWith('.log'))
  return logs.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/.* ERR .*/g) ?? []).join('\n')
}
