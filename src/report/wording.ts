import type { Category, Failure } from '../model/diagnosis.js'
import type { Cause, Change, FailureRate, JobReport, NextStep, ReplaySummary, Verdict } from '../model/report.js'
import { clipLines, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'

// The wording that the summary, the check's title and the terminal share.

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

/** A failure's headline, as a kind and a subject: for example `Type error` and `src/cart.ts:7`. */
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

/** False when the cause would only repeat the verdict. */
export function shouldShowCause({ cause, verdict }: JobReport): boolean {
  return !(cause.kind === 'flaky' && verdict === 'flaky' && cause.explanation === undefined)
}

export function causeExplanationOf({ cause, platformFault, reason }: JobReport): string {
  const explanation = cause.explanation ?? platformFault?.explanation ?? ''
  return reason.includes(explanation) ? '' : explanation
}

/**
 * The blockers and obstacles that stopped a replay, as sentences. With any other verdict they did not decide the
 * outcome.
 */
export function replayProblemsOf(job: JobReport): string[] {
  if (job.verdict !== 'blocked' && job.verdict !== 'not-replayed') return []
  const alreadyShown = [job.reason, ...job.nextSteps.map((step) => step.text)].join('\n')
  const problems = [
    ...job.blockers.map(({ message, setting }) => ({ message, setting })),
    ...(job.details?.obstacles ?? []).map(({ detail, setting }) => ({ message: detail, setting })),
  ]
  return problems
    .filter(({ message, setting = '' }) => !alreadyShown.includes(message) || !alreadyShown.includes(setting))
    .map(({ message, setting }) => withSetting(message, setting))
}

export function withSetting(message: string, setting: string | undefined): string {
  return setting === undefined ? message : `${message} See the \`${setting}\` setting.`
}

/** The steps to suggest, of which there is always at least one. The fallbacks have no snippet to paste. */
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

/** The changes that may explain the failure: the packages of a proven drift or, if no commit is blamed, all changes. */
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
