import { mayBeTheCode, type Category, type Failure, type PlatformFault } from '../model/diagnosis.js'
import type { PostMortem } from '../model/post-mortem.js'
import type { Cause, Change, FailureRate, JobReport, Verdict } from '../model/report.js'
import type { LineRange } from '../model/source.js'
import { firstLine } from '../text/clip.js'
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

const POST_MORTEMS: Readonly<Record<PostMortem['kind'], string>> = {
  hang: 'Hang',
  slow: 'Too slow',
  crash: 'Crash',
  memory: 'Out of memory',
}

export const LINE_BYTES = 240

/** A failure's headline, as a kind and a subject: for example `Type error` and `src/cart.ts:7`. */
export function headlineOf(job: JobReport): { readonly kind: string; readonly subject: string } {
  const [first] = job.failures
  const seen = first?.completedFrom === 'replay' ? job.postMortem?.kind : undefined
  const isOnlySuspected = job.platformFault?.suspected && job.cause.kind !== 'infrastructure'
  return {
    kind: seen ? POST_MORTEMS[seen] : CATEGORIES[isOnlySuspected && job.category === 'infra' ? 'other' : job.category],
    subject: first?.test ?? (first && locationOf(first)) ?? stepOf(job) ?? job.name,
  }
}

/** The step of the first failure. */
export function stepOf({ failures, failedStep }: JobReport): string | undefined {
  return [failures[0]?.step, failedStep.name, firstLine(failedStep.header)].find(Boolean)
}

/** The exit code of that step. A report holds only one, though several steps may have failed. */
export function exitCodeOf(job: JobReport): number | undefined {
  const { name, header, exitCode } = job.failedStep
  return [name, firstLine(header), undefined].includes(stepOf(job)) ? exitCode : undefined
}

export function locationOf({ path, line, endLine }: Partial<LineRange>): string | undefined {
  if (path === undefined || line === undefined) return path
  return endLine !== undefined && endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`
}

/** The platform's fault, unless the code could have been the reason and a replay has since shown otherwise. */
export function platformFaultOf({
  platformFault,
  verdict,
  cause,
}: Pick<JobReport, 'platformFault' | 'verdict' | 'cause'>): PlatformFault | undefined {
  const isUntested = cause.kind === 'unknown' && ['not-replayed', 'blocked', 'not-reproduced'].includes(verdict)
  return !mayBeTheCode(platformFault) || cause.kind === 'infrastructure' || isUntested ? platformFault : undefined
}

export function extraFailuresLabel({ length }: readonly Failure[]): string {
  return `The replay also had ${length === 1 ? 'a failure' : `${length} failures`} that the job did not have:`
}

export function withSetting(message: string, setting: string | undefined): string {
  return setting === undefined ? message : `${message} See the \`${setting}\` setting.`
}

export function rateOf({ failed, total, low, high }: FailureRate): string {
  return `${failed} of ${total} (95% interval ${Math.round(low * 100)}–${Math.round(high * 100)}%)`
}

export function changeOf({ subject, before, after }: Change): string {
  if (before === undefined && after === undefined) return subject
  return `${subject}: ${before ?? 'none'} → ${after ?? 'none'}`
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds)
  if (seconds < 10) return `${seconds.toFixed(1)}s`
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`
}

export function overviewOf(jobs: number, ways: number): string {
  return `${count(jobs, 'job')} failed in ${count(ways, 'way')}`
}
