import { anyOf } from './scan.js'

// What a tool says about its run as a whole, as opposed to what it found.

const CLOSING_REMARK = anyOf(
  [
    /\b\d+ (?:\w+ ){0,2}(?:errors?|problems?|issues?|warnings?|violations?|offenses?|failures?|diagnostics?)\b/,
    /^\W*(?:(?:error|fatal)\W+)?(?:(?:some |\w+ing )?(?:errors?|issues?|problems?|violations?) (?:were |was )?(?:found|detected|emitted|occurred)|found \d+ )/,
    /^\W*(?:(?:error|fatal)\W+)?(?:\w+ ){1,3}failed\W*$|\b(?:errors|failures|failed)\b[\w ]{0,20}[:=] ?\d+\b/,
    /\bexit(?:ed|ing)? (?:with )?(?:a )?(?:non-zero |exit |error )?(?:code|status)\b|^\W*(?:abort|exit)(?:ed|ing)\b/,
  ],
  'i',
)
const FATAL_WARNINGS =
  /\bwarnings?\b.{0,40}\b(?:strict|as errors?)\b|\b(?:abort|fail|too many)\w*\b.{0,30}\bwarnings?\b/i
const STRICT_OPTION =
  /--(?:strict|max-warnings|fatal-(?:warnings|infos)|error-exitcode|(?:error|fail)-on-warn|warnings-as-errors)/

export const WARNING = /\bwarn(?:ing)?\b|deprecat/i

/** Whether a line only counts the errors, or says that there were some. */
export function isClosingRemark(text: string): boolean {
  return CLOSING_REMARK.test(text)
}

/** Whether a step's closing lines, or its command, say that warnings fail it. */
export function warningsAreFatal(closing: readonly string[], command = ''): boolean {
  return STRICT_OPTION.test(command) || closing.some((text) => FATAL_WARNINGS.test(text))
}
