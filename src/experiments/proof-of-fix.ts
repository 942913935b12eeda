import { hasFewerTests, outcomeOf } from '../diagnose/compare.js'
import { repeatsErrors } from '../diagnose/text-identity.js'
import type { DiagnosedFailure, Diagnosis, FailureOutcome } from '../model/diagnosis.js'

/** What is known of a run in which a step that had failed passed. */
export interface PassingRun {
  readonly diagnosis: Diagnosis
  /** Set when the changes leave the step with nothing to run. */
  readonly wasEmptied: boolean
  /** Set when the run was of a narrow command, whose counts cannot be compared with the original's. */
  readonly isNarrow?: boolean
  /** Whether the changes took a test's name out of the source. */
  wasDeleted(failure: DiagnosedFailure): boolean
}

const NOT_PASSED: Readonly<Record<FailureOutcome, string | undefined>> = {
  passed: undefined,
  same: 'still fails',
  other: 'fails in another way',
  skipped: 'was skipped',
  absent: 'is no longer there',
  'not-reached': 'did not run, or its failure was ignored',
}

/** Deleting or skipping a test makes a step pass too. Undefined when what had failed ran and passed. */
export function doubtAboutFix(original: Diagnosis, run: PassingRun): string | undefined {
  if (run.wasEmptied) return 'The step no longer runs anything.'
  for (const failure of original.failures) {
    const problem = NOT_PASSED[run.wasDeleted(failure) ? 'absent' : outcomeOf(failure, original, run.diagnosis)]
    if (problem !== undefined)
      return `${failure.test === undefined ? 'What had failed' : `\`${failure.test}\``} ${problem}.`
  }
  if (repeatsErrors(original, run.diagnosis)) return 'It still prints the errors that it printed in CI.'
  const namesPasses = run.diagnosis.activity?.testResults.some(({ tests }) =>
    tests.some(({ outcome }) => outcome === 'passed'),
  )
  if (run.isNarrow || namesPasses || !hasFewerTests(original, run.diagnosis)) return undefined
  return 'Fewer tests ran than in the failed job, and the runner does not say which.'
}

/** Whether a test had failed, and the run neither names nor counts its tests, so that a skipped one would not show. */
export function hidesSkippedTests(original: Diagnosis, { activity }: Diagnosis): boolean {
  const showing = activity?.testResults.filter(({ counts, tests }) => counts !== undefined || tests.length > 0) ?? []
  return original.failures.some(
    ({ kind, tool }) => kind === 'test' && !showing.some((results) => results.tool === tool),
  )
}

const SHORTEST_NAME = 4

/** The part of a test's name that its source spells out: the last, without its parameters. Undefined if it is too short to search for. */
export function nameInSource(test = ''): string | undefined {
  const last =
    test
      .replace(/ ?\[.*\]$| \(\w+=.*\)$/s, '')
      .split(/::| [›>] /)
      .at(-1) ?? ''
  const name = last.includes(' ') ? last : (last.split('/', 1).join().split(/[.#]/).at(-1) ?? '')
  return name.length >= SHORTEST_NAME ? name : undefined
}
