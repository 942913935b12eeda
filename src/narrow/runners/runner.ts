import type { ArgumentSyntax, SortedArguments } from '../arguments.js'
import type { Project } from '../project.js'
import type { ToolInvocation, ToolName } from '../step/invocation.js'

export interface FailedTest {
  /** The test's name, as the diagnosis has it. */
  readonly name: string
  /** Its file, relative to where the runner starts. It is unset when the step's arguments do not include that file. */
  readonly file?: string
  /** Its Go package or Gradle task. */
  readonly package?: string
  /** The text of its file, or else an empty string. */
  readonly source: string
}

/** How the step ran the runner. */
export interface RunnerCall extends SortedArguments, Pick<ToolInvocation, 'launcher' | 'folder' | 'basis'> {
  readonly project: Project
}

/** Command lines, as words that are already quoted. */
export interface Selections {
  /** Runs the test alone. */
  readonly test?: readonly string[]
  /** Runs the file, class or package that holds the test. */
  readonly file?: readonly string[]
}

/** How one test runner is told to run less. */
export interface TestRunner extends ToolName, ArgumentSyntax {
  /** False when its operands are not paths, but goals or filters. */
  readonly takesFiles?: false
  select(test: FailedTest, call: RunnerCall): Selections
}

/** The `switches` of a runner whose options with a value are all listed: any other option takes none. */
export const ALL_OTHERS = /^/

/** A regular expression for `text`, in the syntax that JavaScript, Go, Ruby, PHP and CMake share. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export function exactly(text: string): string {
  return `^${literal(text)}$`
}

/** `words`, if the step's output has a line that matches. */
export function ifPrinted(pattern: RegExp, { output }: Project, ...words: string[]): string[] {
  return output.some((line) => pattern.test(line)) ? words : []
}
