import { anyOf, diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const SHORTFALL = anyOf([
  /^(?:Jest|ERROR): .*(?:threshold .*not met|does not meet .*threshold)/,
  /^FAIL Required test coverage of |^(?:ERROR: )?Coverage failure: total of /,
  /^(?:\[ant:jacocoReport\] )?Rule violated for .* covered ratio is /,
  /^\w+ coverage \([\d.]+%\) is below the expected minimum/,
])

/** Missed coverage thresholds in jest, vitest, nyc, c8, coverage.py, JaCoCo and SimpleCov. */
export const coverage: Tool = {
  name: 'coverage',
  category: 'test',
  rank: 'summary',
  find: (lines) =>
    // The measured percentage varies a little between runs, so its decimals are left out.
    diagnostics(lines, SHORTFALL).map((finding) => ({
      ...finding,
      symptom: finding.message.replace(/(?<=\d)\.\d+/g, ''),
    })),
}
