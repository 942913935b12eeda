import type { Diagnosis } from '../model/diagnosis.js'
import { commandsOf } from '../shell/script.js'
import { isBoilerplate, SEARCHED_LINES, weightOf } from './error-lines.js'
import type { FailureIdentity } from './identity.js'
import { withoutWorkspace } from './locations/machine-paths.js'
import { anyPlaces, isFrame } from './locations/stack.js'
import { normalise } from './normalise.js'
import type { OutputLine } from './output-lines.js'
import type { StepOutcome } from './platform.js'
import { WARNING, warningsAreFatal } from './remarks.js'
import { anyOf } from './scan.js'
import type { ToolFinding } from './tool.js'

const MAX_ERROR_LINES = 50
const MAX_CHANGED_LINES = 200
const NEARBY_LINES = 3
/** BuildKit numbers and times its steps anew for each build. */
const BUILD_STEP = /^#\d+ (?:\[|DONE|CACHED|CANCELED|sha256:|transferring|extracting)/
/** Progress lines differ between runs, depending on what was cached. */
const PROGRESS =
  /^\W*(?:(?:fetch|download|install|compil|resolv|collect|restor|pull|unpack|finish)(?:ing|ed)|added|using|get:|hit:)|\bcached?\b|^> |\d%/i
const CODE_FRAME = /^\s*\d+ \||^\S+:\d+$/
/** A number, a quotation or a path makes an error say which thing went wrong. */
const PARTICULAR = /\d|['"`‘]\S|\w[./]\w/
/** Exit codes, counts, places, a class's package and a recipe's name are no reason for a failure. */
const NOT_A_REASON = anyOf(
  [
    /\b(?:exit\w*|code|status):? \d+|\b\d+(?: of \d+)? (?=tests?|checks?|errors?|fail|passed)/,
    /(?<!\S)\S+\.\w+(?::\d+|$)(?<=\bat \S+)|(?<![\w.])(?:[a-z]\w*\.)+(?=[A-Z])|\b[Rr]ecipe \S+ failed(?: on line \d+)?/,
  ],
  'g',
)
const GENERIC_WORDS = new Set(
  `a an the some something one or more with was were has have is did not no see above for details log logs output
  error errors err fatal fail fails failed failing failure failures wrong went occurred found aborted aborting
  exit exited exiting code status non zero nonzero returned completed finished successfully unsuccessful ok done
  command process script step job task build run running check checks test tests ci time duration
  assertion assertionerror assertionfailederror at passed`.split(/\s+/),
)

/** Whether a text gives no reason for a failure, such as "Error: exit code 1" or a bare `AssertionError`. */
export function saysNothing(text: string): boolean {
  const bare = text.replace(NOT_A_REASON, ' ').toLowerCase()
  return (bare.match(/[\p{L}\d]+/gu) ?? []).every((word) => GENERIC_WORDS.has(word))
}

/** Identifies the failure of a step in which no parser found a specific one. */
export function identifyText(
  lines: readonly OutputLine[],
  findings: readonly ToolFinding[],
  { header, script = header, exitCode, workspace }: StepOutcome & { workspace?: string },
): { id: FailureIdentity; isInconclusive: boolean; errorReport: string[] } {
  const changes = findings.flatMap(({ highlights = [] }) => highlights).slice(0, MAX_CHANGED_LINES)
  const errors = identifyingLines(lines)
  const errorReport = errorReportOf(errors, workspace)
  const identifying = [...errors, ...changes.flatMap((at) => lines[at] ?? [])]
  const texts = portableLines(identifying, workspace).map(normalise)
  const id = { kind: 'text', identity: 'output', symptom: [...new Set(texts)].sort().join('\n') } as const
  if (!texts.every(saysNothing)) return { id, isInconclusive: false, errorReport }

  const commands = commandsOf(script).filter(
    ({ program, pipedFrom, isFallback, inSubstitution }) =>
      program !== 'set' && !pipedFrom && !isFallback && !inSubstitution,
  )
  const symptom = `${normalise(header)} exited with ${exitCode ?? 'no code'}\n${id.symptom}`.trim()
  // A verdict such as "Checks failed" shows that the command ran several things, and any of them may have failed.
  return {
    id: { ...id, symptom, unexplained: true },
    isInconclusive: commands.length > 1 || lines.some(({ text }) => /^\s*[^\s+]/.test(text)),
    errorReport,
  }
}

/**
 * A failure's errors with the lines around them, or nothing if no error gives a reason. The errors alone would not do: a
 * wait loop prints "connection refused" in a passing run too.
 */
function errorReportOf(identifying: readonly OutputLine[], workspace: string | undefined): string[] {
  const reasons = identifying.filter(({ text }) => !saysNothing(text))
  return reasons.some((line) => weightOf(line) > 0) ? portableLines(reasons, workspace).map(normalise) : []
}

/** Whether a step that passed printed the whole of a failure's error report. */
export function repeatsErrors({ errorReport = [] }: Diagnosis, { passingOutput = [] }: Diagnosis): boolean {
  if (errorReport.length === 0) return false
  const printed = new Set(passingOutput.map(normalise))
  return errorReport.every((line) => printed.has(line))
}

/** An output's last lines, without the workspace's path. */
export function portableLines(lines: readonly OutputLine[], workspace: string | undefined): string[] {
  return lines.slice(-SEARCHED_LINES).map(({ text }) => withoutWorkspace(text, workspace))
}

/**
 * The error lines, and the lines around them that say what went wrong. The runner's marks play no part, because a
 * replay has no problem matchers.
 */
function identifyingLines(lines: readonly OutputLine[]): OutputLine[] {
  const candidates = lines
    .slice(-SEARCHED_LINES)
    .filter(({ text }) => /[\p{L}\d]/u.test(text) && !isBoilerplate(text) && !isFrame(text) && !BUILD_STEP.test(text))
  const closing = candidates.slice(-NEARBY_LINES)
  const warningsCount = warningsAreFatal(closing.map(({ text }) => text))
  const isError = (line: OutputLine): boolean => weightOf(line) > 0 || (warningsCount && WARNING.test(line.shown))
  const errorsAt = candidates.flatMap((line, at) => (isError(line) ? [at] : [])).slice(-MAX_ERROR_LINES)
  const last = errorsAt.at(-1)
  if (last === undefined) return closing

  const errors = errorsAt.flatMap((at) => candidates[at] ?? [])
  const above = (at: number): OutputLine[] => candidates.slice(Math.max(0, at - NEARBY_LINES), at)
  // A terse error such as "Check failed" could have any cause, so all the lines before it must match too.
  const isTerse = errors.every(({ text }) => saysNothing(text) || (!/\S: +\S/.test(text) && wordsIn(text).length <= 4))
  const before = isTerse
    ? above(last)
    : errorsAt.flatMap((at) => above(at).filter(({ text }) => explains(text, candidates[at]?.text ?? '')))
  const after = candidates.slice(last + 1)
  const around = [...before, ...after.slice(0, NEARBY_LINES), ...after.slice(-NEARBY_LINES)]
  return [...errors, ...around.filter(({ text }) => !WARNING.test(text))]
}

/** Whether a line supplies what the error below it leaves out, as a size does for "error: the bundle is too large". */
function explains(text: string, error: string): boolean {
  if (PROGRESS.test(text) || CODE_FRAME.test(text) || !PARTICULAR.test(text)) return false
  const subjects = new Set(wordsIn(error).filter((word) => word.length > 3 && !GENERIC_WORDS.has(word)))
  return !PARTICULAR.test(error) || anyPlaces([text]).length > 0 || wordsIn(text).some((word) => subjects.has(word))
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? []
}
