import type { ShellWord } from '../../shell/words.js'
import type { Project } from '../project.js'

/** What a command such as `npm test`, `make test` or `tox` runs on its behalf. */
export interface Delegation {
  /** The scripts, in the order in which they run. Each starts in `folder`. */
  readonly scripts: readonly string[]
  /** Relative to the workspace. */
  readonly folder: string
  /** The words before the command's program, such as `xvfb-run`. */
  readonly wrappers: readonly ShellWord[]
  /** Commands that repeat what the tool itself does before the scripts. They run where the command does. */
  readonly first?: readonly string[]
  /** The command that gives a program the scripts' environment, such as `pnpm exec`. */
  readonly exec?: string
  /** The file that the scripts were read from. */
  readonly source?: string
}

/** Reads one kind of command that delegates. It gives nothing for any other command. */
export type DelegationReader = (
  words: readonly ShellWord[],
  folder: string,
  project: Project,
) => Promise<Delegation | undefined>
