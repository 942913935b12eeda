import type { LoggedStep } from '../model/log.js'

export const ERROR_MARK = '##[error]'

/** `Error: ` is how the web page shows the mark, for a log that was copied from there. */
const EXIT = /^(?:##\[error\]|Error: )Process completed with exit code (-?\d{1,10})\.?\s*$/
const STOPPED =
  /^##\[error\](?:The action (?:'.*' )?has timed out|The operation was canceled|The runner has received a shutdown|The job .*exceeded the maximum|An error occurred trying to start process|Unable to process file command)/

export function exitCodeIn(line: string): number | undefined {
  const code = EXIT.exec(line)?.[1]
  return code === undefined ? undefined : Number(code)
}

/** The runner's own steps have no header, only these first lines. */
const RUNNER_STEPS: readonly (readonly [firstLine: string, name: string])[] = [
  ['Post job cleanup.', 'Post job cleanup'],
  ['Cleaning up orphan processes', 'Complete job'],
  ['Evaluate and set job outputs', 'Complete job'],
  ['##[group]Checking docker version', 'Initialize containers'],
  ['Print service container logs: ', 'Stop containers'],
  ['Stop and remove container: ', 'Stop containers'],
  // A step that cannot start prints no header, and does not belong to the step before it.
  ["##[error]Can't find 'action.yml'", 'Prepare step'],
  ['##[error]The template is not valid', 'Prepare step'],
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
export function hasFailed({ kind, exitCode, output }: LoggedStep): boolean {
  if (exitCode !== undefined) return exitCode !== 0
  return output.some((line) => STOPPED.test(line)) || (kind === 'uses' && endsInError({ output }))
}

export function endsInError({ output }: Pick<LoggedStep, 'output'>): boolean {
  return output.slice(-3).some(isError)
}

/** What the runner prints between a composite action's header and that of its first step. */
const PREPARATION = /^(?:$|##\[|Prepare all required|Getting action|Download |Version: |Digest: |Source commit SHA)/

/** A composite action prints nothing under its own header. */
export function isComposite({ kind, header, output }: LoggedStep): boolean {
  return kind === 'uses' && !header.startsWith('actions/checkout@') && output.every((line) => PREPARATION.test(line))
}
