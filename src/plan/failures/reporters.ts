import type { FailureCandidate } from './candidate.js'

/** Actions that read a test report, and can fail the job when it lists failures. */
const TEST_REPORTER =
  /^test-summary\/|\/(?:.*[-_/])?(?:tests?|[jxn]unit|surefire|trx|ctrf|pytest|xcresult)[-_]?(?:report|result|summary)/
/** The reporter could not do its own work, whatever the tests did. */
const OWN_FAULT = /^##\[error\].*(?:not accessible by|HttpError|rate limit|Bad credentials)/i
const RUNS_TESTS = /test|\bspecs?\b|rspec|jest|mocha|\b[nt]ox\b|e2e|playwright|cypress|unit\b|verify|gradle|mvn/i

const MISSING = /No such file|ENOENT|not found|does not exist|cannot find|could not find/i
const REPORT_FILE =
  /\b(?:coverage|junit|reports?|results?)\b[\w./\\-]{0,200}\.(?:xml|json|out|html|trx|sarif)\b|\blcov\.info\b/i
const NO_COVERAGE = /^No data to (?:report|combine)/
/** A step that prints more than this has done work of its own. */
const BRIEF_LINES = 25

/** The earlier failures that a test reporter failed the job for. It is empty if the step is not such a reporter. */
export function failuresBehindReporter<C extends FailureCandidate>(reporter: C, earlier: readonly C[]): C[] {
  if (!TEST_REPORTER.test(reporter.work.action)) return []
  if (reporter.logged?.output.some((line) => OWN_FAULT.test(line))) return []
  const tests = earlier.filter(({ name = '', work }) => RUNS_TESTS.test(`${name} ${work.action} ${work.script}`))
  const suspects = tests.length > 0 ? tests : earlier.slice(-1)
  // A failure that was not tolerated explains the report by itself.
  const decisive = suspects.filter(({ tolerated }) => !tolerated)
  return decisive.length > 0 ? decisive : suspects
}

/** Whether a step only complains that a test or coverage report was never written. */
export function missesReport({ logged }: FailureCandidate): boolean {
  const lines = logged?.output.filter((line) => line.trim() !== '') ?? []
  const saysSo = (line: string): boolean => NO_COVERAGE.test(line) || (MISSING.test(line) && REPORT_FILE.test(line))
  return lines.length <= BRIEF_LINES && lines.some(saysSo)
}
