import { mayBeTheCode } from '../model/diagnosis.js'
import type { JobReport, NextStep, Report } from '../model/report.js'
import { leadingFailures } from './failure-lists.js'
import { CAUSES, changeOf, locationOf, platformFaultOf, VERDICTS, withSetting } from './wording.js'

// What the summary and the terminal say of a job's verdict, its cause and the next step, each thing only once.

/** A short label, and the sentences that back it. */
export interface Answer {
  readonly label: string
  readonly text: string
}

export const STATUSES: Readonly<Record<NonNullable<Report['status']>, Answer>> = {
  'in-progress': { label: 'In progress', text: 'This is what is known so far.' },
  interrupted: { label: 'Interrupted', text: 'refail was stopped before it finished. This is what it knew by then.' },
}

/** Whether the job's first replay is still to come. */
function awaitsReplay(job: JobReport, status: Report['status']): boolean {
  const isPossible = job.blockers.length === 0 && mayBeTheCode(job.platformFault)
  return status === 'in-progress' && job.verdict === 'not-replayed' && isPossible
}

export function verdictAnswer(job: JobReport, status: Report['status']): Answer {
  const { verdict, reason, cause, repeats } = job
  const label = awaitsReplay(job, status) ? 'Not replayed yet' : VERDICTS[verdict]
  const isMixed = repeats !== undefined && repeats.failed > 0 && repeats.failed < repeats.total
  const more = verdict === 'flaky' && cause.kind === 'flaky' && !isMixed ? newIn(cause.explanation, reason) : ''
  const tolerated = job.tolerated ? 'The job has `continue-on-error`, so it did not fail the run.' : ''
  return { label, text: [reason, more, tolerated].filter(Boolean).join(' ') }
}

/** Undefined when it would only repeat the verdict. */
export function causeAnswer(job: JobReport, status: Report['status']): Answer | undefined {
  const { cause, verdict, reason } = job
  if (cause.kind === 'flaky' && verdict === 'flaky') return undefined
  const verdictText = `${reason} The job was ${VERDICTS[verdict].toLowerCase()}.`
  const text = newIn(cause.explanation ?? platformFaultOf(job)?.explanation, verdictText)
  if (cause.kind !== 'unknown') return { label: CAUSES[cause.kind], text }
  if (text === '') return undefined
  return { label: status === 'in-progress' ? `${CAUSES.unknown} yet` : CAUSES.unknown, text }
}

function newIn(sentence: string | undefined, above: string): string {
  return sentence === undefined || above.includes(sentence) ? '' : sentence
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

/** The changes that may explain the failure: the packages of a proven drift or, if no commit is blamed, all changes. */
export function suspectsOf({ cause, lastGreen }: JobReport): string[] {
  if (cause.hunks !== undefined) return []
  const unproven = cause.kind === 'drift' || cause.kind === 'unknown' ? lastGreen?.changes : undefined
  return (cause.packages ?? unproven ?? []).map(changeOf)
}

/** The steps to suggest, of which there is always at least one. The fallbacks have no snippet to paste. */
export function nextStepsOf(job: JobReport): readonly NextStep[] {
  if (job.nextSteps.length > 0) return job.nextSteps
  const location = leadingFailures(job).map(locationOf).find(Boolean)
  const fallback = location === undefined ? "Read the failing step's log." : `Start at \`${location}\`.`
  return [{ text: platformFaultOf(job)?.advice ?? fallback }]
}
