import { Readable } from 'node:stream'
import { stringify } from 'yaml'
import { readLog } from '../../src/log/read-log.js'
import type { JobLog } from '../../src/model/log.js'
import { fullName } from '../../src/model/names.js'
import type { JobPlan } from '../../src/model/plan.js'
import type { Job } from '../../src/model/run.js'
import type { PlanOutcome } from '../../src/plan/outcome.js'
import { planWorkflow } from '../../src/plan/plan-workflow.js'
import type { PlanFiles } from '../../src/plan/request.js'

export const PATH = '.github/workflows/ci.yml'

export type Tree = Record<string, object | string>

/** Another repository's files are under `owner/repo@revision:path`. */
export function source(workflow: object | string, others: Tree = {}): { path: string; files: PlanFiles } {
  const tree: Tree = { ...others, [PATH]: workflow }
  const read: PlanFiles['read'] = (path, from) => {
    const content = tree[from ? `${fullName(from.repository)}@${from.revision}:${path}` : path]
    return Promise.resolve(
      content === undefined ? undefined : Buffer.from(typeof content === 'string' ? content : stringify(content)),
    )
  }
  return { path: PATH, files: { read } }
}

export function jobOf(fields: object = {}): object {
  return { 'runs-on': 'ubuntu-24.04', steps: [{ run: 'npm test' }], ...fields }
}

export function workflowOf(job: object = {}, fields: object = {}): object {
  return { on: 'push', jobs: { test: jobOf(job) }, ...fields }
}

export async function planOf(job: object, others?: Tree): Promise<JobPlan> {
  const [plan] = await planWorkflow(source(workflowOf(job), others))
  if (!plan) throw new Error('The job has no leg.')
  return plan
}

export function planIn(outcome: PlanOutcome): JobPlan {
  if ('blocker' in outcome) throw new Error(outcome.blocker.message)
  return outcome.plan
}

export function failedIndexes({ steps }: JobPlan): number[] {
  return steps.filter(({ failed }) => failed).map(({ step }) => step.index)
}

export function codesOf({ blockers }: JobPlan): string[] {
  return blockers.map(({ code }) => code)
}

/** A step is a name, for one that passed, or a name and a conclusion. */
export function apiJob(name: string, steps: (string | [string, string])[], fields: Partial<Job> = {}): Job {
  const all = ['Set up job', ...steps].map((step, at) => {
    const [stepName, conclusion] = typeof step === 'string' ? [step, 'success'] : step
    const state = conclusion === 'in_progress' ? { status: conclusion } : { status: 'completed', conclusion }
    return { number: at + 1, name: stepName, ...state }
  })
  return {
    id: 1,
    checkRunId: 1,
    name,
    status: 'completed',
    conclusion: 'failure',
    labels: ['ubuntu-24.04'],
    steps: all,
    ...fields,
  }
}

export interface Printed {
  run?: string
  uses?: string
  shell?: string
  with?: Record<string, string>
  env?: Record<string, string>
  output?: string[]
  fails?: boolean
}

/** Prints steps as the runner does, and reads them with the real reader. */
export function logOf(name: string | undefined, steps: Printed[], setUp: string[] = []): Promise<JobLog> {
  const section = (title: string, values: Record<string, string> = {}): string[] => {
    const entries = Object.entries(values).map(([key, value]) => `  ${key}: ${value}`)
    return entries.length > 0 ? [`${title}:`, ...entries] : []
  }
  const printed = steps.flatMap(({ run, uses, shell = '/usr/bin/bash -e {0}', ...step }) => [
    `##[group]Run ${uses ?? run?.split('\n')[0] ?? ''}`,
    ...(run === undefined ? [] : [...run.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`), `shell: ${shell}`]),
    ...section('with', step.with),
    ...section('env', step.env),
    '##[endgroup]',
    ...(step.output ?? []),
    ...(step.fails ? [uses ? '##[error]It broke.' : '##[error]Process completed with exit code 1.'] : []),
  ])
  const lines = [
    "Current runner version: '2.330.0'",
    ...setUp,
    ...(name ? [`Complete job name: ${name}`] : []),
    ...printed,
  ]
  return readLog(Readable.from([Buffer.from(lines.map((line) => `2026-01-01T00:00:00.0000000Z ${line}\n`).join(''))]))
}
