import { posix } from 'node:path'
import type { DiagnosedFailure, TestResults } from '../../model/diagnosis.js'
import type { RunPair } from './run-pair.js'
import { nameOf } from './sameness.js'

/** One failed test, and what its runner printed in the original and in the other run. */
export interface TestEvidence extends RunPair {
  readonly failure: DiagnosedFailure
  readonly before?: TestResults
  readonly after: TestResults
  /** The run's command picks out this test or its file, so its counts cannot be compared with the original's. */
  readonly isNarrowed: boolean
  /** The runner counts the tests that the command's filter leaves out as skipped. */
  readonly skipsByFilter: boolean
}

/** These tools run other runners, and show their output only on failure. */
const WRAPPERS = ['ctest', 'go test']
/** The options with which jest, vitest and pytest select tests by name. */
const NAME_FILTER = /\s(?:-t|--testNamePattern|-k)[ =](?!["']?not )/

/** Returns undefined when the test's runner printed no results in the run. */
export function evidenceFor(failure: DiagnosedFailure, pair: RunPair): TestEvidence | undefined {
  const [original, run] = [pair.original.activity, pair.run.activity]
  if (!run) return undefined
  const wrappers = (original?.testResults ?? []).map(({ tool }) => tool).filter((tool) => WRAPPERS.includes(tool))
  const [after] = [failure.tool, ...wrappers].flatMap((tool) => run.testResults.filter((one) => one.tool === tool))
  if (!after) return undefined

  const isAdded = (text: string): boolean => run.command.includes(text) && !original?.command.includes(text)
  const lastWord = /[\p{L}\d_]{3,}(?=[^\p{L}\d_]{0,9}$)/u.exec(nameOf(failure))?.[0] ?? ''
  const skipsByFilter = NAME_FILTER.test(run.command) && run.command !== original?.command
  return {
    ...pair,
    failure,
    before: original?.testResults.find(({ tool }) => tool === after.tool),
    after,
    isNarrowed: skipsByFilter || [posix.basename(failure.scope?.file ?? ''), lastWord].filter(Boolean).some(isAdded),
    skipsByFilter,
  }
}
