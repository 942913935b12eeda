import type { Place } from '../tool.js'

const VIOLATIONS = /The following files had format violations:$|Formatting violations found in the following files:$/

/** Finds the first file that Spotless or Spring's formatter lists in a Maven or Gradle failure report. */
export function unformattedIn(report: readonly string[]): Place[] {
  const at = report.findIndex((line) => VIOLATIONS.test(line))
  const path = at < 0 ? undefined : report[at + 1]?.replace(/^[\s*]+/, '')
  // The path is relative to a module's folder, which is unknown.
  return path ? [{ path, partial: true }] : []
}
