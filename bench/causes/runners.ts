import type { Files } from '../../__tests__/support/git-repository.js'

/** What a part's one function does. Its test expects it to return `RIGHT`. */
export type Behaviour = number | 'crashes' | { readonly throws: string }

export const RIGHT = 120
export const WRONG = 125

export interface TestOptions {
  /** The default is the part's own name. */
  readonly name?: string
  /** How often it fails by chance. The variable `ROLL` stands for the dice, so that a run can be made red or green. */
  readonly failureRate?: number
  /** It always fails, with a time in its message that is never the same. */
  readonly isTooSlow?: boolean
  /** It skips itself when this variable is empty. */
  readonly skipWithout?: string
  /** It first fails in a process that cannot gain privileges, as none in the sandbox can. */
  readonly needsPrivileges?: boolean
}

/** Writes projects of independent parts, each with one function and one test, in files or a package of its own. */
export interface Runner {
  readonly name: string
  readonly command: string
  readonly scaffold?: Files
  code(part: string, behaviour: Behaviour): Files
  test(part: string, options?: TestOptions): Files
}

/** A test that fails by chance passes or fails for sure on these machines. */
export const LUCKY = { machine: { ROLL: '1' } }
export const UNLUCKY = { machine: { ROLL: '0' } }

const text = (...lines: unknown[]): string => `${lines.filter((line) => typeof line === 'string').join('\n')}\n`

function body(behaviour: Behaviour, crash: string, raise: (message: string) => string): string {
  if (typeof behaviour === 'number') return `return ${behaviour}`
  return behaviour === 'crashes' ? crash : raise(JSON.stringify(behaviour.throws))
}

export const NODE: Runner = {
  name: 'node:test',
  command: 'node --test',
  code: (part, behaviour) => ({
    [`${part}.mjs`]: text(
      'export function price() {',
      `  ${body(behaviour, 'return missing', (message) => `throw new Error(${message})`)}`,
      '}',
    ),
  }),
  test: (part, { name = part, failureRate, isTooSlow, skipWithout, needsPrivileges } = {}) => ({
    [`${part}.test.mjs`]: text(
      "import assert from 'node:assert/strict'",
      needsPrivileges && "import { readFileSync } from 'node:fs'",
      "import { test } from 'node:test'",
      `import { price } from './${part}.mjs'`,
      '',
      `test('${name}', ${skipWithout ? `{ skip: !process.env.${skipWithout} }, ` : ''}() => {`,
      needsPrivileges && "  assert.ok(/NoNewPrivs:.0/.test(readFileSync('/proc/self/status')), 'the helper is off')",
      failureRate && `  assert.ok((process.env.ROLL ?? Math.random()) >= ${failureRate}, 'the lock was taken')`,
      isTooSlow && '  assert.fail(`took ${300 + Math.floor(Math.random() * 90)} ms`)',
      `  assert.equal(price(), ${RIGHT})`,
      '})',
    ),
  }),
}

export const PYTEST: Runner = {
  name: 'pytest',
  command: '/usr/bin/python3 -m pytest',
  code: (part, behaviour) => ({
    [`${part}.py`]: text(
      'def price():',
      `    ${body(behaviour, 'return missing', (message) => `raise RuntimeError(${message})`)}`,
    ),
  }),
  test: (part, { name = part, failureRate, isTooSlow, skipWithout, needsPrivileges } = {}) => ({
    [`test_${part}.py`]: text(
      'import os, pytest, random',
      `from ${part} import price`,
      '',
      skipWithout && `@pytest.mark.skipif(not os.environ.get('${skipWithout}'), reason='not configured')`,
      `def test_${name}():`,
      needsPrivileges &&
        "    if 'NoNewPrivs:\\t1' in open('/proc/self/status').read(): pytest.fail('the helper is off')",
      failureRate &&
        `    if float(os.environ.get('ROLL', random.random())) < ${failureRate}: pytest.fail('the lock was taken')`,
      isTooSlow && "    pytest.fail(f'took {random.randint(300, 390)} ms')",
      `    assert price() == ${RIGHT}`,
    ),
  }),
}

export const GO: Runner = {
  name: 'go test',
  // With a cold cache, vet takes four times as long as the build.
  command: 'go test -vet=off ./...',
  scaffold: { 'go.mod': 'module example.com/shop\n\ngo 1.19\n' },
  code: (part, behaviour) => ({
    [`${part}/${part}.go`]: text(
      `package ${part}`,
      '',
      'func Price() int {',
      `\t${body(behaviour, 'return *(*int)(nil)', (message) => `panic(${message})`)}`,
      '}',
    ),
  }),
  test(part, { name = part, ...others } = {}) {
    if (Object.keys(others).length > 0) throw new Error('Tests in Go take no option but a name.')
    return {
      [`${part}/${part}_test.go`]: text(
        `package ${part}`,
        '',
        'import "testing"',
        '',
        `func Test${name[0].toUpperCase()}${name.slice(1)}(t *testing.T) {`,
        `\tif got := Price(); got != ${RIGHT} {`,
        `\t\tt.Errorf("got %d, want ${RIGHT}", got)`,
        '\t}',
        '}',
      ),
    }
  },
}

/** A checker that refail does not know, so that its text is all that there is to compare. */
export const SCRIPT: Runner = {
  name: 'a script',
  command: 'sh check',
  scaffold: { check: 'for part in *.sh; do sh "$part" || exit; done\n' },
  code(part, behaviour) {
    const complaint = typeof behaviour === 'object' ? behaviour.throws : `error: the price of ${part} is ${behaviour}`
    return { [`${part}.sh`]: behaviour === RIGHT ? 'true\n' : text(`echo '${complaint}'`, 'exit 1') }
  },
  test: () => ({}),
}

/** A project whose parts are all right, with their tests. */
export function projectOf(runner: Runner, parts: Readonly<Record<string, TestOptions>>): Files {
  const files = Object.entries(parts).flatMap(([part, test]) => [runner.code(part, RIGHT), runner.test(part, test)])
  return Object.assign({}, runner.scaffold, ...files)
}
