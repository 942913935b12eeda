import { compare } from '../../diagnose/compare.js'
import { completedByCases, namesNoTest } from '../../diagnose/result-files/completion.js'
import type { Budget } from '../../experiments/budget.js'
import { completedByMonitor } from '../../inspect/post-mortem/stopped-step.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { withBacktraces } from './backtraces.js'
import { locatorFor, withTestsOfCases } from './diagnose-replay.js'
import type { ReplayContext, StartedReplays } from './replays.js'

/** Adds to the job's failures what its log could not show and the first replay did: a test, a line, a message. */
export function completeFailures(
  started: StartedReplays,
  budget: Budget,
  context: ReplayContext,
): Promise<StartedReplays> {
  return withBacktraces(withResultFiles(withMonitoredFailure(started)), budget, context)
}

function withMonitoredFailure(started: StartedReplays): StartedReplays {
  const { target, first } = started
  const ordinal = target.monitoring?.ordinal ?? -1
  const original = target.originals[ordinal]
  if (!original) return started
  const originals = target.originals.with(ordinal, completedByMonitor(original, first, ordinal))
  return { ...started, target: { ...target, originals } }
}

function withResultFiles(started: StartedReplays): StartedReplays {
  const { target, first } = started
  const ordinal = target.resultFiles?.ordinal ?? -1
  const [original, replayed] = [target.originals[ordinal], first.diagnoses[ordinal]]
  const unchanged = { ...started, target: { ...target, resultFiles: undefined } }
  if (!replayed || replayed.passed || !first.testCases?.some(({ outcome }) => outcome === 'failed')) return unchanged

  if (!namesNoTest(replayed)) {
    const how = { locator: locatorFor(first, ordinal, target.source), source: 'replay' } as const
    const completed = completedByCases(original ?? replayed, first.testCases, how)
    if (!original) return { ...unchanged, first: { ...first, diagnoses: first.diagnoses.with(ordinal, completed) } }
    const originals = target.originals.with(ordinal, compare(original, replayed) === 'same' ? completed : original)
    return { ...unchanged, target: { ...unchanged.target, originals } }
  }

  const named = withTestsOfCases(first, ordinal, target.source)
  const tests = original && testsOfJob(original, replayed, named.diagnoses[ordinal])
  if (original && !tests) return unchanged
  const originals = target.originals.with(ordinal, tests)
  return { ...started, first: named, target: { ...target, originals, resultFiles: { ordinal, namesTests: true } } }
}

/** The replay's failed tests are the job's if its artifact names them too, or else if the two printed the same. */
function testsOfJob(original: Diagnosis, printed: Diagnosis, named: Diagnosis | undefined): Diagnosis | undefined {
  if (!named || !namesNoTest(original)) return undefined
  const uploaded = original.failures.filter(({ completedFrom }) => completedFrom === 'artifact')
  if (uploaded.length === 0) return compare(original, printed) === 'same' ? named : undefined
  const failures = named.failures.filter(({ test }) => uploaded.some((each) => each.test === test))
  return failures.length === uploaded.length ? { ...named, failures } : undefined
}
