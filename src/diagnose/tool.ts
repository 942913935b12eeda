import type { Category } from '../model/diagnosis.js'

/**
 * How much a finding tells, most first. Only the best kind present is reported, but tests and errors go together.
 * A `marked` test is known only by a mark that runners commonly use. A `pointer` says where and not what, so the failure is then identified by its text.
 */
export const RANKS = ['test', 'error', 'install', 'marked', 'crash', 'summary', 'pointer'] as const
export type Rank = (typeof RANKS)[number]

export type Level = 'error' | 'warning' | undefined

export interface Place {
  /** As the tool printed it. */
  readonly path: string
  readonly line?: number
  /** Only the end of the path is known, as with a Java class or a Go package. */
  readonly partial?: boolean
  /** One of several readings, which counts only if the commit's tree bears it out. */
  readonly speculative?: boolean
}

export interface Finding {
  /** Its lines: from `from`, up to but without `to`. */
  readonly from: number
  readonly to: number
  /** Another line that it makes no sense without, such as the name of its file. */
  readonly heading?: number
  readonly message: string
  readonly test?: string
  /** What makes this the same failure again, where that is not the test's name, or else the file and the message. */
  readonly identity?: string
  /** Best first. The first that lies in the repository is reported. */
  readonly places?: readonly Place[]
  /** Set when it quotes a file, whose words are no complaints: the only lines of it that are worth showing. */
  readonly highlights?: readonly number[]
  /** Where it differs from the tool's. */
  readonly category?: Category
}

/** One tool's way of reporting failures. */
export interface Tool {
  readonly name: string
  readonly category: Category
  readonly rank: Rank
  /** `lines` have lost their colour and wrappers. `levels` is how a wrapper marked each. */
  find(lines: readonly string[], levels: readonly Level[]): Finding[]
}
