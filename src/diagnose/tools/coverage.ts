import { posix } from 'node:path'
import { anyOf, diagnostics, matches, nearestAbove } from '../scan.js'
import type { Place, Tool } from '../tool.js'

const SHORTFALL = anyOf([
  /^(?:Jest|ERROR): .*(?:threshold .*not met|does not meet .*threshold)/,
  /^FAIL Required test coverage of |^(?:ERROR: )?Coverage failure: total of /,
  /^(?:\[ant:jacocoReport\] )?Rule violated for .* covered ratio is /,
  /^\w+ coverage \([\d.]+%\) is below the expected minimum/,
])

/** Istanbul's table has a row for each folder, and one, indented further, for each of its files. */
const ISTANBUL_FOLDER = /^ (?<folder>[^\s|]+) +\|(?: +[\d.]+ \|){4}$/
const ISTANBUL_FILE = /^ {1,2}(?<path>[^\s|]+) +\|(?: +[\d.]+ \|){4} (?:\.\.\.\S*?,)?(?<line>\d+)/
const COVERAGE_PY_FILE = /^(?<path>\S+\.py)(?: +\d+)+ +[\d.]+% +(?<line>\d+)/
const NEEDS_EVERY_LINE = /\(100%\)|fail-under=100\b|coverage of 100(?:\.0+)?%/

/** Missed coverage thresholds in jest, vitest, nyc, c8, coverage.py, JaCoCo and SimpleCov. */
export const coverage: Tool = {
  name: 'coverage',
  category: 'test',
  rank: 'summary',
  find(lines) {
    const shortfalls = diagnostics(lines, SHORTFALL)
    const gaps = shortfalls.length > 0 ? gapsIn(lines) : []
    return shortfalls.map((finding) => {
      // Under a lower threshold, nothing shows which of several files caused the shortfall.
      const [gap] = gaps.length === 1 || NEEDS_EVERY_LINE.test(finding.message) ? gaps : []
      // The measured percentage varies a little between runs, so its decimals are left out.
      return {
        ...finding,
        symptom: finding.message.replace(/(?<=\d)\.\d+/g, ''),
        heading: gap?.from,
        places: gap?.places,
      }
    })
  },
}

/** The table's rows that have uncovered lines, each with the first of those. */
function gapsIn(lines: readonly string[]): { from: number; places: Place[] }[] {
  const folders = matches(lines, ISTANBUL_FOLDER)
  return [...matches(lines, COVERAGE_PY_FILE), ...matches(lines, ISTANBUL_FILE)].map(({ from, groups }) => {
    const folder = lines[from]?.startsWith('  ') ? nearestAbove(folders, from)?.groups.folder : undefined
    const path = posix.join(folder ?? '', groups.path ?? '')
    // Istanbul's paths start at a folder that all files share, which may be the checkout's own.
    const root = folders[0]?.groups.folder ?? ''
    const mayBeCheckout =
      folder !== undefined && folders.every((each) => `${each.groups.folder}/`.startsWith(`${root}/`))
    const speculative = path.includes('...') || (mayBeCheckout && !/^(?:src|lib|app|source)\b/.test(root))
    const paths = mayBeCheckout ? [path, posix.relative(root, path)] : [path]
    return {
      from,
      places: paths.map((each) => ({ path: each, line: Number(groups.line), partial: true, speculative })),
    }
  })
}
