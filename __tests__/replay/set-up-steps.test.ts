import { expect, test } from '@jest/globals'
import type { PlannedStep } from '../../src/model/plan.js'
import type { RunStep } from '../../src/model/workflow.js'
import { parseStep } from '../../src/plan/steps/parse-step.js'
import { countSetUpSteps, setUpInputs } from '../../src/replay/set-up-steps.js'
import { envReferences } from '../../src/workflow/references.js'

const running = (script: string, fields: Partial<RunStep> = {}): PlannedStep => {
  const step = { kind: 'run', index: 0, line: 1, scriptLine: 1, env: {}, script, ...fields } as const
  return { step, name: '', failed: false, treatment: { kind: 'run' }, recorded: {}, secrets: [], ...parseStep(step) }
}
const isSetUp = (script: string, fields: Partial<RunStep> = {}, env: Record<string, string> = {}) => {
  const steps = [running(script, fields), { ...running('npm ci'), failed: true }]
  return countSetUpSteps({ steps, env: [env], references: envReferences(env) }) === 1
}

test.each([
  'npm ci',
  'yarn --frozen-lockfile',
  'node --version\n# the rest\ncd web && pnpm install 2>&1',
  'python -m pip install --upgrade pip\npip install -r requirements.txt -e ".[test]"',
  'sudo apt-get update && sudo DEBIAN_FRONTEND=noninteractive apt-get install -y \\\n  libpq-dev',
  'echo "VERSION=${{ matrix.a || matrix.b }}" >> $GITHUB_ENV',
  'echo "installing; please wait" && npm ci --prefix ./web',
  'pip install "black[d]>=24,<26" ruff==0.6.9 "tox >= 4" --index-url https://example.test/simple',
  'uv pip install --requirement=ci/tools.list --editable "$GITHUB_WORKSPACE"',
  'npm install -g pnpm@9 @types/node@^20.1',
  'python3 -m venv .venv && . .venv/bin/activate && uv sync --locked --extra dev',
  'bundle config path vendor/bundle; bundle install --jobs 4',
  'VERSION=3\nsudo apt-get install -y g++-13 libpq-dev=16.2',
])('%j only sets up', (script) => expect(isSetUp(script)).toBe(true))

test.each([
  'npm ci && npm run build',
  'yarn build',
  'yarn ci',
  'yarn install:all',
  'pytest -v',
  'rustup run nightly cargo build',
  'pip install .',
  'pip install "./plugin[test]"',
  './configure',
  'echo "V=$(node version.js)" >> $GITHUB_ENV',
  'echo "$(<src/a.c)" > copy',
  'echo ${{ github.sha }} > revision',
  'echo "${GITHUB_SHA::7}" > revision',
  'pip install packages/core',
  'pip install "$GITHUB_WORKSPACE"',
  'pip install ${{ github.workspace }}',
  'pip install -e . ./plugins/x',
  'pip install "core @ file:core"',
  'pip install dist/*.whl',
  'pip install -r "$LIST"',
  'uv pip install libs/core[test]',
  'uv sync --no-editable',
  'UV_NO_EDITABLE=1 uv sync',
  'uv tool install --from=. tool',
  'npm install packages/core',
  'npm install core@file:core',
  'npm install core@..',
  'pnpm install -r ./core',
  'echo . | xargs pip install',
  'scripts/npm ci',
  'bash -c "npm ci"',
])('%j may depend on the code', (script) => expect(isSetUp(script)).toBe(false))

test('a script in another language may depend on the code', () => {
  expect(isSetUp('import build', { shell: 'python' })).toBe(false)
})

test.each([
  ['echo "$REVISION" > revision', { REVISION: '${{ github.sha }}' }, false],
  ['echo ${{ env.REVISION }} > revision', { REVISION: '${{ github.event.pull_request.head.sha }}' }, false],
  ['npm ci', { REVISION: '${{ github.sha }}' }, true],
  ['uv sync', { UV_NO_EDITABLE: '1' }, false],
])("%j with the job's env %j only sets up: %s", (script, env, expected) => {
  expect(isSetUp(script, {}, env)).toBe(expected)
})

test('set-up depends on manifests, submodules and the files that it names', () => {
  const inputs = ['web/package-lock.json', 'uv.lock', 'pnpm-lock.yaml', 'go.sum', 'ci/tools.list', 'ci/pins', '.nvmrc']
  const entries = [...inputs, 'src/clock.ts', 'README.md'].map((path) => ({ path, type: 'blob', sha: '' }))
  const found = setUpInputs(
    [running('PIP_CONSTRAINT=ci/pins pip install -r ci/tools.list')],
    [...entries, { path: 'lib', type: 'commit', sha: '' }],
  )
  expect(found.map(({ path }) => path)).toEqual([...inputs, 'lib'])
})
