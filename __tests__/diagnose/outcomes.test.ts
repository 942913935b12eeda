import { readdirSync } from 'node:fs'
import { describe, expect, it } from '@jest/globals'
import { extraFailures, hasFewerTests, outcomeOf } from '../../src/diagnose/compare.js'
import type { Diagnosis, FailureOutcome } from '../../src/model/diagnosis.js'
import { diagnoseText, fixture, outcomesIn, passing } from './support.js'

const TRUTH: Record<string, FailureOutcome> = {
  narrow: 'same',
  other: 'other',
  passed: 'passed',
  'narrow-passed': 'passed',
  neighbour: 'passed',
  skipped: 'skipped',
  'narrow-skipped': 'skipped',
  deleted: 'absent',
  'narrow-deleted': 'absent',
  unloaded: 'not-reached',
  bailed: 'not-reached',
}

/** Where a runner's output cannot show the truth: it omits passing tests or their files, or counts filtered tests as skipped. */
const LIMITS: Record<string, Record<string, FailureOutcome>> = {
  go: { deleted: 'passed', skipped: 'passed' },
  jest: { deleted: 'passed', 'narrow-deleted': 'skipped' },
  minitest: { deleted: 'passed' },
  'node-20-spec': { 'narrow-deleted': 'skipped' },
  'node-20-tap': { 'narrow-deleted': 'skipped' },
  phpunit: { deleted: 'passed' },
  pytest: { deleted: 'passed' },
  rspec: { deleted: 'passed' },
  tap: { deleted: 'not-reached' },
  unittest: { deleted: 'passed' },
  vitest: { deleted: 'passed', 'narrow-deleted': 'skipped' },
}

function recordedRuns(runner: string): { original: Diagnosis; runs: Map<string, Diagnosis> } {
  const sections = fixture(`outcomes/${runner}.txt`)
    .split(/^#### /m)
    .slice(1)
  const runs = new Map(
    sections.map((section) => {
      const [title = '', ...output] = section.split('\n')
      const [name = '', exit = '', header] = title.split(' | ')
      const exitCode = Number(exit.replace('exit ', ''))
      return [name, diagnoseText(output.join('\n'), { header, exitCode, passed: exitCode === 0 })]
    }),
  )
  const original = runs.get('original')
  if (!original) throw new Error(`${runner} has no original run.`)
  runs.delete('original')
  return { original, runs }
}

const runners = readdirSync(new URL('fixtures/outcomes', import.meta.url)).map((file) => file.replace('.txt', ''))

describe.each(runners)('a failed test of %s', (runner) => {
  const { original, runs } = recordedRuns(runner)

  it('has the right outcome in each other run', () => {
    const expected = [...runs.keys()].map((name) => [name, [LIMITS[runner]?.[name] ?? TRUTH[name]]])
    const found = [...runs].map(([name, run]) => [name, outcomesIn(original, run)])
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected))
  })

  it('is not its neighbour of the same name', () => {
    const neighbour = runs.get('neighbour') ?? original
    expect(extraFailures(original, neighbour)).toHaveLength(1)
    expect(neighbour.signature).not.toBe(original.signature)
  })

  it.each(['', 'All done'])('has not passed in a step that prints only %j', (text) => {
    expect(outcomesIn(original, passing(text))).toEqual(['not-reached'])
  })

  it('has not passed in a step that ignores the exit code', () => {
    const [, output = ''] = fixture(`outcomes/${runner}.txt`).split(/^#### .*\n/m)
    expect(outcomesIn(original, passing(output))).toEqual(['not-reached'])
  })
})

it.each(['jest', 'minitest', 'phpunit', 'pytest', 'rspec', 'unittest', 'vitest'])(
  'counts a deleted test of %s',
  (runner) => {
    const { original, runs } = recordedRuns(runner)
    expect(['passed', 'deleted'].map((name) => hasFewerTests(original, runs.get(name) ?? original))).toEqual([
      false,
      true,
    ])
  },
)

