/** One simple command of a script. Comments and quoted text never become commands. */
export interface ShellCommand {
  /**
   * The program's file name in lower case, after wrappers such as `sudo` and `env`. It is empty for a bare assignment
   * or redirection. `[[`, `((`, `case` and `for` count as programs without arguments, because they expand variables.
   */
  readonly program: string
  /** The program as the script names it, such as `./bin/Tool.exe`. */
  readonly path: string
  /** The arguments, with quotes removed and nothing expanded. */
  readonly args: readonly string[]
  /** The wrappers that start the program, outermost first. */
  readonly wrappers: readonly string[]
  /** The names of the variables that the shell expands in the command's words, assignments and redirections. */
  readonly variables: readonly string[]
  /** The line of the script on which the command starts, counted from 0. */
  readonly line: number
  /** The files that the command's input is redirected from. */
  readonly reads: readonly string[]
  /** The targets of the command's output redirections. */
  readonly writes: readonly string[]
  /** The previous command in a pipeline. */
  readonly pipedFrom?: ShellCommand
  /** Whether the command follows `||`, and so runs only when the one before it fails. */
  readonly isFallback: boolean
  /** Whether the command is inside a command or process substitution. */
  readonly inSubstitution: boolean
  /** The commands whose output becomes the first argument or the input, as in `eval "$(…)"` and `bash <(…)`. */
  readonly substituted: readonly ShellCommand[]
  /** The name of the shell function that contains the command, in lower case. */
  readonly within?: string
}
