import { describe, expect, it } from '@jest/globals'
import { compare } from '../../src/diagnose/compare.js'
import { diagnoseText, fixture, outcomesIn } from './support.js'

const WORKSPACE = '/home/runner/work/shop/shop'

const failed = (...tests: string[]) => tests.map((test) => `FAILED tests/test_a.py::${test} - assert 1 == 2`).join('\n')
const match = (original: string, replay: string) => compare(diagnoseText(original), diagnoseText(replay))

describe('the same failure', () => {
  it.each([
    ['order', failed('test_a', 'test_b'), failed('test_b', 'test_a')],
    ['timings', 'error: gave up after 1.25s (3m 2s in all)', 'error: gave up after 870 ms (12s in all)'],
    ['dates', '2026-01-02 03:04:05,678 ERROR no rows', '2026-11-12 13:14:15,000 ERROR no rows'],
    [
      'temporary paths',
      'error: cannot read /tmp/tmp.Xa81k/in.csv',
      'error: cannot read /home/runner/work/_temp/q/in.csv',
    ],
    ['temporary files', 'error: cannot link /tmp/ccOaKd.o', 'error: cannot link /tmp/ccZZqr.o'],
    ['ports', 'error: 127.0.0.1:40123 said no', 'error: localhost:51999 said no'],
    ['addresses', 'error: <Cart at 0x7fbe7cf8b790> is empty', 'error: <Cart at 0x55d0c0ffee00> is empty'],
    ['process ids', 'ERROR worker pid 123 died', 'ERROR worker pid 98765 died'],
    [
      "Node.js 22's warning about the proxy variables",
      'The totals differ',
      '(node:7) [UNDICI-EHPA] Warning: EnvHttpProxyAgent is experimental\n(Use `node --trace-warnings ...`)\nThe totals differ',
    ],
    ['what a cache spared', 'Fetched a\nFetched b\nerror: schema: 3 tables differ', 'error: schema: 3 tables differ'],
    [
      'core dump',
      'run.sh: line 3:  412 Segmentation fault      (core dumped) ./a',
      'run.sh: line 4: 9 Segmentation fault ./a',
    ],
    ['quotation marks', 'a.c:3:1: error: ‘x’ undeclared', "a.c:3:1: error: 'x' undeclared"],
    ['seed', 'error: shuffle lost a card (seed 123)', 'error: shuffle lost a card (seed 77)'],
    ['toolchain', 'error: /opt/hostedtoolcache/go/1.22/x64/bin/go broke', 'error: /usr/local/go/bin/go broke'],
    ['line numbers in a message', 'error: src/a.js:3:1 is deprecated', 'error: src/a.js:8:1 is deprecated'],
    ['Unicode form', 'error: no caf\u00e9', 'error: no\u00a0cafe\u0301'],
    ['line numbers', 'a.c:3:1: error: boom', 'a.c:9:1: error: boom'],
    ['Windows separators', 'src\\a.ts(1,2): error TS1: boom', 'src/a.ts(1,2): error TS1: boom'],
    ["a problem matcher's mark", '##[error]3 links are stale', '3 links are stale'],
    ["the runner's last word", 'boom\n##[error]Process completed with exit code 1.', 'boom'],
    ['a mask in a path', 'error: cannot read /home/runner/work/***/***/a.txt', 'error: cannot read /__w/x/x/a.txt'],
    ['a password in a URL', 'error: rejected by https://***@db.example', 'error: rejected by https://db.example'],
  ])('has one signature whatever its %s', (_, original, replay) => {
    expect(diagnoseText(replay).signature).toBe(diagnoseText(original).signature)
    expect(match(original, replay)).toBe('same')
  })

  it.each(['error: key abc is wrong', 'error: key is wrong'])('lets a mask stand for anything: %s', (replay) => {
    expect(match('error: key *** is wrong', replay)).toBe('same')
  })

  it.each([
    ['node-test-tap', 'node-test-spec'],
    ['node-test-tap-24', 'node-test-spec-20'],
    ['node-test-crash-tap', 'node-test-crash-spec'],
    ['pytest', 'pytest-native'],
    ['go-test', 'go-test-verbose'],
    ['tsc', 'tsc-pretty'],
    ['ruff', 'ruff-concise'],
  ])('shows in %s as in %s', (one, other) => {
    expect(match(fixture(`recorded/${one}.txt`), fixture(`recorded/${other}.txt`))).toBe('same')
  })

  it('stands when the replay fails further tests too', () => {
    expect(match(failed('test_a'), failed('test_a', 'test_b'))).toBe('same')
  })
})

