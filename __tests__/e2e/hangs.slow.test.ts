import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { Project } from '../support/project.js'
import { investigate, investigateRegression, lines, PYTEST } from '../support/regression.js'

let project: Project
beforeEach(async () => {
  project = await Project.start()
})
afterEach(() => project.close())

const SLOW_TEST_MS = 400_000
const limited = (run: string) => [{ name: 'Test', run, 'timeout-minutes': 30 }]
const queue = (step: string) => lines('def drain(count):', `    while count > 0: count -= ${step}`, '    return count')
const QUEUE_TESTS = lines(
  'from queues import drain',
  'def test_empty(): assert drain(0) == 0',
  'def test_drains():',
  '    assert drain(3) == 0',
)

describe('a step that ran out of time gets its test, its line and its commit', () => {
  test(
    'a loop in Python',
    async () => {
      const { job, failure, culprit, annotated, summary } = await investigateRegression(project, {
        steps: limited(PYTEST),
        files: { 'queues.py': queue('1'), 'test_queues.py': QUEUE_TESTS },
        change: { 'queues.py': queue('0') },
      })

      expect(job).toMatchObject({ verdict: 'reproduced', category: 'timeout', postMortem: { kind: 'hang' } })
      expect(failure).toMatchObject({ test: 'test_queues.py::test_drains', path: 'queues.py', line: 2 })
      expect(failure.message).toContain('at test_drains (test_queues.py:4)')
      expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'queues.py', line: 2 }] })
      expect(job.replays.map(({ scope }) => scope)).toContain('test')
      expect(annotated).toContain('queues.py:2')
      expect(summary).toContain('Hang: `test_queues.py::test_drains`')
      expect(summary).not.toContain('raise `timeout-minutes`')
    },
    SLOW_TEST_MS,
  )

  test(
    'a timer that keeps Node.js running',
    async () => {
      const cache = (ending: string) =>
        lines('export function open() {', `  setInterval(() => {}, 1000)${ending}`, '  return new Map()', '}')
      const { job, failure, culprit } = await investigateRegression(project, {
        steps: limited('node --test'),
        files: {
          'cache.mjs': cache('.unref()'),
          'cache.test.mjs': lines(
            "import { test } from 'node:test'",
            "import { open } from './cache.mjs'",
            "test('opens', () => void open())",
          ),
        },
        change: { 'cache.mjs': cache('') },
      })

      expect(failure).toMatchObject({ path: 'cache.mjs', line: 2, message: expect.stringContaining('Open timer') })
      expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'cache.mjs', line: 2 }] })
    },
    SLOW_TEST_MS,
  )

  test(
    'a channel in Go',
    async () => {
      const pool = (size: number) =>
        lines(
          'package pool',
          'func Fill() int {',
          `\tslots := make(chan int, ${size})`,
          '\tslots <- 1',
          '\treturn <-slots',
          '}',
        )
      const { job, failure, culprit } = await investigateRegression(project, {
        steps: limited('go test -vet=off ./...'),
        files: {
          'go.mod': 'module example.com/pool\n\ngo 1.19\n',
          'pool.go': pool(1),
          'pool_test.go': lines('package pool', 'import "testing"', 'func TestFill(t *testing.T) { Fill() }'),
        },
        change: { 'pool.go': pool(0) },
      })

      expect(failure).toMatchObject({ tool: 'go test', test: 'TestFill', path: 'pool.go', line: 4 })
      expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'pool.go', line: 3 }] })
    },
    SLOW_TEST_MS,
  )

  test(
    'a loop in C, which the debugger places',
    async () => {
      const main = (start: number) =>
        lines(
          'static void test_waits(volatile int ready) {',
          '  while (!ready) {}',
          '}',
          `int main(void) { test_waits(${start}); }`,
        )
      const { job, failure } = await investigateRegression(project, {
        steps: limited('gcc -o wait wait.c && ./wait'),
        files: { 'wait.c': main(1) },
        change: { 'wait.c': main(0) },
        inputs: { experiments: 'backtrace' },
      })

      expect(failure).toMatchObject({ test: 'test_waits', path: 'wait.c', line: 2 })
      expect(job.postMortem.processes.at(-1)).toMatchObject({ command: './wait', state: 'busy' })
    },
    SLOW_TEST_MS,
  )
})

describe('refail claims no hang that it did not see', () => {
  test('a step that keeps printing is slow, not stuck', async () => {
    project.setUp(limited('for i in $(seq 100000); do echo "item $i"; sleep 0.1; done'))
    const run = await project.push({ stopAfterSeconds: 1 })
    const { job } = await investigate(project, run.id, { timeout: '12s' })

    expect(job).toMatchObject({ verdict: 'blocked', reason: expect.stringContaining('slow, not stuck') })
    expect(job.postMortem).toBeUndefined()
  })

  test('a step that hung only on the runner is not reproduced, and is not put down to the platform', async () => {
    project.setUp(limited('echo start; if [ -n "$ON_RUNNER" ]; then sleep 1000; fi'))
    const run = await project.push({ machine: { ON_RUNNER: '1' }, stopAfterSeconds: 1 })
    const { job } = await investigate(project, run.id, { experiments: 'base' })

    expect(job).toMatchObject({ verdict: 'not-reproduced', cause: { kind: 'unknown' } })
  })

  test("a replay that hangs before the point that the job reached is not the job's hang", async () => {
    const { job, failure } = await investigateRegression(project, {
      steps: limited('sh run.sh'),
      files: { 'run.sh': 'echo ok\n' },
      change: { 'run.sh': 'echo connecting; sleep 1000\n' },
      recorded: { output: 'connecting\nconnected\nmigrating\nseeding' },
      inputs: { experiments: 'base' },
    })

    expect(job).toMatchObject({ verdict: 'different-failure', cause: { kind: 'unknown' } })
    expect(failure.completedFrom).toBeUndefined()
    expect(job.postMortem.processes.map(({ command }) => command)).toContain('sleep 1000')
  })
})
