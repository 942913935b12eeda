import { expect, test } from '@jest/globals'
import { defaultFix } from '../../src/inspect/fixers.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const files = ['test/a.js']
const bench = { sanitizer: createSanitizer(), readFile: async () => undefined }

const specimen = (script: string, failure: object) => ({
  files,
  step: { script, workingDirectory: '.' },
  diagnosis: { excerpt: [], failures: [{ kind: 'text', ...failure }] },
})

test.each([
  ['ruff check .\nruff format --check .', 'ruff', 'Would reformat', 'ruff format .'],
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
