import { RefailError } from '../model/errors.js'
import type { PlannedFailure } from '../pipeline/triage/planned-failures.js'
import type { Triage } from '../pipeline/triage/triage.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { say, type Invocation } from './invocation.js'
import type { Choice } from './terminal.js'

const HINT_BYTES = 80

/** Asks which of the run's failures to use. Without a terminal, takes the first one that can be replayed. */
export async function chooseFailure({ failures, run }: Triage, invocation: Invocation): Promise<PlannedFailure> {
  const { sanitizer, terminal } = invocation
  const preferred = failures.find(({ plan, blockers }) => plan && blockers.length === 0) ?? failures[0]
  if (!preferred) throw new RefailError('input', `Run ${run.id} failed before any of its jobs started.`)
  if (failures.length === 1) return preferred
  if (terminal.canAsk) {
    const choices = failures.map((failure) => choiceOf(failure, invocation))
    return terminal.choose(sanitizer.text('Which job?'), choices)
  }
  const taken = preferred.lead.job.name
  say(`The run failed in ${failures.length} ways. Using the job "${taken}". Pass --job to choose another.`, invocation)
  return preferred
}

/** Asks which of the run's failures to replay. Without a terminal, keeps all of them. */
export async function chooseFailures(triage: Triage, invocation: Invocation): Promise<Triage> {
  const { sanitizer, terminal } = invocation
  if (triage.failures.length < 2 || !terminal.canAsk) return triage
  const failures = await terminal.choose<readonly PlannedFailure[]>(sanitizer.text('Which job should be replayed?'), [
    ...triage.failures.map((failure) => ({ ...choiceOf(failure, invocation), value: [failure] })),
    { value: triage.failures, label: sanitizer.text('All of them') },
  ])
  return { ...triage, failures }
}

function choiceOf(failure: PlannedFailure, { sanitizer }: Invocation): Choice<PlannedFailure> {
  const { lead, others, failures, blockers } = failure
  const alike = others.length > 0 ? ` and ${count(others.length, 'job')} like it` : ''
  const what = failures[0]?.test ?? failures[0]?.message ?? lead.failedStep.name ?? lead.diagnosis.category
  // Cutting comes after sanitizing, which would not recognise half a secret.
  const hint = clip(firstLine(sanitizer.text(blockers.length > 0 ? `cannot be replayed: ${what}` : what)), HINT_BYTES)
  return { value: failure, label: sanitizer.text(`${lead.job.name}${alike}`), hint: sanitizer.text(hint) }
}
