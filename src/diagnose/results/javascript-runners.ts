import { matches, nearestAbove } from '../scan.js'
import { BUN_FILE } from '../tools/bun.js'
import { JEST_FILE } from '../tools/jest.js'
import { NODE_SUITE } from '../tools/node-test.js'
import { countsIn } from './counts.js'
import type { Runner } from './runner.js'
import { suitesIn } from './suites.js'

const DURATION = String.raw`(?: \([\d.]+ ?m?s\))?`
/** In the lists of jest and mocha, any indented line without a mark may be a suite. */
const PLAIN_SUITE = /^(?: {2})+(?![✓✔√✕×○✎●-] |\d+\) )(?<name>\S.*)/
const VITEST_FILE = /^ (?<mark>[✓❯↓]) +(?:\|[^|]+\| +|\S+ {2})?(?<file>\S+\.\w+) +\((?<counts>\d+ tests?[^)]*)\)/
const VITEST_TEST = String.raw`(?:(?:\|[^|]+\| +)?(?<file>\S+\.\w+) > |(?<=^ {3,40}. ))(?<name>.+?)(?: +\d+ms| \[.*\])?$`

const nodeTest: Runner = {
  tool: 'node:test',
  summary: /^[#ℹ] tests \d+$/,
  counts: /^[#ℹ] (?<counts>(?:pass|fail|cancelled|skipped|todo) \d+)$/,
  passed: /^\s*(?:ok \d+ - |✔ )(?<name>.+?)(?: \([\d.]+ms\))?$/,
  skipped: /^\s*(?:(?:not )?ok \d+ - |[﹣✔✖⚠] )(?<name>.+?)(?: \([\d.]+ms\))? # (?:SKIP|TODO|(?<=ms\) # ))/,
  scopes(lines) {
    const suiteAt = suitesIn(lines, NODE_SUITE)
    return (at) => ({ suite: suiteAt(at) })
  },
}

const jest: Runner = {
  tool: 'jest',
  summary: /^Tests: +(?<counts>\d.* total|0 total)$/,
  passed: new RegExp(String.raw`^ +[✓√] (?<name>.+?)${DURATION}$`),
  skipped: /^ +(?:○ skipped|✎ todo) (?<name>.+)/,
  scopes(lines) {
    const [files, suiteAt] = [matches(lines, JEST_FILE), suitesIn(lines, PLAIN_SUITE)]
    return (at) => ({ file: nearestAbove(files, at)?.groups.file, suite: suiteAt(at) })
  },
  groups: (lines) =>
    matches(lines, JEST_FILE).map(({ from, groups: { file, status } }) => ({
      from,
      scope: { file },
      outcome: status === 'PASS' ? 'passed' : 'failed',
    })),
  stopped: /^Test Suites: (?!.*skipped).*failed.* \d+ of \d+ total/,
  noTests: /^No tests found/,
}

const vitest: Runner = {
  tool: 'vitest',
  summary: /^ +Tests {2}(?<counts>\d.*) \(\d+\)$/,
  passed: new RegExp(`^ +✓ ${VITEST_TEST}`),
  skipped: new RegExp(`^ +[↓□] ${VITEST_TEST}`),
  scopes(lines) {
    const files = matches(lines, VITEST_FILE)
    return (at) => ({ file: nearestAbove(files, at)?.groups.file })
  },
  groups: (lines) =>
    matches(lines, VITEST_FILE).map(({ from, groups: { mark, file, counts = '' } }) => ({
      from,
      scope: { file },
      outcome: mark === '❯' ? 'failed' : 'passed',
      skipped: countsIn([counts]).skipped,
    })),
  stopped: /^ {3,40}· \S|^Cancelling test run|Worker exited unexpectedly/,
  stopsSilently: true,
  noTests: /^No test files found/,
}

const mocha: Runner = {
  tool: 'mocha',
  summary: /^ {2}\d+ passing \(/,
  counts: /^ {2}(?<counts>\d+ (?:passing|pending|failing))(?: \(\w+\))?$/,
  passed: new RegExp(String.raw`^ +[✓✔√] (?<name>.+?)${DURATION}$`),
  skipped: /^(?: {2})+- (?<name>.+)/,
  scopes(lines) {
    const suiteAt = suitesIn(lines, PLAIN_SUITE)
    return (at) => ({ suite: suiteAt(at) })
  },
  stopped: /"(?:before|after) (?:all|each)" hook|\s--bail\b/,
  stopsSilently: true,
}

/** AVA puts the file's name before a title only when it runs several files. */
const AVA_TITLE = String.raw`(?:(?:[^›]+ › )*(?<suite>[^›]+) › )?(?<name>[^›]+?)${DURATION}$`

const ava: Runner = {
  tool: 'ava',
  summary: /^ {2}\d+ tests? (?:passed|failed)$/,
  counts: /^ {2}(?<counts>\d+ (?:tests? (?:passed|failed|skipped|todo)|known failures?))$/,
  passed: new RegExp(`^ {2}✔ ${AVA_TITLE}`),
  skipped: new RegExp(String.raw`^ {2}(?:- \[(?:skip|todo)\]|✔ \[expected fail\]) ${AVA_TITLE}`),
  stopped:
    /`--fail-fast` is on|^ {2}\d+ (?:uncaught exception|hooks? failed|tests? remained pending)|^ {2}✘ \S+ exited /,
  noTests: /^ {2}✘ Couldn.t find any (?:matching tests|files to test)/,
}

const bun: Runner = {
  tool: 'bun test',
  summary: /^Ran \d+ tests? across \d+ files?\./,
  counts: /^ +(?<counts>\d+ (?:pass|fail|skip|todo|errors?))$/,
  passed: /^\(pass\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/,
  skipped: /^\((?:skip|todo)\) (?<name>.+)/,
  scopes(lines) {
    const files = matches(lines, BUN_FILE)
    return (at) => ({ file: nearestAbove(files, at)?.groups.file })
  },
  stopped: /^Bailed out after|^# Unhandled error between tests/,
  noTests: /^error: regex .* matched 0 tests/,
}

export const JAVASCRIPT_RUNNERS: readonly Runner[] = [nodeTest, jest, vitest, mocha, ava, bun]
