import { isDeepStrictEqual } from 'node:util'
import type { Cause, ReportedFailure, Verdict } from '../../src/model/report.js'
import type { Miss } from '../harness/score.js'
import type { History, Investigation } from '../harness/stage.js'

export type Claim = Pick<Cause, 'kind' | 'commit' | 'packages'>

export interface Truth extends Claim {
  /** Other claims that are as right. */
  readonly or?: readonly Claim[]
  /** Kinds that are true, but say less. `unknown` always is one. */
  readonly vaguely?: readonly Cause['kind'][]
}

/** The truth about a job. What contradicts it is wrong, and what says less is unknown. */
export interface Answer extends Truth {
  /** The right verdicts. The default follows from `kind`. */
  readonly verdicts?: readonly Verdict[]
  /** In the order in which their kinds are to be told. `part` is in the failure's path, name, step or message. */
  readonly failures?: readonly (Truth & { readonly part: string })[]
  /** What else the report must hold, with the grade of one that does not. */
  readonly facts?: readonly (Miss & { holds(found: Investigation): boolean })[]
}

export type CauseHistory = History<Answer>

export const UNKNOWN: Claim = { kind: 'unknown' }

const USUAL_VERDICTS: Partial<Record<Cause['kind'], readonly Verdict[]>> = {
  flaky: ['flaky', 'reproduced', 'not-reproduced'],
  infrastructure: ['not-replayed', 'not-reproduced', 'flaky'],
}
/** These say nothing about whether the same failure came back. */
const SILENT_VERDICTS: readonly Verdict[] = ['failed-again', 'blocked', 'not-replayed']

export function missesOf(found: Investigation, answer: Answer): Miss[] {
  const { job, suspects } = found
  const { verdicts = USUAL_VERDICTS[answer.kind] ?? ['reproduced'], facts = [] } = answer
  const misses = [
    ...causeMisses("the job's cause", job.cause, answer),
    ...failureMisses(job.failures, answer.failures),
    ...facts.filter(({ holds }) => !holds(found)),
  ]
  if (!verdicts.includes(job.verdict)) {
    const grade = SILENT_VERDICTS.includes(job.verdict) ? 'unknown' : 'wrong'
    misses.push({ grade, text: `the verdict is ${job.verdict}, and not ${verdicts.join(' or ')}` })
  }
  if (answer.commit && suspects?.includes(answer.commit) === false) {
    misses.push({ grade: 'wrong', text: `the range leaves out ${answer.commit}` })
  }
  if (job.cause.kind === 'unknown' && !job.cause.explanation) {
    misses.push({ grade: 'unknown', text: 'the cause is unknown, and no reason is given' })
  }
  return misses
}

function causeMisses(subject: string, cause: Claim, truth: Truth): Miss[] {
  const claims = [truth, ...(truth.or ?? [])]
  const fields = ['kind', 'commit', 'packages'] as const
  const differences = claims.map((claim) => fields.filter((key) => !isDeepStrictEqual(cause[key], claim[key])))
  if (differences.some((keys) => keys.length === 0)) return []
  const isVague = (key: (typeof fields)[number]): boolean =>
    key === 'kind' ? ['unknown', ...(truth.vaguely ?? [])].includes(cause.kind) : cause[key] === undefined
  const grade = differences.some((keys) => keys.every(isVague)) ? 'unknown' : 'wrong'
  return [{ grade, text: `${subject} is ${describe(cause)}, and not ${claims.map(describe).join(' or ')}` }]
}

function failureMisses(told: readonly ReportedFailure[], truths: Answer['failures'] = []): Miss[] {
  const isAbout = ({ path, test, step, message }: ReportedFailure, part: string): boolean =>
    [path, test, step, message].join().toLowerCase().includes(part)
  const misses = truths.flatMap((truth): Miss[] => {
    const own = told.filter((failure) => isAbout(failure, truth.part))
    if (own.length === 0) return [{ grade: 'unknown', text: `the failure of ${truth.part} is not told` }]
    return own.flatMap(({ cause = UNKNOWN }) => causeMisses(`the cause for ${truth.part}`, cause, truth))
  })
  const order = told.flatMap((failure) => truths.filter(({ part }) => isAbout(failure, part)))
  const kindsOf = (some: typeof truths): string => [...new Set(some.map(({ kind }) => kind))].join(', then ')
  if (misses.length === 0 && kindsOf(order) !== kindsOf(truths)) {
    misses.push({ grade: 'wrong', text: `the failures are told as ${kindsOf(order)}` })
  }
  return misses
}

function describe({ kind, commit, packages }: Claim): string {
  return [kind, commit?.slice(0, 7), packages && JSON.stringify(packages)].filter(Boolean).join(' ')
}