describe('another failure', () => {
  const traceback = (statement: string, raised: string) =>
    `Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    ${statement}\n${raised}`
  const relayed = traceback('run()', "CalledProcessError: Command 'make' returned non-zero exit status 2.")
  const longMessage = (value: number) =>
    `FAIL a.test.js\n  ● adds\n${'    same\n'.repeat(20)}    ${value}\n      at f (a.test.js:1:1)`
  const crash = (file: string) => `TypeError: x is not a function\n    at f (${WORKSPACE}/${file}:1:1)`
  const changed = (name: string, from: RegExp, to: string): [string, string] => {
    const text = fixture(`recorded/${name}.txt`)
    return [text, text.replace(from, to)]
  }
  const collect = fixture('recorded/pytest-collect.txt')

  it.each<[string, string, string]>([
    ['test', failed('test_a'), failed('test_b')],
    ['parameter', failed('test_a[5s]'), failed('test_a[10s]')],
    ['error', 'a.c:3:1: error: boom', 'a.c:3:1: error: bang'],
    ['file', 'src/a.c:3:1: error: boom', 'lib/a.c:3:1: error: boom'],
    ['value', 'error: expected 3 rows, got 4', 'error: expected 3 rows, got 5'],
    ['cause of one closing line', 'ERROR: bad checksum\nBuild failed', 'ERROR: no config\nBuild failed'],
    ['text before a terse verdict', 'the count is 3\nFAILED', 'the colour is red\nFAILED'],
    ['text with no complaint', 'three widgets', 'four widgets'],
    ['reason not to load', collect, collect.replaceAll("named 'shop.missing'", "named 'numpy'")],
    ['bare assertion', traceback('assert a', 'AssertionError'), traceback('assert b', 'AssertionError')],
    ['cause of a relayed failure', `error: no rule\n${relayed}`, `error: no compiler\n${relayed}`],
    ['text around a mask', 'error: key *** is wrong', 'error: key abc is late'],
    ['size', 'error: bundle is 251 kB', 'error: bundle is 9000 kB'],
    [
      'size above the error',
      'main.js  251 kB\nerror: the limit was exceeded',
      'main.js  9000 kB\nerror: the limit was exceeded',
    ],
    ['folder', `error: bad ${WORKSPACE}/a/index.js`, `error: bad ${WORKSPACE}/b/index.js`],
    ['depth of folder', 'index.c:3:1: error: boom', 'lib/index.c:3:1: error: boom'],
    ['route', 'error: no page at /api/v1/users', 'error: no page at /api/v2/users'],
    ['migration', 'error: 20240105120000_users is pending', 'error: 20240211093000_users is pending'],
    ['migration id', 'error: no revision 1a2b3c4d5e6f', 'error: no revision 9f8e7d6c5b4a'],
    ['version', 'error: needs lib 1.2.3.4', 'error: needs lib 1.2.3.5'],
    ['service', 'error: localhost:5432 said no', 'error: localhost:6379 said no'],
    ['asserted duration', 'error: got 5s, want 1s', 'error: got 9s, want 1s'],
    ['asserted date', 'error: expected 2026-01-02T03:04:05Z', 'error: expected 2026-01-02T04:04:05Z'],
    ['late line of a message', longMessage(1), longMessage(2)],
    ['file that crashed', crash('a/index.js'), crash('b/index.js')],
    ['missing symbol', ...changed('javac', /(?<=symbol: +\w+ )\w+/g, 'other')],
    ['suite', ...changed('node-test-tap', /(?<=Subtest: )cart/g, 'basket')],
    ['overflowing test', ...changed('cargo-stack-overflow', /nested_bundles/g, 'coupon_chains')],
    ['leaking function', ...changed('leak-sanitizer', /in label/g, 'in banner')],
    ['fatal warning', ...changed('mkdocs-strict', /prices/g, 'refunds')],
    ['cause before a closing line', ...changed('perl', /Global symbol \S+/g, 'Global symbol "$other"')],
    [
      'monorepo package',
      ...(['web', 'api'].map((name) => fixture('recorded/jest.txt').replace(/^/gm, `${name}:test: `)) as [
        string,
        string,
      ]),
    ],
    ['mask in the replay', 'error: key abc is wrong', 'error: key *** is wrong'],
    ['words after a mask', 'error: no ***', 'error: no disk space is left'],
    ['silence', 'error: boom', ''],
  ])('differs by its %s', (_, original, replay) => {
    expect(diagnoseText(replay).signature).not.toBe(diagnoseText(original).signature)
    expect(match(original, replay)).toBe('different')
  })
})

it('is partial when only some failures came back', () => {
  expect(match(failed('test_a', 'test_b'), failed('test_b', 'test_c'))).toBe('partial')
  expect(match('error: a is stale\nerror: b is stale', 'error: b is stale')).toBe('partial')
})

it('tells two assertions with one message apart by their source, not by their line', () => {
  const jest = (line: number, source: string) =>
    `FAIL a.test.js\n  ● adds\n    Expected: true\n    > ${line} | ${source}\n      at f (a.test.js:${line}:1)`
  expect(match(jest(3, 'expect(a)'), jest(9, '  expect(a)'))).toBe('same')
  expect(match(jest(3, 'expect(a)'), jest(3, 'expect(b)'))).toBe('different')
})

it('finds a failure in a workspace of any name', () => {
  const inside = (workspace: string) => diagnoseText(`error: cannot read ${workspace}/a/b.txt`, { workspace })
  expect(compare(inside(WORKSPACE), inside('/tmp/refail-1/checkout'))).toBe('same')
})

describe('a failure that gives no reason', () => {
  it.each([
    'Error: exit code 1',
    'Some checks failed.',
    '2 tests failed',
    'error: Recipe `all` failed on line 7 with exit code 1',
  ])('is never the same by its text: %s', (text) => {
    const diagnosis = diagnoseText(text)
    expect(diagnosis.failures).toMatchObject([{ unexplained: true }])
    expect(outcomesIn(diagnosis, diagnoseText(text))).toEqual(['other'])
  })

  it.each([
    ['written/gradle-test', true],
    ['recorded/behave', true],
    ['recorded/jest', undefined],
  ])('is marked in %s: %s', (name, unexplained) => {
    expect(diagnoseText(fixture(`${name}.txt`)).failures[0]?.unexplained).toBe(unexplained)
  })
})

describe('a step that prints nothing', () => {
  const silent = (script: string, exitCode = 1) => diagnoseText('', { header: 'test -f a', script, exitCode })

  it('is the same when its one command ends the same way', () => {
    expect(compare(silent('test -f a'), silent('test -f a'))).toBe('same')
    expect(compare(silent('test -f a'), silent('test -f a', 127))).toBe('different')
  })

  it('is not proven the same when any of several commands may have failed', () => {
    expect(compare(silent('test -f a\ntest -f b'), silent('test -f a\ntest -f b'))).toBe('partial')
  })
})