describe('a test that the run does not name', () => {
  const pytest = (rows: string[], failed: string[], summary: string) =>
    [...rows, ...failed.map((id) => `FAILED ${id} - assert 1 == 2`), `=== ${summary} in 0.10s ===`].join('\n')
  const original = diagnoseText(pytest(['a.py .F', 'b.py sss'], ['a.py::test_x'], '1 failed, 1 passed, 3 skipped'))

  it.each([
    ['passed', 'only the usual tests are skipped', pytest([], [], '2 passed, 3 skipped')],
    ['skipped', 'one more is skipped', pytest([], [], '1 passed, 4 skipped')],
    ['skipped', 'one is deselected', pytest([], [], '1 passed, 3 skipped, 1 deselected')],
    ['passed', 'more are skipped in another file', pytest(['a.py ..', 'b.py ssss'], [], '2 passed, 4 skipped')],
    ['skipped', 'a skip moved to its file', pytest(['a.py .s', 'b.py ss.'], [], '2 passed, 3 skipped')],
    ['absent', 'its file is not among those listed', pytest(['c.py ..'], [], '2 passed')],
    ['absent', 'no test ran', 'no tests ran in 0.01s'],
  ])('is %s when %s', (outcome, _, text) => {
    expect(outcomesIn(original, passing(text))).toEqual([outcome])
  })

  it('is not reached when the runner counts a failure that it does not name', () => {
    const run = diagnoseText(pytest([], ['b.py::test_y'], '2 failed, 3 skipped'))
    expect(outcomesIn(original, run)).toEqual(['not-reached'])
  })

  it('is not reached when the step stopped before its second call of the runner', () => {
    const twice = diagnoseText(`${pytest([], [], '2 passed')}\n${pytest([], ['b.py::test_y'], '1 failed')}`)
    expect(outcomesIn(twice, diagnoseText(pytest([], ['a.py::test_x'], '1 failed, 1 passed')))).toEqual(['not-reached'])
  })

  it('has passed beside an old failure, though its runner could have stopped in silence', () => {
    const report = (name: string) => `FAIL: ${name} (t.T.${name})\nAssertionError: 1 != 2\n${'='.repeat(70)}`
    const both = diagnoseText(`${report('test_a')}\n${report('test_b')}\nRan 9 tests in 1s\nFAILED (failures=2)`)
    const base = diagnoseText(`${report('test_a')}\nRan 7 tests in 1s\nFAILED (failures=1)`)
    expect(outcomesIn(both, base)).toEqual(['same', 'passed'])
  })

  it('is skipped with its suite', () => {
    const run = passing('ok 1 - cart # SKIP\nok 2 - tax\n1..2\n# tests 1\n# pass 1\n# fail 0\n# skipped 0')
    expect(outcomesIn(diagnoseText(fixture('recorded/node-test-tap.txt')), run)).toEqual(['skipped', 'skipped'])
  })

  it('is not reached in a Go package that the step never got to', () => {
    const failed = (name: string) => `--- FAIL: TestNew (0.00s)\n    x_test.go:3: got 1\nFAIL\nFAIL\tshop/${name}\t0.1s`
    const second = diagnoseText(`ok  \tshop/a\t0.1s\n${failed('b')}`)
    expect(outcomesIn(second, diagnoseText(failed('a')))).toEqual(['not-reached'])
    expect(outcomesIn(second, passing('ok  \tshop/a\t0.1s'))).toEqual(['absent'])
  })
})

describe('runners whose output is written after their known format', () => {
  const surefire = (skipped: number, name = 'CartTest') =>
    `[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: ${skipped}, Time elapsed: 0.1 s -- in shop.${name}\n[INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: ${skipped}`
  const dotnet = (skipped: number) =>
    `Passed!  - Failed:     0, Passed:     1, Skipped:     ${skipped}, Total:     2, Duration: 9 ms - Shop.Tests.dll`
  const nextest = (line: string, counts: string) => `${line}\n     Summary [   0.1s] 2 tests run: ${counts}`

  it.each([
    ['written/surefire', 'passed', surefire(0)],
    ['written/surefire', 'skipped', surefire(1)],
    ['written/surefire', 'absent', surefire(0, 'TaxTest')],
    ['written/surefire', 'not-reached', '[INFO] Tests are skipped.\n[INFO] BUILD SUCCESS'],
    ['written/gradle-test', 'passed', '> Task :compileTestJava\n> Task :test\nBUILD SUCCESSFUL in 2s'],
    ['written/gradle-test', 'skipped', '> Task :test\nCartTest > addsPrices() SKIPPED\nBUILD SUCCESSFUL in 2s'],
    ['written/gradle-test', 'absent', '> Task :test NO-SOURCE\nBUILD SUCCESSFUL in 2s'],
    ['written/gradle-test', 'not-reached', '> Task :compileTestJava\nBUILD SUCCESSFUL in 2s'],
    ['written/dotnet-test', 'passed', dotnet(0)],
    ['written/dotnet-test', 'skipped', dotnet(1)],
    ['recorded/nextest', 'passed', nextest('    PASS [   0.02s] (1/2) shop tests::parses', '1 passed, 1 skipped')],
    ['recorded/nextest', 'skipped', nextest('    PASS [   0.02s] (1/2) shop tests::other', '1 passed, 1 skipped')],
    [
      'recorded/googletest',
      'passed',
      '[       OK ] Cart.AddsPrices (0 ms)\n[==========] 1 test from 1 test suite ran.',
    ],
    ['recorded/bats', 'skipped', '1..1\nok 1 adds prices # skip no token'],
  ])('gives the first failure of %s the outcome %s', (name, outcome, text) => {
    expect(outcomesIn(diagnoseText(fixture(`${name}.txt`)), passing(text))[0]).toBe(outcome)
  })
})

