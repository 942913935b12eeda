import { describe, expect, test } from '@jest/globals'
import { Locator } from '../../src/diagnose/locations/locator.js'
import { examineHang } from '../../src/inspect/post-mortem/hang.js'
import { examineMemory } from '../../src/inspect/post-mortem/memory.js'
import { TraceReader } from '../../src/inspect/post-mortem/trace.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const WORKSPACE = '/home/runner/work/shop/shop'
const SECRET = 'correct-horse-battery-staple'
const files = [
  'src/test/java/shop/CartTest.java',
  'src/main/java/shop/Cart.java',
  'cart.py',
  'nptl/kill.c',
  'cart_test.go',
]
const reader = new TraceReader(new Locator({ workspace: WORKSPACE, files }), createSanitizer([SECRET]), WORKSPACE)
const python = (name: string) =>
  `Current thread 0x01 (most recent call first):\n  File "${WORKSPACE}/cart.py", line 3 in load\n\nRunning pytest test: ${name}`
const process = { pid: 2, parent: 1, command: 'python3 run.py', executable: '/usr/bin/python3' }
const times = { seconds: 60, quietSeconds: 0, longestQuietSeconds: 1, memory: { peakBytes: 1, traces: [] } }

describe('a trace', () => {
  test("of the JVM gives the project's frames and JUnit's test", () => {
    const { running, stacks } = reader.trace(
      [
        '"main" #1 prio=5 tid=0x01 waiting on condition',
        '\tat jdk.internal.misc.Unsafe.park(java.base@17.0.9/Native Method)',
        '\tat shop.Cart.total(Cart.java:9)',
        '\tat shop.CartTest.addsTax(CartTest.java:12)',
        '\tat java.lang.reflect.Method.invoke(java.base@17.0.9/Method.java:568)',
        '\tat org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)',
      ].join('\n'),
    )
    expect(running.test).toBe('shop.CartTest.addsTax')
    expect(stacks[0].frames.map(({ path, line }) => `${path}:${line}`)).toEqual([`${files[1]}:9`, `${files[0]}:12`])
  })

  test("takes no library's relative path for the repository's file of that name", () => {
    expect(reader.trace('Current thread:\n#0  raise (...) at ./nptl/kill.c:44').stacks).toEqual([])
  })

  test('names no test when two ran at once', () => {
    const goroutine = (name: string) =>
      `goroutine 7 [chan send]:\nshop.${name}(0x0)\n\t${WORKSPACE}/cart_test.go:3 +0x1\ntesting.tRunner(0x0)\n\t/go/testing.go:1 +0x1\n`
    expect(reader.trace(goroutine('TestA')).running.test).toBe('TestA')
    expect(reader.trace(goroutine('TestA') + goroutine('TestB')).running).toBeUndefined()
  })

  test("hides a secret in a process's command before it is cut", () => {
    expect(reader.command(`curl ${'x '.repeat(92)}${SECRET}`)).not.toContain('correct')
  })
})

test.each([
  ['made no progress for the whole wait', { quietSeconds: 20 }, 600, 'hang'],
  ['was still moving after as long as the original ran', {}, 65, 'slow'],
  ['was still moving long before that', {}, 600, undefined],
])('a step that %s', (_, report, originalSeconds, kind) => {
  const step = {
    report: { ...times, ...report, stopped: [{ ...process, isBusy: true, trace: python('test_a') }] },
    monitoring: { kind: 'hang', ordinal: 0, originalSeconds },
    limits: { quietSeconds: 20, limitSeconds: 600 },
  } as const
  const examined = examineHang(step, reader)
  expect([examined?.postMortem.kind, examined?.failure.line]).toEqual([kind, kind === 'hang' ? 3 : undefined])
})

test('a leak that spans tests is not put down to the one that ran last', () => {
  const testOf = (...names: string[]) =>
    examineMemory(
      { ...times, memory: { peakBytes: 9, largest: { ...process, bytes: 9 }, traces: names.map(python) } },
      'sandbox',
      reader,
    ).failure.test
  expect([testOf('test_a', 'test_b', 'test_b'), testOf('test_a', 'test_b', 'test_c')]).toEqual(['test_b', undefined])
})
