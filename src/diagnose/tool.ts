import type { Category, Scope } from '../model/diagnosis.js'

/**
 * The kinds of finding, most informative first. Only the best kind present is reported, except that tests and errors
 * are reported together. A `marked` finding is a test recognised only by a common mark, such as `✖`. A `pointer` gives
 * a location but no reason, so the output's text then identifies the failure.
 */
export const RANKS = ['test', 'error', 'install', 'marked', 'crash', 'summary', 'pointer'] as const
export type Rank = (typeof RANKS)[number]

/** The tool of the failed tests that were recognised only by their title lines or by a common mark. */
export const UNKNOWN_RUNNER = 'test runner'

export type Level = 'error' | 'warning' | undefined

export interface Place {
  /** The path as the tool printed it. */
  readonly path: string
  readonly line?: number
  /** Only the end of the path is known, as with a Java class or a Go package. */
  readonly partial?: boolean
  /** The path is a guess, and is used only if the commit has such a file. */
  readonly speculative?: boolean
}

/** What holds a test, as the tool printed it. */
export type PrintedScope = Pick<Scope, 'file' | 'package' | 'suite'>

export interface ToolFinding {
  /** The finding's range of lines, from `from` up to but not including `to`. */
  readonly from: number
  readonly to: number
  /** A line outside the range that must be shown with it, such as the one that names its file. */
  readonly heading?: number
  readonly message: string
  readonly test?: string
  /** The test's name within its scope, if that is not `test`. */
  readonly name?: string
  readonly scope?: PrintedScope
  /** What another run's failure must share to match this one. Defaults to the message. */
  readonly symptom?: string
  /** The source line that failed, if the tool quotes it without its number. */
  readonly statement?: string
  /** The full difference between two values, which the tool prints only when it is verbose. */
  readonly diff?: string
  /** Possible locations, best first. The first that lies in the repository is reported. */
  readonly places?: readonly Place[]
  /**
   * Set when the finding quotes a file, as a diff does. Only these lines are shown, and none counts as an error line.
   */
  readonly highlights?: readonly number[]
  /** Overrides the tool's category. */
  readonly category?: Category
}

/** A parser for the failures that one tool prints. */
export interface Tool {
  readonly name: string
  readonly category: Category
  readonly rank: Rank
  /** Set when two tests in one file may have one name, and the tool prints a failure again only word for word. */
  readonly namesMayRepeat?: true
  /** `lines` have no colour or prefixes. `levels` has the log level that was removed from each line, if any. */
  find(lines: readonly string[], levels: readonly Level[], command: string): ToolFinding[]
}
