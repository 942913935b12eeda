import { expect, test } from '@jest/globals'
import type { JobPlan, PlannedStep } from '../../src/model/plan.js'
import { countSetUpSteps, setUpInputs } from '../../src/replay/set-up-steps.js'

const running = (script: string, failed = false) =>
  ({ step: { kind: 'run', script }, treatment: { kind: 'run' }, failed }) as PlannedStep
const isSetUp = (script: string) =>
  countSetUpSteps({ steps: [running(script), running('npm ci', true)] } as unknown as JobPlan) === 1

test.each([
  'npm ci',
  'yarn --frozen-lockfile',
  'node --version\n# the rest\ncd web && pnpm install 2>&1',
  'python -m pip install --upgrade pip\npip install -r requirements.txt -e ".[test]"',
  'sudo apt-get update && sudo DEBIAN_FRONTEND=noninteractive apt-get install -y \\\n  libpq-dev',
  'echo "VERSION=${{ matrix.a || matrix.b }}" >> $GITHUB_ENV',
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
])('%j may depend on the code', (script) => expect(isSetUp(script)).toBe(false))

test('set-up depends on manifests, submodules and the files that it names', () => {
  const inputs = ['web/package-lock.json', 'uv.lock', 'pnpm-lock.yaml', 'go.sum', 'ci/tools.list', '.nvmrc']
  const entries = [...inputs, 'src/clock.ts', 'README.md'].map((path) => ({ path, type: 'blob', sha: '' }))
  const found = setUpInputs(
    [running('pip install -r ci/tools.list')],
    [...entries, { path: 'lib', type: 'commit', sha: '' }],
  )
  expect(found.map(({ path }) => path)).toEqual([...inputs, 'lib'])
})
