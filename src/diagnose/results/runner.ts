import type { ListedGroup, TestCounts } from '../../model/diagnosis.js'
import type { PrintedScope } from '../tool.js'

export interface PrintedGroup extends Omit<ListedGroup, 'scope'> {
  readonly from: number
  readonly scope: PrintedScope
}

/** How one test runner reports the tests that did not fail. */
export interface Runner {
  /** The name of the parser for this runner's failures. */
  readonly tool: string
  /** Matches one line each time that the runner ends. */
  readonly summary: RegExp
  /** Matches the lines whose group `counts` says how many tests passed, failed or were skipped. Defaults to `summary`. */
  readonly counts?: RegExp
  /** Counts the tests of a runner whose summary does not. */
  count?(lines: readonly string[]): TestCounts | undefined
  /** These match a test, and have the group `name`. They may also have `file` and `suite`. */
  readonly passed?: RegExp
  readonly skipped?: RegExp
  /** Returns the scope of the test on a line, when other lines give it. */
  scopes?(lines: readonly string[]): (at: number) => PrintedScope
  groups?(lines: readonly string[]): PrintedGroup[]
  /** Matches a sign that some tests did not get their turn. */
  readonly stopped?: RegExp
  /** Set when the runner can stop at the first failure without saying so. */
  readonly stopsSilently?: true
  /** Matches the line that says that a filter matched no test. */
  readonly noTests?: RegExp
}
