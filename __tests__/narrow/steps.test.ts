import { describe, expect, test } from '@jest/globals'
import { standaloneScript } from '../../src/narrow/narrow-commands.js'
import { narrow } from './request.js'

const PYTEST = { tool: 'pytest', test: 'tests/test_a.py::test_x', path: 'tests/test_a.py' }
const ALONE = '-rap tests/test_a.py::test_x'
const jest = (path: string) => ({ tool: 'jest', test: 'a › b', path })
const FILTER = "--verbose -t '^a b$'"

describe('the commands before the runner', () => {
  test.each([
    ['pip install .\npytest', `pip install . && pytest ${ALONE}`],
    ['pip install -r requirements.txt && pip install -e .\npytest', `pytest ${ALONE}`],
    [
      'python -m venv v\n. v/bin/activate\nruff check .\nuv run mypy src\necho Go\npytest',
      `. v/bin/activate && pytest ${ALONE}`,
    ],
    [
      'echo 1 > VERSION\nA=1 ./generate\nB=2 poetry run pytest | tee log',
      `echo 1 > VERSION && A=1 ./generate && B=2 poetry run pytest ${ALONE}`,
    ],
    ['A=1\npytest || (cat log; exit 1)\n./upload', `A=1 && pytest ${ALONE}`],
    ['./generate || true\npytest', `./generate || true\npytest ${ALONE}`],
    ['[ -f x ] && pip install x\npytest', `[ -f x ] && pip install x\npytest ${ALONE}`],
    ['./serve &\ncat > a <<E\nb\nE\npytest', `./serve &\ncat > a <<E\nb\nE\npytest ${ALONE}`],
    [
      'pytest --version\nmkdir pytest\nuv run --with pytest pytest',
      `mkdir -p pytest && uv run --with pytest pytest ${ALONE}`,
    ],
    ['(cd native && make)\n(export A=1; pytest)', `(cd native && make)\nexport A=1\npytest ${ALONE}`],
    ['pytest docs\npytest -c unit.ini tests', `pytest -c unit.ini ${ALONE}`],
    ['go test ./...\nmake check-docs\npytest', `pytest ${ALONE}`],
    ['set -euxo pipefail\nmake test-deps\npytest', `make test-deps && pytest ${ALONE}`],
    ['git clone ../data\npushd docs\nmake\npopd\npytest', `cd docs && make && cd .. && pytest ${ALONE}`],
  ])('of %j', async (script, expected) => {
    const [best] = await narrow(PYTEST, { script, files: { 'docs/a.md': '' } })
    expect(best?.script).toBe(expected)
  })

  test.each([
    ['pip install -e .', { 'src/fast.pyx': '' }, true],
    ['pip install -r requirements.txt', { 'src/fast.pyx': '' }, false],
    ['npm ci', { 'package.json': { scripts: { prepare: 'tsc' } } }, true],
    ['npm ci', { 'package.json': { scripts: { prepare: 'husky install' } } }, false],
  ])('%j with %j stays if it builds the project', async (install, files, stays) => {
    const [best] = await narrow(PYTEST, { script: `${install}\npytest`, files })
    expect(best?.script).toBe(`${stays ? `${install} && ` : ''}pytest ${ALONE}`)
  })

  test("another runner's script leaves its build", async () => {
    const files = { 'package.json': { scripts: { test: 'make && mocha' } } }
    const [best] = await narrow(PYTEST, { script: 'npm test\npytest', files })
    expect(best?.script).toBe(`make && pytest ${ALONE}`)
  })

  test('the published form keeps what the step installs', async () => {
    const [best] = await narrow(PYTEST, { script: 'pip install pytest\nflake8\nmake\npytest' })
    expect(best?.script).toBe(`make && pytest ${ALONE}`)
    expect(best && standaloneScript(best)).toBe(`pip install pytest && make && pytest ${ALONE}`)
  })

  test("the step's folder and variables stay, less secrets", async () => {
    const variables = { MODE: "it's", TOKEN: `ghp_${'a1B2'.repeat(9)}` }
    const script = 'make\ncd "$GITHUB_WORKSPACE/app"\npytest'
    const [best] = await narrow(
      { ...PYTEST, path: 'app/tests/test_a.py' },
      { script, variables, workingDirectory: 'native' },
    )
    expect(best?.script).toBe(`export MODE='it'\\''s'\ncd native && make && cd ../app && pytest ${ALONE}`)
  })
})

