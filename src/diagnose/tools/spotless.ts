import type { Place } from '../tool.js'

const VIOLATIONS = /The following files had format violations:$|Formatting violations found in the following files:$/

/** The first file that Spotless or Spring's formatter lists, within Maven's or Gradle's report. */
export function unformattedIn(report: readonly string[]): Place[] {
  const at = report.findIndex((line) => VIOLATIONS.test(line))
  const path = at < 0 ? undefined : report[at + 1]?.replace(/^[\s*]+/, '')
  // It starts from the folder of a module.
  return path ? [{ path, partial: true }] : []
}
