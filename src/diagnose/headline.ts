import { isBoilerplate } from './error-lines.js'
import { isFrame } from './locations/stack.js'
import type { OutputLine } from './output-lines.js'
import { isClosingRemark, WARNING, warningsAreFatal } from './remarks.js'
import { faultSignalOf } from './signals.js'
import { saysNothing } from './text-identity.js'

const CANDIDATES = 5
const CLOSING_LINES = 3
/** A line further above the closing remark than this is as likely to be about something that the step survived. */
const NEAR_LINES = 60
/** How a shell reports that a signal killed a program. */
const SHELL_REPORT = /: line \d+: +\d+ [A-Z]/

/** The message for a failure that no parser recognised. `errorLines` are indexes, best first. */
export function headlineOf(
  lines: readonly OutputLine[],
  errorLines: readonly number[],
  exitCode: number | undefined,
): string | undefined {
  const error = lines[reasonAmong(lines, errorLines) ?? -1]?.text.trim()
  const signal = faultSignalOf(exitCode)
  if (signal === undefined) {
    const printed = lines.map(({ text }) => text.trim()).filter(Boolean)
    return error ?? printed.findLast((text) => !isBoilerplate(text)) ?? printed.at(-1)
  }
  // A program that is killed prints no error, so its last lines are about something that went well.
  const killedMessage = `A program was killed by ${signal}.`
  return error === undefined || SHELL_REPORT.test(error) ? killedMessage : `${killedMessage}\n${error}`
}

function reasonAmong(lines: readonly OutputLine[], errorLines: readonly number[]): number | undefined {
  const textAt = (at: number): string => lines[at]?.text ?? ''
  const givesReason = (at: number): boolean => !isClosingRemark(textAt(at)) && !saysNothing(textAt(at))
  const [best] = errorLines
  const closing = lines
    .map(({ text }) => text)
    .filter(Boolean)
    .slice(-CLOSING_LINES)
  if (warningsAreFatal(closing)) {
    const isWarning = ({ shown, text }: OutputLine, at: number): boolean =>
      WARNING.test(shown) && !isFrame(text) && givesReason(at) && !closing.slice(-1).includes(text)
    const warning = lines.findLastIndex(isWarning)
    if (warning >= 0) return warning
  }

  const isNear = (at: number): boolean => Math.abs(at - (best ?? 0)) <= NEAR_LINES
  let reason = errorLines.slice(0, CANDIDATES).find((at) => isNear(at) && givesReason(at))
  // When a tool has marked several lines in a row as errors for the runner, the first is the headline.
  while (reason !== undefined && lines[reason]?.annotated && lines[reason - 1]?.annotated && givesReason(reason - 1))
    reason--
  return reason ?? best
}
