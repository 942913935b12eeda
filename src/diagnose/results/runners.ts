import type { ListedGroup } from '../../model/diagnosis.js'
import { matches, nearestBelow } from '../scan.js'
import { UNKNOWN_RUNNER } from '../tool.js'
import { testBinariesIn } from '../tools/cargo-test.js'
import { GRADLE_TEST_TASK } from '../tools/gradle-test.js'
import { SUBTEST } from '../tools/tap.js'
import { countsIn } from './counts.js'
import { JAVASCRIPT_RUNNERS } from './javascript-runners.js'
import type { Runner } from './runner.js'
import { suitesIn } from './suites.js'

const PYTEST_ID = String.raw`(?<file>[^\s:]+\.py)::(?<name>[^\s[]+(?:\[.*?\])?)`
const PYTEST_FILE = /^(?<file>[^\s:]+\.py) (?<marks>[.sxXFER]+)(?: +\[ *\d+%\])?$/
const GO_PACKAGE = /^(?<status>ok|FAIL|\?) *\t(?<name>\S+)\s(?<rest>.*)/
const GO_NO_TESTS = 'testing: warning: no tests to run'
const SUREFIRE_CLASS = /^(?<counts>Tests run: .*), Time elapsed: .* in (?<name>[\w.$]+)$/
const CTEST_TEST = String.raw`^\s*\d+/\d+ Test +#\d+: (?<name>.+?) \.+`
const NEXTEST_TEST = String.raw` \[[ \d.]*s?\] (?:\([ \d/─]+\) )?(?<name>\S.*)`

const pytest: Runner = {
  tool: 'pytest',
  summary:
    /^(?:=+ )?(?<counts>\d+ [a-z]+(?: [a-z]+)?(?:, \d+ [a-z ]+)*|no tests ran) in [\d.]+(?:s| seconds)(?: \(\S+\))?(?: =+)?$/,
  passed: new RegExp(String.raw`^(?=.*\b(?:PASSED|XPASS)\b)(?:\[gw\d+\] \[ *\d+%\] )?(?:PASSED )?${PYTEST_ID}(?: |$)`),
  skipped: new RegExp(
    String.raw`^(?=.*\b(?:SKIPPED|XFAIL)\b)(?:\[gw\d+\] \[ *\d+%\] )?(?:SKIPPED |XFAIL )?${PYTEST_ID}(?: |$)`,
  ),
  groups: (lines) =>
    matches(lines, PYTEST_FILE).map(({ from, groups: { file, marks = '' } }) => {
      // A long row of marks goes on in the next lines, and its end is lost in anything that the tests print.
      const rest = lines.slice(from + 1, from + 100).map((line) => /^([.sxXFER]+) +\[ *\d+%\]$/.exec(line)?.[1] ?? '\n')
      const [all = ''] = (marks + rest.join('')).split('\n', 1)
      return {
        from,
        scope: { file },
        outcome: /[FE]/.test(all) ? 'failed' : 'passed',
        skipped: all.replace(/[^sx]/g, '').length,
      }
    }),
  stopped: /^!+ .* !+$|^INTERNALERROR>|^\[gw\d+\] node down/,
  noTests: /^ERROR: (?:not found|file or directory not found): /,
}

