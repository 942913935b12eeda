import { homedir } from 'node:os'
import { join } from 'node:path'
import { runAction } from './bundle.js'
import type { Files } from './git-repository.js'
import type { ScriptStep } from './original-job.js'
import type { Project } from './project.js'

export interface Regression {
  readonly steps: readonly ScriptStep[]
  readonly files: Files
  /** The second of the pull request's three commits. The other two are harmless. */
  readonly change: Files
  /** What the failed job printed, for a change that only a sandbox should ever run. */
  readonly recorded?: ScriptStep['recorded']
  readonly inputs?: Record<string, string>
}

export const PYTEST = '/usr/bin/python3 -m pytest -p no:cacheprovider'
/** An original job has a home folder of its own, in which rustup would find no toolchain. */
const machine = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') }

/** Runs CI on a green main and on a pull request that breaks it, and then the action on the failed run. */
export async function investigateRegression(project: Project, { steps, files, change, recorded, inputs }: Regression) {
  const base = project.setUp(steps, files)
  const started = Date.now()
  await project.push({ machine })
  const stopAfterSeconds = 3 + (2 * (Date.now() - started)) / 1000

  project.git.branch('feature')
  project.git.commit({ 'README.md': 'A shop.\n' })
  const culprit = project.git.commit(change)
  project.git.commit({ 'NOTES.md': 'Nothing new.\n' })
  if (recorded) project.record(recorded)
  const run = await project.pullRequest('feature', { machine, stopAfterSeconds })
  return { ...(await investigate(project, run.id, inputs)), base, culprit }
}

export async function investigate(project: Project, runId: number, inputs: Record<string, string> = {}) {
  const result = await runAction({
    inputs: { 'run-id': String(runId), artifact: 'false', offline: 'true', ...inputs },
    env: project.env,
  })
  if (!result.report) throw new Error(result.stdout + result.stderr)
  const [job] = result.report.jobs
  const annotated = project.github.checkRuns.flatMap(({ annotations }) =>
    annotations.map((each) => `${each.path}:${each.start_line}`),
  )
  return { ...result, job, failure: job.failures[0], annotated }
}

export function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`
}
