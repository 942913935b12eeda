import type { LoggedStep } from '../model/log.js'

export const ERROR_MARK = '##[error]'

/** `Error: ` is how the web page shows the mark, for a log that was copied from there. */
const EXIT = /^(?:##\[error\]|Error: )Process completed with exit code (-?\d{1,10})\.?\s*$/
const STOPPED =
  /^##\[error\](?:The action (?:'.*' )?has timed out|The operation was canceled|The runner has received a shutdown|The job .*exceeded the maximum|An error occurred trying to start process|Unable to process (?:file )?command)/
/** Only a debug log shows how a JavaScript action exited. */
const ACTION_FAILED = /^##\[debug\]Node Action run completed with exit code [1-9]/
const BOOKKEEPING = /^##\[(?:debug\]|(?:start|end)-action)/

export function exitCodeIn(line: string): number | undefined {
  const code = EXIT.exec(line)?.[1]
  return code === undefined ? undefined : Number(code)
}

/** A step that cannot start prints no header, and does not belong to the step before it. */
export const UNSTARTED_STEP = 'Prepare step'
export const POST_STEP = 'Post job cleanup'

/** The runner's own steps have no header, only these first lines. */
const RUNNER_STEPS: readonly (readonly [firstLine: string, name: string])[] = [
  ['Post job cleanup.', POST_STEP],
  ['Cleaning up orphan processes', 'Complete job'],
  ['Evaluate and set job outputs', 'Complete job'],
  ['##[group]Checking docker version', 'Initialize containers'],
  ['Print service container logs: ', 'Stop containers'],
  ['Stop and remove container: ', 'Stop containers'],
  ["##[error]Can't find 'action.yml'", UNSTARTED_STEP],
  ['##[error]The template is not valid', UNSTARTED_STEP],
]
const OPENINGS = ['##[', 'Error: Process', ...RUNNER_STEPS.map(([firstLine]) => firstLine)]
const ANY_OPENING = new RegExp(`^(?:${OPENINGS.map((opening) => opening.replace(/[.[\]]/g, '\\$&')).join('|')})`)

/** A quick test that rules out most lines of a log before the slower ones run. */
export function mayBeFromRunner(line: string): boolean {
  return ANY_OPENING.test(line)
}

export function runnerStepOpenedBy(line: string): string | undefined {
  return RUNNER_STEPS.find(([firstLine]) => line.startsWith(firstLine))?.[1]
}

export function isError(line: string): boolean {
  return line.startsWith(ERROR_MARK)
}

/** A script can report errors and still pass. An action has no exit code: it reports an error, and ends. */
export function hasFailed({ kind, shell, exitCode, output }: LoggedStep): boolean {
  if (exitCode !== undefined) return exitCode !== 0
  if (output.some((line) => STOPPED.test(line))) return true
  // A script whose header names no shell could not be started.
  if (kind === 'run') return shell === undefined && output.some(isError)
  return kind === 'uses' && (endsInError({ output }) || output.some((line) => ACTION_FAILED.test(line)))
}

export function endsInError({ output }: Pick<LoggedStep, 'output'>): boolean {
  return output
    .filter((line) => !BOOKKEEPING.test(line))
    .slice(-3)
    .some(isError)
}

/** What the runner prints between a composite action's header and that of its first step. */
const PREPARATION =
  /^(?:$|##\[|Prepare all required|Getting action|Download |Version: |Digest: |Source commit SHA|Node(?:\.js)? \d+ is (?:being )?deprecated)/

/** A composite action prints nothing under its own header. */
export function isComposite({ kind, header, output }: LoggedStep): boolean {
  return kind === 'uses' && !header.startsWith('actions/checkout@') && output.every((line) => PREPARATION.test(line))
}
