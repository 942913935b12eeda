import type { Category } from '../model/diagnosis.js'

/**
 * The kinds of finding, most informative first. Only the best kind present is reported, except that tests and errors
 * are reported together. A `marked` finding is a test recognised only by a common mark, such as `✖`. A `pointer` gives
 * a location but no reason, so the output's text then identifies the failure.
 */
export const RANKS = ['test', 'error', 'install', 'marked', 'crash', 'summary', 'pointer'] as const
export type Rank = (typeof RANKS)[number]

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

export interface ToolFinding {
  /** The finding's range of lines, from `from` up to but not including `to`. */
  readonly from: number
  readonly to: number
  /** A line outside the range that must be shown with it, such as the one that names its file. */
  readonly heading?: number
  readonly message: string
  readonly test?: string
  /**
   * What a replay's failure must share to match this one. Defaults to the test's name, or else the file and message.
   */
  readonly identity?: string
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
  /** `lines` have no colour or prefixes. `levels` has the log level that was removed from each line, if any. */
  find(lines: readonly string[], levels: readonly Level[]): ToolFinding[]
}
