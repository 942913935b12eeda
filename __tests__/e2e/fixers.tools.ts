// The fixers whose tools `scripts/test` does not need. `scripts/with-fixers` installs them, and says where.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { applied, findFix } from '../support/fixes.js'
import type { Files } from '../support/git-repository.js'
import type { OriginalStep } from '../support/original-job.js'
import { Project } from '../support/project.js'
import { lines } from '../support/regression.js'

const PREFIX = process.env.REFAIL_FIXERS
if (!PREFIX) throw new Error('Run this file through scripts/with-fixers.')
/** conda's scripts name their own folder, and the sandbox mounts PYENV_ROOT at its own path. */
const machine = { PYENV_ROOT: PREFIX, PATH: `${PREFIX}/bin:${process.env.PATH}` }
const NPM_PACKAGES = `${PREFIX}/npm/node_modules`

interface Chore {
  readonly tool: string
  /** The fixer's name, if it is not the tool's. */
  readonly by?: string
  readonly steps: readonly (OriginalStep | string)[]
  /** With these files, and what `generate` makes of them, CI passes. */
  readonly files: Files
  readonly generate?: string
  /** What makes CI fail. */
  readonly change: Files
  /** Every file that the patch may change. */
  readonly fixed: Record<string, unknown>
}

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`
const npmScript = (name: string, script: string) => ({
  '.gitignore': 'node_modules\n',
  'package.json': json({ name: 'shop', type: 'module', scripts: { [name]: script } }),
})
const INSTALL = `mkdir node_modules; ln -s ${NPM_PACKAGES}/* ${NPM_PACKAGES}/.bin node_modules`

const addedPackage = {
  files: {
    '.gitignore': lines('node_modules', '.yarn', '.pnp.*'),
    'package.json': json({ name: 'shop', dependencies: { cart: 'file:./cart' } }),
    'cart/package.json': json({ name: 'cart', version: '1.0.0' }),
    'tax/package.json': json({ name: 'tax', version: '1.0.0' }),
  },
  change: { 'package.json': json({ name: 'shop', dependencies: { cart: 'file:./cart', tax: 'file:./tax' } }) },
}
const pyproject = (python: string, ...more: string[]) => ({
  'pyproject.toml': lines('[project]', 'name = "shop"', 'version = "1.0"', `requires-python = ">=${python}"`, ...more),
})
const WITHOUT_PACKAGE = ['[tool.poetry]', 'package-mode = false']
const hook = (id: string, entry: string) => ({ id, name: id, entry, language: 'system', types: ['python'] })
const crate = { 'Cargo.toml': lines('[package]', 'name = "shop"', 'version = "0.1.0"', 'edition = "2021"') }

const LOCK_FILES: Chore[] = [
  {
    ...addedPackage,
    tool: 'pnpm 12',
    by: 'pnpm install',
    generate: `${NPM_PACKAGES}/.bin/pnpm install`,
    steps: [`${NPM_PACKAGES}/.bin/pnpm install --frozen-lockfile`],
    fixed: { 'pnpm-lock.yaml': expect.stringContaining('tax@file:tax') },
  },
  {
    ...addedPackage,
    tool: 'pnpm 10',
    by: 'pnpm install',
    generate: 'pnpm install',
    steps: ['pnpm install'],
    fixed: { 'pnpm-lock.yaml': expect.stringContaining('tax@file:tax') },
  },
  {
    ...addedPackage,
    tool: 'Yarn 1',
    by: 'yarn install',
    generate: `${NPM_PACKAGES}/.bin/yarn install`,
    steps: [`${NPM_PACKAGES}/.bin/yarn install --frozen-lockfile`],
    fixed: { 'yarn.lock': expect.stringContaining('"tax@file:./tax"') },
  },
  {
    ...addedPackage,
    tool: 'Yarn 4',
    by: 'yarn install',
    generate: 'yarn install',
    steps: ['yarn --immutable'],
    fixed: { 'yarn.lock': expect.stringContaining('"tax@file:./tax') },
  },
  {
    tool: 'uv',
    by: 'uv lock',
    files: pyproject('3.10'),
    generate: 'uv lock',
    change: pyproject('3.11'),
    steps: [{ run: 'uv sync', env: { UV_LOCKED: '1' } }],
    fixed: { 'uv.lock': expect.stringContaining('>=3.11') },
  },
  {
    tool: 'Poetry',
    by: 'poetry lock',
    files: pyproject('3.10', ...WITHOUT_PACKAGE),
    generate: 'poetry lock',
    change: pyproject('3.11', ...WITHOUT_PACKAGE),
    steps: ['poetry install --no-interaction'],
    fixed: { 'poetry.lock': expect.stringContaining('>=3.11') },
  },
]

const LINTERS: Chore[] = [
  {
    tool: 'Biome',
    files: npmScript('lint', 'biome ci src'),
    change: { 'src/a.js': 'export const total=1\n' },
    steps: ['npm run lint'],
    fixed: { 'src/a.js': 'export const total = 1;\n' },
  },
  {
    tool: 'xo',
    files: npmScript('test', 'xo src && node --test'),
    change: { 'src/a.js': 'export const total = 1\n' },
    steps: [INSTALL, 'npm test'],
    fixed: { 'src/a.js': 'export const total = 1;\n' },
  },
  {
    tool: 'ruff',
    by: 'ruff format, ruff',
    files: {},
    change: { 'shop.py': lines('import os', 'total=1') },
    steps: ['ruff check --output-format=github .\nruff format --check .'],
    fixed: { 'shop.py': expect.stringMatching(/^\s*total = 1\n$/) },
  },
  {
    tool: 'black',
    files: {},
    change: { 'shop.py': 'total=1\n' },
    steps: ['python -m black --check --diff .'],
    fixed: { 'shop.py': 'total = 1\n' },
  },
  {
    tool: 'pre-commit',
    files: { '.pre-commit-config.yaml': json({ repos: [{ repo: 'local', hooks: [hook('black', 'black')] }] }) },
    change: { 'shop.py': 'total=1\n' },
    steps: ['pre-commit run --all-files --show-diff-on-failure --color=always'],
    fixed: { 'shop.py': 'total = 1\n' },
  },
  {
    tool: 'clippy and cargo fmt',
    by: 'cargo fmt, clippy',
    files: { ...crate, '.gitignore': 'target\n', 'src/lib.rs': '' },
    generate: 'cargo generate-lockfile --offline',
    change: { 'src/lib.rs': 'pub fn total()->u8 { return 1; }\n' },
    steps: ['cargo fmt --all -- --check\ncargo clippy --all-targets -- -D warnings'],
    fixed: { 'src/lib.rs': 'pub fn total() -> u8 {\n    1\n}\n' },
  },
  {
    tool: 'gofmt',
    files: {},
    change: { 'shop.go': lines('package shop', '', 'var total=1') },
    steps: ['test -z "$(gofmt -l .)"'],
    fixed: { 'shop.go': lines('package shop', '', 'var total = 1') },
  },
  {
    tool: 'clang-format',
    files: {},
    change: { 'src/shop.c': 'int  total=1;\n' },
    steps: ['clang-format --dry-run --Werror src/*.c'],
    fixed: { 'src/shop.c': 'int total = 1;\n' },
  },
  {
    tool: 'clang-format behind xargs',
    by: 'clang-format',
    files: {},
    change: { 'src/shop.c': 'int  total=1;\n' },
    steps: ["git ls-files '*.c' | xargs clang-format -n -Werror"],
    fixed: { 'src/shop.c': 'int total = 1;\n' },
  },
  {
    tool: 'RuboCop',
    files: { '.rubocop.yml': json({ AllCops: { NewCops: 'disable', SuggestExtensions: false } }) },
    change: { 'lib/shop.rb': lines('# frozen_string_literal: true', '', 'puts "total"') },
    steps: ['rubocop --parallel --format github'],
    fixed: { 'lib/shop.rb': lines('# frozen_string_literal: true', '', "puts 'total'") },
  },
]

const SNAPSHOTS: Chore[] = [
  {
    tool: 'vitest',
    by: 'vitest snapshots',
    files: {
      ...npmScript('test', 'vitest run'),
      'greeting.js': "export default 'old'\n",
      'greeting.test.js': lines(
        "import { expect, test } from 'vitest'",
        "import greeting from './greeting.js'",
        "test('greets', () => expect(greeting).toMatchSnapshot())",
      ),
    },
    generate: `${INSTALL}; npm test`,
    change: { 'greeting.js': "export default 'new'\n" },
    steps: [INSTALL, 'npm test'],
    fixed: { '__snapshots__/greeting.test.js.snap': expect.stringContaining('new') },
  },
  {
    tool: 'syrupy',
    by: 'syrupy snapshots',
    files: {
      '.gitignore': lines('__pycache__', '.pytest_cache'),
      'greeting.py': 'GREETING = "old"\n',
      'test_greeting.py': lines(
        'from greeting import GREETING',
        'def test_greets(snapshot):',
        '    assert GREETING == snapshot',
      ),
    },
    generate: 'python -m pytest --snapshot-update',
    change: { 'greeting.py': 'GREETING = "new"\n' },
    steps: ['python -m pytest'],
    fixed: { '__snapshots__/test_greeting.ambr': expect.stringContaining('new') },
  },
]

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

/** Runs a tool in the project as its author would, and leaves what git does not ignore. */
function runAsAuthor(script: string): void {
  const HOME = mkdtempSync(join(tmpdir(), 'refail-author-'))
  try {
    execFileSync('bash', ['-ec', script], { cwd: project.git.path, env: { ...machine, HOME }, stdio: 'pipe' })
    project.git.git('clean', '-fdXq')
  } finally {
    rmSync(HOME, { recursive: true, force: true })
  }
}

async function fixOf({ steps, files, generate, change }: Chore) {
  project.setUp(steps, files)
  if (generate) runAsAuthor(generate)
  project.git.commit(change)
  return findFix(project, await project.push({ machine: { ...machine, GITHUB_ACTIONS: 'true' } }), { env: machine })
}

test.each([...LOCK_FILES, ...LINTERS])('$tool makes a verified patch that git applies', async (chore) => {
  const { fix, patch, summary } = await fixOf(chore)
  expect({ summary, fix }).toMatchObject({ fix: { by: chore.by ?? chore.tool, outcome: 'verified' } })
  expect(summary).not.toContain('Read it with care')
  expect(applied(project, patch)).toEqual(chore.fixed)
})

test.each(SNAPSHOTS)('$tool renews its snapshots, with a warning', async (chore) => {
  const { fix, patch, summary } = await fixOf(chore)
  expect({ summary, fix }).toMatchObject({ fix: { by: chore.by, outcome: 'verified' } })
  expect(summary).toMatch(/Read it with care: .*snapshot/)
  expect(applied(project, patch)).toEqual(chore.fixed)
})
