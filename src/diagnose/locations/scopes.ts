import type { Scope } from '../../model/diagnosis.js'
import { pathBasesIn, tasksIn, type PathBase } from '../directories.js'
import type { OutputLine } from '../output-lines.js'
import type { Place, PrintedScope } from '../tool.js'
import { isForeign, Locator, type CheckoutLayout } from './locator.js'

/** Turns the files and packages that tools print into scopes, which are equal on any machine. */
export class ScopeReader {
  readonly workspace?: string
  readonly pathBaseAt: (at: number) => PathBase
  private readonly taskAt: (at: number) => string | undefined
  private readonly locator: Locator
  private readonly hasTree: boolean

  constructor(lines: readonly OutputLine[], layout: CheckoutLayout & { script?: string }) {
    this.workspace = layout.workspace
    this.pathBaseAt = pathBasesIn(lines, layout.script ?? '')
    this.taskAt = tasksIn(lines, this.pathBaseAt)
    this.locator = new Locator(layout)
    this.hasTree = layout.files !== undefined
  }

  /** The scope of something that is printed on line `at`. */
  at(at: number, { file, package: owner, suite }: PrintedScope = {}): Scope {
    const isLocated = this.hasTree && file !== undefined
    return {
      file: file && this.portable(file),
      fileInTree: isLocated ? this.locator.locate([{ path: file }], this.pathBaseAt(at)).path : undefined,
      package: owner,
      suite,
      task: this.taskAt(at),
    }
  }

  portable(path: string): string {
    return this.locator.portable(path) ?? path.split(/[\\/]/).at(-1) ?? path
  }

  /** Judges by the path alone, so that the answer is the same with and without the commit's tree. */
  isInRepository({ path, speculative }: Place): boolean {
    return !speculative && !isForeign(path) && this.locator.portable(path) !== undefined
  }
}
