import { describe, expect, it } from '@jest/globals'
import { compare } from '../../src/diagnose/compare.js'
import { diagnoseText, fixture } from './support.js'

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
    ['what a cache spared', 'Fetched a\nFetched b\nerror: schema: 3 tables differ', 'error: schema: 3 tables differ'],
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
  const collect = fixture('recorded/pytest-collect.txt')

  it.each([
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
