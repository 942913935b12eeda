import type { ShellCommand } from '../../model/shell.js'
import { roleByName } from '../actions/roles.js'
import type { StepWork } from './candidate.js'

/** Programs that only show a message. The empty name is that of an assignment. */
const MESSAGES = /^(?:|:|true|set|echo|printf|cat|head|tail|tee|write-(?:host|output|warning)|get-content|else)$/
const FAILING = /^(?:exit|false|throw|write-error)$/
const TESTING = /^(?:test|\[|\[\[|\(\(|case|for|if)$/
/** A gate may also format or post its message. */
const POSTING = /^(?:gh|curl|jq|grep|sed|local|export|continue|break)$/
const MOVING_FILES = /^(?:cd|ls|cp|mv|rm|mkdir|tar|zip|gzip|codecov|coveralls)$/

/** These actions are named like reporters, but fail for findings of their own. */
const OWN_CHECK = /dependency-review|quality-?gate/
/** A check that an earlier step failed, as it was meant to. */
const EXPECTS_FAILURE = /(?:!==?|-ne) *["']?failure/

/**
 * Whether a step may be a gate: one that does no work, and only fails the job on purpose because of an earlier result.
 * A step that tries the work again is a failure in its own right.
 */
export function couldBeGate({ action, script, commands }: StepWork): boolean {
  if (EXPECTS_FAILURE.test(script)) return false
  if (action === 'actions/github-script') return /\bsetFailed\(|\bthrow\b/.test(script)
  return commands.some(isOneOf(FAILING, TESTING)) && commands.every(isOneOf(FAILING, TESTING, MESSAGES, POSTING))
}

/** Whether a gate's script could also pass. One that always fails is a gate only through its `if`. */
export function decidesInScript({ action, commands }: StepWork): boolean {
  const computesCode = ({ program, args: [code = '0'] }: ShellCommand): boolean =>
    program === 'exit' && !/^\d+$/.test(code)
  return action !== '' || commands.some(isOneOf(TESTING)) || commands.some(computesCode)
}

/** Whether a step only shows, moves or uploads what earlier steps made. */
export function onlyHandlesResults({ action, commands }: StepWork): boolean {
  if (action !== '') return !OWN_CHECK.test(action) && ['report', 'publish', 'cache'].includes(roleByName(action) ?? '')
  return commands.length > 0 && commands.every(isOneOf(MESSAGES, MOVING_FILES))
}

function isOneOf(...kinds: RegExp[]): (command: ShellCommand) => boolean {
  // PowerShell compares without a program, so the left operand stands in a program's place.
  return ({ program, args: [first = ''] }) =>
    kinds.some((kind) => kind.test(/^-(?:eq|ne)$/i.test(first) ? 'test' : program))
}