const unittest: Runner = {
  tool: 'unittest',
  summary: /^Ran \d+ tests? in /,
  counts: /^(?:OK \(|FAILED \()?(?<counts>Ran \d+(?= tests? in )|(?<=\()[a-z ]+=\d.*)/,
  passed: /^(\w+) \((?<name>[\w.]+\.\1)\) \.\.\. ok$/,
  skipped: /^(\w+) \((?<name>[\w.]+\.\1)\) \.\.\. (?:skipped|expected failure)/,
  stopped: /^ERROR: setUp(?:Class|Module) |\s--failfast\b/,
  stopsSilently: true,
  noTests: /^AttributeError: (?:type object|module) '[\w.]+' has no attribute '[tT]est/,
}

const goTest: Runner = {
  tool: 'go test',
  summary: /^(?:ok|FAIL) *\t\S+\s+(?:[\d.]+s|\(cached\))|^DONE \d+ tests/,
  counts: /^DONE (?<counts>\d+ tests.*) in /,
  passed: /^\s*--- PASS: (?<name>\S+) \(/,
  skipped: /^\s*(?:--- SKIP:|=== SKIP: \S+) (?<name>\S+) \(/,
  scopes(lines) {
    const packages = matches(lines, GO_PACKAGE)
    return (at) => ({ package: nearestBelow(packages, at)?.groups.name })
  },
  groups: (lines) =>
    matches(lines, GO_PACKAGE).map(({ from, groups: { status, name, rest = '' } }) => {
      // A test binary that reaches its end prints a bare FAIL. One that panics or exits does not.
      const above = lines.slice(Math.max(0, from - 3), from)
      const hasEnded = above.includes('FAIL') && !rest.includes('failed]')
      const ifPassed =
        rest.includes('[no test') || (above.includes(GO_NO_TESTS) && above.at(-1) === 'PASS') ? 'empty' : 'passed'
      return {
        from,
        scope: { package: name },
        outcome: status === 'FAIL' ? (hasEnded ? 'failed' : 'broken') : ifPassed,
      }
    }),
  stopped: /\s-(?:test\.)?failfast\b/,
  noTests: /^\? *\t\S+\s\[no test files\]/,
}

const cargoTest: Runner = {
  tool: 'cargo test',
  summary: /^test result: \w+\. (?<counts>\d.*)/,
  passed: /^test (?<name>.+?)(?: \(line \d+\))?(?: - (?:should panic|compile(?: fail)?))? \.\.\. ok$/,
  skipped: /^test (?<name>.+?)(?: \(line \d+\))?(?: - should panic)? \.\.\. ignored/,
  scopes(lines) {
    const binaryAt = testBinariesIn(lines)
    return (at) => ({ package: binaryAt(at) })
  },
  stopped: /process didn't exit successfully: .*\(signal|^error: could not compile/,
}

const nextest: Runner = {
  tool: 'nextest',
  // nextest counts the tests that a filter leaves out as skipped, and it names every test that passes.
  summary: /^\s*Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?<counts>\d.*)/,
  passed: new RegExp(String.raw`^\s*(?:TRY \d+ )?(?:PASS|LEAK)${NEXTEST_TEST}`),
  skipped: new RegExp(String.raw`^\s*SKIP${NEXTEST_TEST}`),
  stopped: /^\s*Summary \[.*\] \d+\/\d+ tests? run/,
}

const surefire: Runner = {
  tool: 'surefire',
  summary: /^(?<counts>Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+)(?:, Flakes: \d+)?$/,
  groups: (lines) =>
    matches(lines, SUREFIRE_CLASS).map(({ from, groups: { name, counts = '' } }) => {
      const { passed, failed, skipped } = countsIn([counts])
      const outcome = failed > 0 ? 'failed' : passed + skipped > 0 ? 'passed' : 'empty'
      return { from, scope: { package: name }, outcome, skipped }
    }),
  stopped: /The forked VM terminated without/,
  noTests: /No tests (?:matching pattern .* )?were executed!/,
}

const GRADLE_OUTCOMES: Readonly<Record<string, ListedGroup['outcome']>> = {
  FAILED: 'failed',
  SKIPPED: 'broken',
  'NO-SOURCE': 'empty',
}

/** Gradle counts tests only when some fail, so its tasks stand for them. */
const gradleTest: Runner = {
  tool: 'gradle test',
  summary: GRADLE_TEST_TASK,
  groups: (lines) =>
    matches(lines, GRADLE_TEST_TASK).map(({ from, groups: { task, status = '' } }) => ({
      from,
      scope: { package: task },
      outcome: GRADLE_OUTCOMES[status] ?? 'passed',
    })),
  skipped: /^(?:(?:[a-z]\w*\.)+)?(?<name>\S.* > .+) SKIPPED$/,
  stopped: /--fail-fast\b|finished with non-zero exit value|No tests found for given includes/,
}

const ctest: Runner = {
  tool: 'ctest',
  summary: /^\d+% tests passed/,
  count(lines) {
    const results = matches(lines, new RegExp(String.raw`${CTEST_TEST}(?<result>.*)`)).map(
      ({ groups }) => groups.result ?? '',
    )
    const passed = results.filter((result) => /^ +Passed/.test(result)).length
    const skipped = results.filter((result) => /Skipped|Disabled/.test(result)).length
    return { passed, skipped, failed: results.length - passed - skipped }
  },
  passed: new RegExp(`${CTEST_TEST} +Passed`),
  skipped: new RegExp(String.raw`${CTEST_TEST}\*\*\*(?:Skipped|Not Run \(Disabled)`),
  stopsSilently: true,
  noTests: /^No tests were found!!!/,
}

const googletest: Runner = {
  tool: 'googletest',
  summary: /^\[={10}\] \d+ tests? from .* ran\./,
  passed: /^\[ {7}OK \] (?<name>\S+)/,
  skipped: /^\[ {2}SKIPPED \] (?<name>\S+) \(/,
  stopsSilently: true,
}

const tap: Runner = {
  tool: 'tap',
  summary: /^1\.\.\d+|^Files=\d+, Tests=\d+/,
  counts: /^Files=\d+, (?<counts>Tests=\d+)/,
  passed: /^\s*ok \d+ (?:- )?(?<name>.+?)(?: # time=.*| in \d+ms)?$/,
  skipped: /^\s*(?:not )?ok \d+ (?:- )?(?<name>.+?) # (?:skip|todo)/i,
  scopes(lines) {
    const suiteAt = suitesIn(lines, SUBTEST)
    return (at) => ({ suite: suiteAt(at) })
  },
  stopped: /^\s*Bail out!|^# bats warning: Executed|^\s*Parse errors: /,
}

const dotnetTest: Runner = {
  tool: 'dotnet test',
  summary: /^(?:Passed|Failed|Skipped)! +- (?<counts>Failed: .*Total: +\d+)|^Total tests: \d+|^Test summary: total/,
  counts:
    /^(?:(?:Passed|Failed|Skipped)! +- |Test summary: | +(?=\w+: \d+$))(?<counts>(?:Passed|Failed|Skipped|total): +\d.*)/,
  passed: /^\s*Passed (?<name>\S.*?) \[[^\]]*s\]$/,
  skipped: /^\s*Skipped (?<name>\S.*?)(?: \[[^\]]*s\])?$/,
  stopped: /test run was aborted|^Test Run Aborted|: error [A-Z]+\d+: /,
  noTests: /^No test matches the given testcase filter/,
}

const rspec: Runner = {
  tool: 'rspec',
  summary: /^(?<counts>\d+ examples?, \d+ failures?.*)/,
  stopped: /errors? occurred outside of examples|\s--fail-fast\b/,
  stopsSilently: true,
}

const minitest: Runner = {
  tool: 'minitest',
  summary: /^(?<counts>\d+ (?:runs|tests), \d+ assertions, .*)/,
  passed: /^(?<name>[A-Z]\S*#.+) = [\d.]+ s = \.$/,
  skipped: /^(?<name>[A-Z]\S*#.+) = [\d.]+ s = S$/,
  stopped: /^Interrupted\. Exiting/,
  stopsSilently: true,
  noTests: /^Nothing ran for filter/,
}

const phpunit: Runner = {
  tool: 'phpunit',
  summary: /^(?:OK \()?(?<counts>(?<=\()\d+ tests?, \d+ assertion|Tests: \d+, Assertions: .*)/,
  stopped: /\s--stop-on-/,
  stopsSilently: true,
  noTests: /^No tests executed!/,
}

/** Any other runner, or a script, that counts or names the tests that pass. */
const unknown: Runner = {
  tool: UNKNOWN_RUNNER,
  summary:
    /^(?=.{0,200}$)\D{0,20}(?<counts>(?=.*\b\d+ (?:\w+ )?(?:passed|passing)\b|\d+ (?:tests?|specs?|examples?|scenarios?), )\d.*)/,
  passed: /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|ok)\b ?\]?:?(?: -)?) +(?<name>.+?)(?: [([]?[\d.]+ ?m?s[)\]]?)?$/,
  skipped: /^\s*\[? ?SKIP(?:PED)?\b ?\]?:? +(?<name>.+?)(?: \(.*\))?$/i,
  stopsSilently: true,
}

export const RUNNERS: readonly Runner[] = [
  ...JAVASCRIPT_RUNNERS,
  pytest,
  unittest,
  goTest,
  cargoTest,
  nextest,
  surefire,
  gradleTest,
  ctest,
  googletest,
  tap,
  dotnetTest,
  rspec,
  minitest,
  phpunit,
  unknown,
]
