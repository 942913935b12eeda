import type { Category, Failure } from '../model/diagnosis.js'
import type { Cause, Change, FailureRate, JobReport, NextStep, ReplaySummary, Verdict } from '../model/report.js'
import { clipLines, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'

// What the summary, the title and the terminal all say, so that they say it alike.

export const VERDICTS: Readonly<Record<Verdict, string>> = {
  reproduced: 'Reproduced',
  'failed-again': 'Failed again',
  flaky: 'Flaky',
  'partly-reproduced': 'Partly reproduced',
  'different-failure': 'Failed differently',
  blocked: 'Replay blocked',
  'not-reproduced': 'Not reproduced',
  'not-replayed': 'Not replayed',
}

export const CAUSES: Readonly<Record<Cause['kind'], string>> = {
  'this-change': 'Caused by this change',
  'already-broken': 'Broken before this change',
  'merge-only': 'Fails only when merged',
  drift: 'Caused by drift outside the repository',
  flaky: 'Caused by flakiness',
  infrastructure: 'Caused by the infrastructure',
  unknown: 'Cause not established',
}

export const OUTCOMES: Readonly<Record<ReplaySummary['outcome'], string>> = {
  passed: 'passed',
  'same-failure': 'same failure',
  'partly-same-failure': 'partly the same failure',
  'other-failure': 'another failure',
  failed: 'failed',
  blocked: 'blocked',
}

const CATEGORIES: Readonly<Record<Category, string>> = {
  test: 'Test failed',
  compile: 'Compile error',
  lint: 'Lint error',
  typecheck: 'Type error',
  dependency: 'Dependency error',
  network: 'Network error',
  timeout: 'Timed out',
  oom: 'Out of memory',
  config: 'Configuration error',
  infra: 'Infrastructure failure',
  other: 'Step failed',
}

const EVIDENCE_LINES = 10
export const LINE_BYTES = 240

/** What failed, as our words and the name that they are about: `Type error` and `src/cart.ts:7`. */
export function headlineOf(job: JobReport): { readonly kind: string; readonly subject: string } {
  const [first] = job.failures
  return {
    kind: CATEGORIES[job.category],
    subject: first?.test ?? (first && locationOf(first)) ?? stepOf(job) ?? job.name,
  }
}

export function stepOf({ failedStep }: JobReport): string | undefined {
  return [failedStep.name, firstLine(failedStep.header)].find(Boolean)
}

export function locationOf({ path, line }: Pick<Failure, 'path' | 'line'>): string | undefined {
  return path === undefined || line === undefined ? path : `${path}:${line}`
}

/** The few lines that show the failure: its message, or else the end of the excerpt. */
export function evidenceOf({ failures, excerpt }: Pick<JobReport, 'failures' | 'excerpt'>): string {
  const ending = excerpt.join('\n').trimEnd().split('\n').slice(-EVIDENCE_LINES).join('\n')
  return clipLines([failures[0]?.message, ending].find(Boolean) ?? '', EVIDENCE_LINES, LINE_BYTES)
}

/** False where the verdict has said it all. */
export function hasCauseToTell({ cause, verdict }: JobReport): boolean {
  return !(cause.kind === 'flaky' && verdict === 'flaky' && cause.explanation === undefined)
}

export function causeExplanationOf({ cause, platformFault, reason }: JobReport): string {
  const explanation = cause.explanation ?? platformFault?.explanation ?? ''
  return reason.includes(explanation) ? '' : explanation
}

/** What stood in a replay's way, as sentences. Beside any other verdict, it did not decide the outcome. */
export function hindrancesOf(job: JobReport): string[] {
  if (job.verdict !== 'blocked' && job.verdict !== 'not-replayed') return []
  const told = [job.reason, ...job.nextSteps.map((step) => step.text)].join('\n')
  const hindrances = [
    ...job.blockers.map(({ message, setting }) => ({ message, setting })),
    ...(job.details?.obstacles ?? []).map(({ detail, setting }) => ({ message: detail, setting })),
  ]
  return hindrances
    .filter(({ message, setting = '' }) => !told.includes(message) || !told.includes(setting))
    .map(({ message, setting }) => withSetting(message, setting))
}

export function withSetting(message: string, setting: string | undefined): string {
  return setting === undefined ? message : `${message} See the \`${setting}\` setting.`
}

/** Never empty, as a reader always asks what to do. Only the report's own steps carry something to paste. */
export function nextStepsOf(job: JobReport): readonly NextStep[] {
  if (job.nextSteps.length > 0) return job.nextSteps
  if (job.platformFault !== undefined) return [{ text: job.platformFault.advice }]
  const location = job.failures.map(locationOf).find(Boolean)
  return [{ text: location === undefined ? "Read the failing step's log." : `Start at \`${location}\`.` }]
}

export function rateOf({ failed, total, low, high }: FailureRate): string {
  return `${failed} of ${total} (95% interval ${Math.round(low * 100)}–${Math.round(high * 100)}%)`
}

export function changeOf({ subject, before, after }: Change): string {
  if (before === undefined && after === undefined) return subject
  return `${subject}: ${before ?? 'none'} → ${after ?? 'none'}`
}

/** What may explain the failure: the packages of a proven drift or, while no commit is to blame, what has changed. */
export function suspectsOf({ cause, lastGreen }: JobReport): string[] {
  const unproven = cause.kind === 'drift' || cause.kind === 'unknown' ? lastGreen?.changes : undefined
  return (cause.packages ?? unproven ?? []).map(changeOf)
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds)
  if (seconds < 10) return `${seconds.toFixed(1)}s`
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`
}

export function overviewOf(jobs: number, ways: number): string {
  return `${count(jobs, 'job')} failed in ${count(ways, 'way')}`
}
