import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { stringify } from 'yaml'
import type { GitRepository } from './git-repository.js'
import type { JobSpec, StepSpec } from './github/stand-in.js'

export interface ScriptStep {
  readonly name?: string
  readonly run: string
  readonly env?: Record<string, string>
  readonly 'working-directory'?: string
  /** What the original printed, in place of running it. For scripts that only a sandbox should ever run. */
  readonly recorded?: { readonly output: string; readonly exitCode: number }
}

export interface OriginalJob {
  readonly repository: string
  readonly sha: string
  readonly steps: readonly ScriptStep[]
  readonly name?: string
  readonly pullRequest?: number
  /** What the machine had that a replay will not. */
  readonly machine?: Record<string, string>
  readonly imageVersion?: string
}

export const WORKFLOW_PATH = '.github/workflows/ci.yml'
const CHECKOUT = 'actions/checkout@v6'

/** A workflow whose one job, `test`, checks out and runs `steps`. */
export function workflowOf(steps: readonly ScriptStep[], job: object = {}): string {
  const yamlSteps = [{ uses: CHECKOUT }, ...steps.map((step) => ({ ...step, recorded: undefined }))]
  const test = { 'runs-on': 'ubuntu-latest', ...job, steps: yamlSteps }
  return stringify({ name: 'CI', on: ['push', 'pull_request'], jobs: { test } })
}

/** Really runs the steps in a checkout, and gives the job as GitHub would have recorded it, log and all. */
export async function runOriginalJob(git: GitRepository, job: OriginalJob): Promise<JobSpec & { log: string }> {
  const { repository, sha, name = 'test' } = job
  const [, shortName] = repository.split('/')
  const workspace = `/home/runner/work/${shortName}/${shortName}`
  const checkout = realpathSync(mkdtempSync(join(tmpdir(), 'refail-original-')))
  const lines = [...preamble(name, job.imageVersion), ...checkoutLines(git, job, workspace)]
  const steps: StepSpec[] = [{ name: 'Set up job' }, { name: `Run ${CHECKOUT}` }]
  let failed = false
  try {
    git.git('clone', '--quiet', '--shared', '--no-checkout', '.', checkout)
    git.git('-C', checkout, 'checkout', '--quiet', sha)
    for (const step of job.steps) {
      const stepName = step.name ?? `Run ${step.run.split('\n')[0]}`
      if (failed) {
        steps.push({ name: stepName, conclusion: 'skipped' })
        continue
      }
      const { output, exitCode } = step.recorded ?? (await runScript(step, checkout, job.machine))
      failed = exitCode !== 0
      lines.push(...headerLines(step), ...output.replaceAll(checkout, workspace).trimEnd().split('\n'))
      if (failed) lines.push(`##[error]Process completed with exit code ${exitCode}.`)
      steps.push({ name: stepName, conclusion: failed ? 'failure' : 'success' })
    }
  } finally {
    rmSync(checkout, { recursive: true, force: true })
  }
  lines.push('Post job cleanup.', 'Cleaning up orphan processes')
  const log = lines.map((line, index) => `2026-06-01T12:00:00.${String(index).padStart(7, '0')}Z ${line}\n`).join('')
  const times = { startedAt: '2026-06-01T12:00:00Z', completedAt: '2026-06-01T12:00:01Z' }
  return {
    name,
    conclusion: failed ? 'failure' : 'success',
    ...times,
    steps: steps.map((step) => ({ ...step, ...times })),
    log,
  }
}

async function runScript(
  step: ScriptStep,
  checkout: string,
  machine = {},
): Promise<NonNullable<ScriptStep['recorded']>> {
  const env = {
    PATH: process.env.PATH,
    HOME: join(checkout, '.git'),
    CI: 'true',
    LANG: 'C.UTF-8',
    ...machine,
    ...step.env,
  }
  const cwd = join(checkout, step['working-directory'] ?? '')
  const child = spawn('bash', ['-e', '-c', `exec 2>&1\n${step.run}`], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const [output, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'close')])
  return { output, exitCode }
}

function preamble(name: string, imageVersion = '20260525.1'): string[] {
  return [
    "Current runner version: '2.336.0'",
    ...group('Operating System', ['Ubuntu', '24.04.3', 'LTS']),
    ...group('Runner Image', ['Image: ubuntu-24.04', `Version: ${imageVersion}`]),
    `Download action repository '${CHECKOUT}' (SHA:${'c'.repeat(40)})`,
    `Complete job name: ${name}`,
  ]
}

function checkoutLines(git: GitRepository, { repository, sha, pullRequest }: OriginalJob, workspace: string): string[] {
  const ref = pullRequest ? `refs/remotes/pull/${pullRequest}/merge` : 'refs/remotes/origin/main'
  return [
    ...group(`Run ${CHECKOUT}`, ['with:', `  repository: ${repository}`, '  token: ***', '  fetch-depth: 1']),
    `Syncing repository: ${repository}`,
    ...group('Getting Git version info', [`Working directory is '${workspace}'`]),
    ...group('Fetching the repository', [`[command]/usr/bin/git fetch --no-tags --depth=1 origin +${sha}:${ref}`]),
    ...group('Checking out the ref', [`HEAD is now at ${git.git('log', '-1', '--format=%h %s', sha)}`]),
    '[command]/usr/bin/git log -1 --format=%H',
    sha,
  ]
}

function headerLines({ run, env = {} }: ScriptStep): string[] {
  const script = run.trimEnd().split('\n')
  const variables = Object.entries(env).map(([name, value]) => `  ${name}: ${value}`)
  return group(`Run ${script[0]}`, [
    ...script.map((line) => `\u001b[36;1m${line}\u001b[0m`),
    'shell: /usr/bin/bash -e {0}',
    ...(variables.length > 0 ? ['env:', ...variables] : []),
  ])
}

function group(title: string, lines: string[]): string[] {
  return [`##[group]${title}`, ...lines, '##[endgroup]']
}