describe("a script's own test", () => {
  const failure = '✗ adds prices\n  expected 3, got 4\n  at test/cart.lua:12'

  it('has passed in silence only if the script never reported a pass', () => {
    expect(outcomesIn(diagnoseText(failure), passing(''))).toEqual(['passed'])
    expect(outcomesIn(diagnoseText(`✓ is empty\n${failure}`), passing(''))).toEqual(['not-reached'])
  })

  it('has passed when it is named so, whatever else failed', () => {
    const run = diagnoseText('✓ adds prices\n✗ is empty\n  expected 0, got 1\n  at test/cart.lua:3')
    expect(outcomesIn(diagnoseText(failure), run)).toEqual(['passed'])
  })

  it.each([failure, 'error: the price list is stale'])('is skipped when the script newly says so', (text) => {
    expect(outcomesIn(diagnoseText(text), passing('TOKEN is empty, skipping'))).toEqual(['skipped'])
    expect(outcomesIn(diagnoseText(`Skipping docs\n${text}`), passing('Skipping docs'))).toEqual(['passed'])
    const nothingToDo = passing('Lockfile is up to date, resolution step is skipped')
    expect(outcomesIn(diagnoseText(text), nothingToDo)).toEqual(['passed'])
  })
})

describe('an error', () => {
  const lint = (...errors: string[]) => diagnoseText(errors.map((error) => `${error}: F401 unused import`).join('\n'))
  const compile = (...errors: string[]) => diagnoseText(errors.join('\n'))

  it('is counted, and the one on a new line is the new one', () => {
    const [two, one] = [lint('a.py:3:1', 'a.py:9:1'), lint('a.py:9:1')]
    expect(outcomesIn(two, one)).toEqual(['passed', 'same'])
    expect(extraFailures(one, two)).toMatchObject([{ line: 3 }])
    expect(outcomesIn(lint('a.py:3:1', 'a.py:3:8'), lint('a.py:3:1'))).toEqual(['same', 'passed'])
    expect(two.signature).not.toBe(one.signature)
  })

  it('has passed when its checker reported only others', () => {
    expect(outcomesIn(lint('src/a.py:3:1'), lint('src/b.py:3:1'))).toEqual(['passed'])
  })

  it.each([
    ['another folder, which may be another command', lint('tests/b.py:3:1')],
    ['a syntax error', compile('src/b.py:1:1: E999 SyntaxError: invalid syntax')],
    ['an earlier command', compile('npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree')],
  ])('is not reached after %s', (_, run) => {
    expect(outcomesIn(lint('src/a.py:3:1'), run)).toEqual(['not-reached'])
  })

  it('has passed when the step got to its tests, but not when it ignored the error', () => {
    const original = lint('src/a.py:3:1')
    expect(outcomesIn(original, diagnoseText(fixture('recorded/pytest.txt')))).toEqual(['passed'])
    expect(outcomesIn(original, passing('src/a.py:3:1: F401 unused import'))).toEqual(['not-reached'])
  })

  it('is known to have passed a compiler only beside an old error in its file', () => {
    const [old, ours] = ['a.c:1:1: error: old', 'a.c:5:1: error: ours']
    expect(outcomesIn(compile(old, ours), compile(old))).toEqual(['same', 'passed'])
    expect(outcomesIn(compile(ours), compile('a.c:1:1: fatal error: x.h: No such file'))).toEqual(['not-reached'])
    expect(outcomesIn(compile(ours), compile('b.c:1:1: error: other'))).toEqual(['not-reached'])
    expect(outcomesIn(compile(ours), compile('a.c:5:1: error: other'))).toEqual(['other'])
  })
})

it('counts and compares all of 500 failed tests', () => {
  const failed = (count: number) =>
    Array.from({ length: count }, (_, at) => `FAILED a.py::test_${at} - assert 1 == 2`)
      .concat(`${count} failed, ${500 - count} passed in 1.00s`)
      .join('\n')
  const [all, fewer] = [diagnoseText(failed(500)), diagnoseText(failed(499))]
  expect(all).toMatchObject({ failureCount: 500, failures: { length: 200 } })
  expect(all.unlistedFailures?.slice(-2).map((failure) => outcomeOf(failure, all, fewer))).toEqual(['same', 'passed'])
  expect(extraFailures(fewer, all)).toMatchObject([{ test: 'a.py::test_499', path: 'a.py' }])
  expect(all.signature).not.toBe(fewer.signature)
})

describe('a hang', () => {
  const hang = {
    kind: 'hang',
    tool: 'jest',
    test: 'cart spins',
    message: '',
    identity: 'hang',
    symptom: 'stuck',
  } as const
  const original = {
    ...diagnoseText('', { exitCode: undefined }),
    failures: [{ ...hang, details: { runningTest: hang.test } }],
  }
  const withCounts = (counts: string) => passing(`PASS a.test.js\nTests:       ${counts}\nRan all test suites.`)

  it('has passed when its test ran alone, and not when every test was skipped', () => {
    const runs = ['1 skipped, 1 passed, 2 total', '2 skipped, 2 total'].map(withCounts)
    expect(runs.flatMap((run) => outcomesIn(original, run))).toEqual(['passed', 'skipped'])
  })

  it('is another failure in another test', () => {
    const run = { ...original, failures: [{ ...hang, details: { runningTest: 'cart waits' } }] }
    expect(outcomesIn(original, run)).toEqual(['other'])
  })
})