describe('package scripts', () => {
  const scripts = {
    check: 'eslint . && prettier -c .',
    build: 'tsc',
    'test:unit': 'rimraf out && jest -c unit.json --coverage',
    test: 'run-s check build "test:*"',
    loop: 'npm run loop',
  }
  const files = { 'package.json': { scripts }, 'web/package.json': { name: 'web', scripts: { test: 'jest' } } }

  test.each([
    ['npm ci && npm test', `npm run build && npx -c 'rimraf out' && npx jest -c unit.json ${FILTER} a.test.js`],
    [
      'A=1 xvfb-run -a pnpm test:unit --ci',
      `A=1 xvfb-run -a pnpm exec rimraf out && A=1 xvfb-run -a pnpm exec jest -c unit.json --ci ${FILTER} a.test.js`,
    ],
    ['npx c8 --100 node_modules/.bin/jest --shard=1/2', `npx node_modules/.bin/jest ${FILTER} a.test.js`],
    ['npm run loop', `npx jest ${FILTER} a.test.js`],
  ])('of %j', async (script, expected) => {
    const [best] = await narrow(jest('a.test.js'), { script, files })
    expect(best?.script).toBe(expected)
  })

  test.each([
    ['npm test --prefix web', 'npx'],
    ['npm -w web t', 'npx'],
    ['pnpm --filter "./web" test', 'pnpm exec'],
    ['pnpm -C web exec jest', 'pnpm exec'],
    ['yarn workspaces foreach -Ap run test', 'yarn'],
    ['yarn --cwd=web jest', 'yarn'],
    ['bun run --filter "*" test', 'bun run'],
    ['npx nx affected -t lint test', 'npx'],
    ['just test', 'npx'],
  ])('%j leads to the package of the failing file', async (script, exec) => {
    const [best] = await narrow(jest('web/a.test.js'), { script, files })
    expect(best?.script).toBe(`cd web && ${exec} jest ${FILTER} a.test.js`)
  })

  test('a command says from which files it was copied', async () => {
    const [best] = await narrow(jest('web/a.test.js'), {
      script: 'make test',
      files: { ...files, Makefile: 'test:\n\tnpm -C web test' },
    })
    expect(best?.sources).toEqual(['Makefile', 'web/package.json'])
  })

  test('tests that were compiled run from where they were built', async () => {
    const situation = {
      script: 'npm test',
      files: { 'package.json': { scripts: { test: 'tsc && node --test dist' } } },
    }
    const failure = { tool: 'node:test', test: 'adds', path: 'src/a.test.ts' }
    const start = "npx -c tsc && node --test '--test-name-pattern=^adds$'"
    expect(await narrow(failure, situation)).toMatchObject([{ script: `${start} dist` }])
    const [best] = await narrow({ ...failure, scope: { file: '/dist/a.test.js' } }, situation)
    expect(best?.script).toBe(`${start} dist/a.test.js`)
  })
})

describe('a runner that the step hides', () => {
  test.each([
    ['make\n./unknown --all', {}, `make && python3 -m pytest ${ALONE}`],
    ['uv run make test\n./upload', {}, `uv run python3 -m pytest ${ALONE}`],
    ['make test', { Makefile: 'test: build\n\t$(call run,tests)\n' }, `make build && python3 -m pytest ${ALONE}`],
    ['sh ci/test.sh', { 'ci/test.sh': 'shift\npytest -x "$1"\n' }, `python3 -m pytest ${ALONE}`],
    ['for v in 1 2; do pytest; done\n./upload', {}, `python3 -m pytest ${ALONE}`],
  ])('in %j is started plainly', async (script, files, expected) => {
    const [best] = await narrow(PYTEST, { script, files })
    expect(best?.script).toBe(expected)
  })

  test("starts in the failing file's Go module", async () => {
    const failure = { tool: 'go test', test: 'TestNew', path: 'tools/cart/cart_test.go' }
    const [best] = await narrow(failure, { script: './ci/check.py', files: { 'go.mod': '', 'tools/go.mod': '' } })
    expect(best?.script).toBe("cd tools && go test -v -count=1 -run '^TestNew$' ./cart")
  })

  test('is not guessed at when that could leave the whole suite in', async () => {
    expect(await narrow(PYTEST, { script: './everything.py\n./upload' })).toEqual([])
  })

  test('is not looked for in a script of another language', async () => {
    const [best] = await narrow(PYTEST, { script: 'import pytest\npytest.main()', shell: ['python', '{0}'] })
    expect(best?.script).toBe(`python3 -m pytest ${ALONE}`)
  })

  test('is not guessed at when that could leave a build out', async () => {
    const failure = { tool: 'node:test', test: 'adds', path: 'src/a.test.ts', scope: { file: '/dist/a.test.js' } }
    expect(await narrow(failure, { script: './ci/test.py' })).toEqual([])
  })
})

