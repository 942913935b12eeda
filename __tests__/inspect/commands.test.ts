import { expect, test } from '@jest/globals'
import { defaultFix } from '../../src/inspect/fixers.js'
import { candidatesFor, failedTest } from '../../src/narrow/candidates.js'
import { invocationOf } from '../../src/narrow/invocation.js'
import { TEST_RUNNERS } from '../../src/narrow/test-runners.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const files = ['tests/test_a.py', 'test/a.js', 'test/setup.js', 'src/a.test.ts', 'pkg/cart/cart_test.go', 'pytest.ini']
const scripts = { test: 'npm run unit', unit: 'tsc && mocha -r test/setup.js "test/*.js"', loop: 'npm run loop' }
const bench = { sanitizer: createSanitizer(), readFile: async () => JSON.stringify({ scripts }) }

const specimen = (script: string, failure: object) => ({
  files,
  step: { script, workingDirectory: '.' },
  diagnosis: { excerpt: [], failures: [{ kind: 'text', ...failure }] },
})

test.each([
  [
    'pip install pytest\nuv run pytest -c pytest.ini --cov src -n auto -k "not slow" -W error tests/ | tee log',
    { tool: 'pytest', test: "tests/test_a.py::test_x[it's $(x)]" },
    String.raw`uv run pytest -c pytest.ini -W error 'tests/test_a.py::test_x[it'\''s $(x)]'`,
  ],
  ['make test', { tool: 'pytest', test: 'tests/test_a.py::test_x' }, 'python3 -m pytest tests/test_a.py::test_x'],
  [
    'npm test',
    { tool: 'mocha', test: 'cart adds 1+1', path: 'test/a.js' },
    String.raw`npx mocha -r test/setup.js --grep '^cart adds 1\+1$' test/a.js`,
  ],
  [
    'pnpm vitest run --coverage',
    { tool: 'vitest', test: 'src/a.test.ts > cart > adds' },
    "pnpm vitest run -t 'adds$' src/a.test.ts",
  ],
  ['npm run loop', { tool: 'jest', test: 'a › b', path: 'src/a.test.ts' }, "npx jest -t '^a b$' src/a.test.ts"],
  [
    'go test -race -coverprofile=c.out ./...',
    { tool: 'go test', test: 'TestTotal/empty', path: 'pkg/cart/cart_test.go' },
    "go test -race -run '^TestTotal$/^empty$' ./pkg/cart",
  ],
  [
    'cargo test --all-features -- --nocapture',
    { tool: 'cargo test', test: 'tests::adds' },
    'cargo test --all-features -- --exact tests::adds',
  ],
])('the command for one test of %j', async (script, failure, expected) => {
  const runner = TEST_RUNNERS.get(failure.tool)
  const failed = specimen(script, failure)
  const invocation = await invocationOf(runner, { ...failed, ...bench })
  const test = failedTest(failure.test, failure, invocation.folder, { files, excerpt: [] })
  expect(candidatesFor(test, runner, invocation, files).test).toBe(expected)
})

test.each([
  ['ruff check .\nruff format --check .', 'ruff', 'Would reformat', 'ruff check .\nruff format .'],
  ['uvx ruff check src', 'ruff', 'F401 unused', 'uvx ruff check --fix src'],
  ['python -m black --check --diff .', 'black', 'would reformat', 'python -m black .'],
  ['make lint', 'prettier', 'Code style issues found', 'npx --no-install prettier --write ./test/a.js'],
  ['cargo fmt --all -- --check', 'rustfmt', 'Not formatted', 'cargo fmt --all --'],
  ['test -z "$(gofmt -l .)"', 'output', '', 'gofmt -w .'],
  ['# gofmt runs in another job\n./check', 'output', '', undefined],
  ['npx tsc', 'tsc', 'TS2322', undefined],
])('the fixer for %j', async (script, tool, message, expected) => {
  const path = tool === 'output' ? undefined : 'test/a.js'
  expect((await defaultFix(specimen(script, { tool, message, path }), bench))?.script).toBe(expected)
})
