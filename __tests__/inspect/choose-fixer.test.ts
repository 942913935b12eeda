import { expect, test } from '@jest/globals'
import { nextFixer } from '../../src/inspect/fixes/choose-fixer.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const effects = { sanitizer: createSanitizer(), readFile: async () => undefined }

function choose(script: string, tool: string, message: string, tried = []) {
  const path = tool === 'output' ? undefined : 'test/a.js'
  const diagnosis = { signature: message, excerpt: [], failures: [{ kind: 'text', tool, message, path }] }
  return nextFixer(diagnosis, tried, { files: ['test/a.js'], step: { script, workingDirectory: '.' } }, effects)
}

test.each([
  ['ruff check .\nruff format --check .', 'ruff', 'Would reformat', 'ruff format .'],
  ['uvx ruff check src', 'ruff', 'F401 unused', 'uvx ruff check --fix src'],
  ['python -m black --check --diff .', 'black', 'would reformat', 'python -m black .'],
  ['make lint', 'prettier', 'Code style issues found', 'npx --no-install prettier --write ./test/a.js'],
  ['cargo fmt --all -- --check', 'rustfmt', 'Not formatted', 'cargo fmt --all --'],
  ['test -z "$(gofmt -l .)"', 'output', '', 'gofmt -w .'],
  ['npx biome ci src', 'biome', 'format', 'npx biome check --write src'],
  ['npx xo', 'output', '', 'npx xo --fix .'],
  ['cargo clippy -- -D warnings', 'rustc', 'unneeded', 'cargo clippy --fix --allow-dirty -- -D warnings'],
  ['clang-format-18 -n --Werror a.c', 'gcc', 'code should be clang-formatted', 'clang-format-18 -i a.c'],
  ['bundle exec rubocop lib', 'output', '[Correctable] Style/X', 'bundle exec rubocop --autocorrect lib'],
  ['./mvnw -B verify', 'maven', "Run 'mvn spotless:apply' to fix", './mvnw spotless:apply'],
  ['./gradlew check', 'gradle', "task ':spotlessJavaCheck'", './gradlew spotlessApply'],
  ['python -m pre_commit run -a', 'pre-commit', 'files were modified', 'python -m pre_commit run -a'],
  ['pre-commit run -a', 'pre-commit', 'files were modified', 'pre-commit run -a'],
  [
    'cd web && npm ci',
    'npm',
    'Missing: a@1 from lock file',
    'cd web && npm install --package-lock-only --ignore-scripts',
  ],
  ['uv sync --locked', 'uv', 'The lockfile at `uv.lock` needs to be updated', 'UV_LOCKED=0 UV_FROZEN=0 uv lock'],
  ['go vet ./...', 'go', 'updates to go.mod needed', 'go mod tidy'],
  ['# gofmt runs in another job\n./check', 'output', '', undefined],
  ['npx tsc', 'tsc', 'TS2322', undefined],
])('the fixer for %j', async (script, tool, message, expected) => {
  expect((await choose(script, tool, message))?.script).toBe(expected)
})

test('a fixer is not tried twice in a row', async () => {
  const first = await choose('ruff check .', 'ruff', 'F401 unused')
  expect(await choose('ruff check .', 'ruff', 'F821 undefined', [first])).toBeUndefined()
})

test('a formatter runs again after a linter whose fix undid its work, but not after one that changed nothing', async () => {
  const step = 'prettier --check . && eslint .'
  const formatted = await choose(step, 'prettier', 'Code style issues found')
  const linted = await choose(step, 'eslint', 'prefer-const', [formatted])
  expect(await choose(step, 'prettier', 'Code style issues found', [formatted, linted])).toEqual(formatted)

  const inVain = await choose(step, 'eslint', 'prefer-const', [linted])
  expect(inVain.by).toBe('Prettier')
  expect(await choose(step, 'eslint', 'prefer-const', [linted, inVain])).toBeUndefined()
})