describe('the candidates', () => {
  test('are the test and then its file', async () => {
    expect(await narrow(PYTEST, { script: 'pytest' })).toEqual([
      { scope: 'test', script: `pytest ${ALONE}` },
      { scope: 'file', script: 'pytest -rap tests/test_a.py' },
    ])
  })

  test('are three at most', async () => {
    const commands = await narrow(PYTEST, { script: 'pytest -c a\npytest -c b\npytest -c c' })
    expect(commands.map(({ script }) => script)).toEqual([
      `pytest -c a ${ALONE}`,
      `pytest -c b ${ALONE}`,
      'pytest -c a -rap tests/test_a.py',
    ])
  })

  test.each([
    [{ tool: 'tsc', path: 'a.ts' }, 'npx tsc'],
    [{ tool: 'tap', test: 'works', path: 'test/a.bats' }, 'bats test'],
    [{ tool: 'pytest', test: 'a.py::b\0' }, 'pytest'],
  ])('are none for %j', async (failure, script) => {
    expect(await narrow(failure, { script })).toEqual([])
  })

  test.each([
    [{ tool: 'node:test', test: 'inner', path: 'a.test.js' }, 'node --test', 'node --test a.test.js'],
    [{ tool: 'jest', test: 'a.test.js', path: 'a.test.js', name: '' }, 'npx jest', 'npx jest --verbose a.test.js'],
    [
      { tool: 'mocha', test: 'a "before all" hook for "b"', path: 'a.test.js' },
      'mocha',
      'mocha --reporter spec a.test.js',
    ],
  ])('are only the file for %j, which no filter picks', async (failure, script, expected) => {
    const files = { 'a.test.js': "test('outer', (t) => t.test('inner', () => {}))" }
    expect(await narrow(failure, { script, files })).toEqual([{ scope: 'file', script: expected }])
  })
})

test.each([
  [
    { tool: 'go test', test: 'TestNew', scope: { package: 'shop/cart' } },
    {
      script: 'gotestsum --format dots -- -race -count 3 ./...',
    },
    "go test -v -count=1 -run '^TestNew$' shop/cart -race",
  ],
  [
    { tool: 'cargo test', test: 'tests::adds' },
    { script: 'cargo test --no-run\ncargo +nightly test -F serde tests -- --include-ignored' },
    'cargo +nightly test -F serde --no-fail-fast -- --include-ignored --exact tests::adds',
  ],
  [
    { tool: 'surefire', test: 'shop.CartIT.total[1]' },
    {
      script: 'mvn install -DskipTests\n./mvnw -P ci clean verify',
      output: ['Failed to execute goal a:maven-failsafe-plugin:3'],
    },
    "mvn install -DskipTests && ./mvnw -P ci -Dsurefire.failIfNoSpecifiedTests=false -Dfailsafe.failIfNoSpecifiedTests=false -Dtest=none '-Dit.test=shop.CartIT#total[*]' verify",
  ],
  [
    { tool: 'dotnet test', test: 'Shop.CartTests.Total(count: 3)', path: 'Shop.Tests/CartTests.cs' },
    {
      script: 'dotnet restore\ndotnet test Shop.sln -c Release --collect:"XPlat Code Coverage"',
      files: { 'Shop.Tests/Shop.Tests.csproj': '' },
    },
    "dotnet test Shop.Tests -c Release --logger 'console;verbosity=normal' --filter FullyQualifiedName=Shop.CartTests.Total",
  ],
  [
    { tool: 'minitest', test: 'CartTest#test_total', path: 'test/cart_test.rb' },
    { script: 'bundle exec rake test' },
    "bundle exec ruby -Ilib -Itest test/cart_test.rb -v -n '/^CartTest#test_total$/'",
  ],
])('the command for %j', async (failure, situation, expected) => {
  const [best] = await narrow(failure, situation)
  expect(best?.script).toBe(expected)
})
