import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { Project } from '../support/project.js'
import { investigateRegression, lines, PYTEST } from '../support/regression.js'

let project: Project
beforeEach(async () => {
  project = await Project.start()
})
afterEach(() => project.close())

describe('a crash gets its signal, its test, its line and its commit', () => {
  test('in C that an earlier step built without line numbers', async () => {
    const list = (check: string) => lines('int first(int *items) {', `  ${check}`, '  return items[0];', '}')
    const { job, failure, culprit, annotated, summary } = await investigateRegression(project, {
      steps: [{ run: 'gcc -o tests tests.c list.c' }, { run: './tests' }],
      files: {
        'list.c': list('if (!items) return 0;'),
        'tests.c': lines(
          '#include <stdio.h>',
          'int first(int *items);',
          'static void test_empty(void) { first(0); }',
          'int main(void) { puts("test_sorted passed"); fflush(stdout); test_empty(); }',
        ),
      },
      change: { 'list.c': list('/* Callers check. */') },
    })

    expect(failure).toMatchObject({ test: 'test_empty', path: 'list.c', line: 3, completedFrom: 'replay' })
    expect(failure.message).toBe(
      lines(
        'tests was killed by SIGSEGV.',
        '  at first (list.c:3)',
        '  at test_empty (tests.c:3)',
        '  at main (tests.c:4)',
      ).trim(),
    )
    expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'list.c', line: 2 }] })
    expect(annotated).toContain('list.c:3')
    expect(summary).toContain('Crash: `test_empty`')
  })

  test('in a Rust test', async () => {
    const library = (address: string) =>
      lines('pub fn peek(value: &u8) -> u8 {', `    let address = ${address};`, '    unsafe { *address }', '}')
    const { job, failure, culprit } = await investigateRegression(project, {
      steps: [{ run: 'cargo test --offline --test peek' }],
      files: {
        'Cargo.toml': '[package]\nname = "bytes"\nversion = "0.1.0"\nedition = "2021"\n',
        'src/lib.rs': library('value as *const u8'),
        'tests/peek.rs': lines('#[test]', 'fn reads_a_byte() {', '    assert_eq!(bytes::peek(&7), 7);', '}'),
      },
      change: { 'src/lib.rs': library('*value as usize as *const u8') },
    })

    expect(failure).toMatchObject({ test: 'reads_a_byte', path: 'src/lib.rs', line: 3 })
    expect(job.postMortem).toMatchObject({ kind: 'crash', processes: [{ state: 'SIGSEGV' }] })
    expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'src/lib.rs', line: 2 }] })
  })

  test('in a library that Python calls', async () => {
    const { failure } = await investigateRegression(project, {
      steps: [{ run: '/usr/bin/python3 read.py' }],
      files: { 'read.py': 'import ctypes\n' },
      change: { 'read.py': 'import ctypes\nctypes.string_at(0)\n' },
      inputs: { experiments: 'backtrace' },
    })

    expect(failure).toMatchObject({ path: 'read.py', line: 2, message: expect.stringContaining('SIGSEGV') })
  })

  test('a stack overflow shows the recursion once, and the test below it', async () => {
    const main = (step: string) =>
      lines(
        `static int depth(int n) { return n ? 1 + depth(${step}) : 0; }`,
        'static void test_depth(void) { depth(3); }',
        'int main(void) { test_depth(); }',
      )
    const { job, failure } = await investigateRegression(project, {
      steps: [{ run: 'gcc -o tests tests.c && ./tests' }],
      files: { 'tests.c': main('n - 1') },
      change: { 'tests.c': main('n') },
      inputs: { experiments: 'backtrace' },
    })

    expect(failure).toMatchObject({ test: 'test_depth', path: 'tests.c', line: 1 })
    expect(job.postMortem.processes[0].stacks[0].frames.map(({ name }) => name)).toEqual([
      'depth',
      'test_depth',
      'main',
    ])
  })

  test('when a second program crashes on purpose, neither line is claimed', async () => {
    const crash = 'int main(void) { return *(volatile int *)0; }\n'
    const { job, failure } = await investigateRegression(project, {
      steps: [{ run: 'gcc -o probe probe.c; gcc -o tests tests.c; ./probe || true; ./tests' }],
      files: { 'probe.c': crash, 'tests.c': 'int main(void) {}\n' },
      change: { 'tests.c': crash },
      inputs: { experiments: 'backtrace' },
    })

    expect(failure.path).toBeUndefined()
    expect(job.postMortem.processes.map(({ command }) => command)).toEqual(['probe', 'tests'])
  })
})

describe('a step that ran out of memory', () => {
  const MIB = 2 ** 20

  test("a leak gets its process, its test and its commit, and the base's peak beside its own", async () => {
    const pages = (keep: string) =>
      lines(
        'import time',
        'SEEN = []',
        'def render(count):',
        '    for page in range(count):',
        `        ${keep}; time.sleep(0.002)`,
      )
    const { job, failure, base, culprit, summary } = await investigateRegression(project, {
      steps: [{ run: PYTEST }],
      files: {
        'pages.py': pages('len(b"x" * 2**20)'),
        'test_pages.py': lines('from pages import render', 'def test_one(): render(1)', 'def test_many(): render(400)'),
      },
      change: { 'pages.py': pages('SEEN.append(b"x" * 2**20)') },
      recorded: { output: 'collected 2 items\n\ntest_pages.py .', exitCode: 137 },
      inputs: { memory: '256m' },
    })

    expect(failure).toMatchObject({ test: 'test_pages.py::test_many', path: 'pages.py', line: 5 })
    expect(failure.message).toContain('python3 -m pytest')
    expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit, hunks: [{ path: 'pages.py', line: 5 }] })
    const { peakBytes, passing } = job.postMortem.memory
    expect(passing.commit).toBe(base)
    expect([peakBytes > 128 * MIB, passing.peakBytes < 100 * MIB]).toEqual([true, true])
    expect(summary).not.toContain('larger runner')
  })

  test('a heap that Node.js exhausts', async () => {
    const script = (keep: string) => lines('const kept = []', `for (let i = 0; i < 3e4; i++) ${keep}`)
    const { job, failure, culprit } = await investigateRegression(project, {
      steps: [{ run: 'node --max-old-space-size=150 build.js' }],
      files: { 'build.js': script('new Array(1e3).fill(i)') },
      change: { 'build.js': script('kept.push(new Array(1e3).fill(i))') },
    })

    expect(failure.message).toMatch(/^A process grew to .* before its heap was exhausted: node .*build\.js/)
    expect(job.cause).toMatchObject({ kind: 'this-change', commit: culprit })
  })

  test('a step that needs more than the cap on the base too is not blamed on the change, nor excused', async () => {
    const { job } = await investigateRegression(project, {
      steps: [{ run: `python3 -c 'import time; kept = [(b"x" * 2**20, time.sleep(0.001)) for _ in range(400)]'` }],
      files: {},
      change: { 'other.txt': 'x\n' },
      recorded: { output: '', exitCode: 137 },
      inputs: { memory: '256m' },
    })

    expect(job).toMatchObject({ verdict: 'reproduced', cause: { kind: 'unknown' } })
  })
})
