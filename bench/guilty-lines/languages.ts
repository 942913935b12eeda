/** How a generated program is spelled. Each function takes a number `n`, changes it, and returns it. */
export interface Language {
  readonly name: string
  readonly extension: string
  readonly command: string
  /** Files that every program has, with a test that always passes. */
  readonly scaffold: Readonly<Record<string, string>>
  readonly comment: string
  readonly indent: string
  /** The first lines of a file that uses some modules, given as their file names by the names that they go by. */
  head(modules: Readonly<Record<string, string>>): string[]
  /** The lines before and after a function's statements. */
  open(name: string): string
  readonly close: readonly string[]
  call(module: string, name: string): string
  /** Lines that stop the program when `condition` holds. The second is the one that a stack trace names. */
  guard(condition: string): string[]
  /** The module `sizes`, whose `fees` adds the size of the files in `fees/` and subtracts that of `credits/`. */
  readonly sizes: string
  readonly testPath: string
  /** The test `total`. The limit stands on a line of its own. */
  test(limit: string): string[]
}

export const NODE: Language = {
  name: 'Node.js',
  extension: 'mjs',
  command: 'node --test',
  scaffold: { 'smoke.test.mjs': "import { test } from 'node:test'\n\ntest('starts', () => {})\n" },
  comment: '//',
  indent: '  ',
  head: (modules) => Object.entries(modules).map(([name, file]) => `import * as ${name} from './${file}.mjs'`),
  open: (name) => `export function ${name}(n) {`,
  close: ['}'],
  call: (module, name) => `${module}.${name}`,
  guard: (condition) => [`if (${condition}) {`, "  throw new RangeError('the order is over the limit')", '}'],
  sizes: `import { readdirSync, statSync } from 'node:fs'

const size = (folder) => readdirSync(folder).reduce((sum, name) => sum + statSync(folder + '/' + name).size, 0)
export const fees = (n) => n + size('fees') - size('credits')
`,
  testPath: 'total.test.mjs',
  test: (limit) => [
    "import assert from 'node:assert/strict'",
    "import { test } from 'node:test'",
    "import { total } from './total.mjs'",
    '',
    "test('total', () => {",
    `  const limit = ${limit}`,
    '  assert.ok(total(0) <= limit, `the total is ${total(0)}`)',
    '})',
  ],
}

export const PYTHON: Language = {
  name: 'Python',
  extension: 'py',
  command: '/usr/bin/python3 -m pytest',
  scaffold: { 'test_smoke.py': 'def test_starts():\n    pass\n' },
  comment: '#',
  indent: '    ',
  head: (modules) => Object.entries(modules).map(([name, file]) => `import ${file} as ${name}`),
  open: (name) => `def ${name}(n):`,
  close: [''],
  call: (module, name) => `${module}.${name}`,
  guard: (condition) => [`if ${condition}:`, "    raise ValueError('the order is over the limit')"],
  sizes: `from pathlib import Path


def size(folder):
    return sum(path.stat().st_size for path in Path(folder).iterdir())


def fees(n):
    return n + size('fees') - size('credits')
`,
  testPath: 'test_total.py',
  test: (limit) => [
    'from total import total',
    '',
    '',
    'def test_total():',
    `    limit = ${limit}`,
    '    assert total(0) <= limit',
  ],
}

export const GO: Language = {
  name: 'Go',
  extension: 'go',
  // With a cold cache, vet takes four times as long as the build.
  command: 'go test -vet=off ./...',
  scaffold: {
    'go.mod': 'module example.com/shop\n\ngo 1.19\n',
    'smoke_test.go': 'package shop\n\nimport "testing"\n\nfunc TestStarts(t *testing.T) {}\n',
  },
  comment: '//',
  indent: '\t',
  head: () => ['package shop'],
  open: (name) => `func ${name}(n int) int {`,
  close: ['}'],
  call: (_, name) => name,
  guard: (condition) => [`if ${condition} {`, '\tpanic("the order is over the limit")', '}'],
  sizes: `package shop

import "os"

func size(folder string) (sum int) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, _ := entry.Info()
		sum += int(info.Size())
	}
	return sum
}

func fees(n int) int { return n + size("fees") - size("credits") }
`,
  testPath: 'total_test.go',
  test: (limit) => [
    'package shop',
    '',
    'import "testing"',
    '',
    'func TestTotal(t *testing.T) {',
    `\tlimit := ${limit}`,
    '\tif total(0) > limit {',
    '\t\tt.Errorf("the total is %d", total(0))',
    '\t}',
    '}',
  ],
}

export const LANGUAGES: readonly Language[] = [NODE, PYTHON, GO]
