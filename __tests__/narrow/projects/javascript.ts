import { fileURLToPath } from 'node:url'
import type { FailingProject } from '../trial.js'

const OWN_TOOLS = fileURLToPath(new URL('../../../node_modules', import.meta.url))
const LINK_TOOLS = 'ln -s "$JS_TOOLS" node_modules'
const TITLE = "it's $(2*3) [each]"
const PATTERN = String.raw`it'\''s \$\(2\*3\) \[each\]`
const CART = 'exports.total = (price, count) => price + count\n'

const manifest = (scripts: object, more: object = {}): string => JSON.stringify({ name: 'shop', scripts, ...more })
const suite = (header: string): string => `${header}
const assert = require('node:assert')
const { total } = require('../cart.js')
describe('cart', () => {
  it("${TITLE}", () => assert.strictEqual(total(2, 3), 6))
  it("${TITLE} bystander", () => assert.fail('bystander'))
})
`
const NODE_SUITE = suite("const { describe, it } = require('node:test')")
const nodeTest = (file: string): string => `--test-reporter=tap '--test-name-pattern=^${PATTERN}$' ${file}`

/** `cart` is built from `price`, and its tests need `setup.js`. */
const workspace = (root: object, files: Record<string, string> = {}): Record<string, string> => ({
  'package.json': manifest({}, { private: true, workspaces: ['packages/*'], ...root }),
  'packages/price/package.json': manifest({ build: 'cp src.js index.js' }, { name: 'price', version: '1.0.0' }),
  'packages/price/src.js': CART,
  'packages/cart/package.json': manifest(
    { test: 'node --require ./setup.js --test --test-reporter=tap' },
    { name: 'cart', version: '1.0.0', dependencies: { price: '*' } },
  ),
  'packages/cart/setup.js': "globalThis.price = require('../price/index.js')\n",
  'packages/cart/cart.js': 'module.exports = globalThis.price\n',
  'packages/cart/test/cart.test.js': NODE_SUITE,
  ...files,
})
const IN_CART = `cd packages/cart && node --require ./setup.js --test ${nodeTest('test/cart.test.js')}`

export const LIVE_JAVASCRIPT: Record<string, FailingProject> = {
  'node:test, after a build in pretest': {
    files: {
      'package.json': manifest({
        lint: 'echo linted',
        pretest: 'npm run lint && cp src/cart.js cart.js',
        test: 'node --test --test-reporter=tap test/*.js',
      }),
      'src/cart.js': CART,
      'test/cart.test.js': NODE_SUITE,
    },
    step: 'npm test',
    command: `cp src/cart.js cart.js && node --test ${nodeTest('test/cart.test.js')}`,
  },
  'node:test, in npm workspaces': {
    files: workspace({}),
    step: 'npm run build -w price\nnpm test --workspaces --if-present',
    command: `npm run build -w price && ${IN_CART}`,
  },
  'jest, with a coverage threshold': {
    files: {
      'package.json': manifest(
        { test: 'jest' },
        { jest: { collectCoverage: true, coverageThreshold: { global: { functions: 100 } } } },
      ),
      'cart.js': `${CART}exports.unused = () => {}\n`,
      'test/cart.test.js': suite(''),
    },
    setUp: `ln -s '${OWN_TOOLS}' node_modules`,
    step: 'npm test -- --ci',
    command: `npx jest --ci --coverage=false --verbose -t '^cart ${PATTERN}$' test/cart.test.js`,
  },
}

const esm = (header: string, body: string): string => `${header}\nimport { total } from '../cart.cjs'\n${body}\n`
const EXPECTING = `describe('cart', () => {
  it("${TITLE}", () => expect(total(2, 3)).toBe(6))
  it("${TITLE} bystander", () => expect(1).toBe(2))
})`

export const JAVASCRIPT: Record<string, FailingProject> = {
  vitest: {
    files: {
      'package.json': manifest({ test: 'vitest' }),
      'cart.cjs': CART,
      'test/cart.test.mjs': esm("import { describe, expect, it } from 'vitest'", EXPECTING),
    },
    setUp: LINK_TOOLS,
    step: 'yarn test',
    command: `yarn vitest --run --reporter=verbose -t '(^| )cart (> )?${PATTERN}$' test/cart.test.mjs`,
  },
  mocha: {
    files: {
      'package.json': manifest({ test: 'cross-env TZ=UTC c8 --100 mocha -R dot "test/*.js"' }),
      'cart.js': CART,
      'test/cart.js': suite(''),
    },
    setUp: LINK_TOOLS,
    step: 'npm test',
    command: `TZ=UTC npx mocha --reporter spec --grep '^cart ${PATTERN}$' "test/*.js"`,
  },
  ava: {
    files: {
      'package.json': manifest({ test: 'ava' }),
      'cart.cjs': CART,
      'test/cart.mjs': esm(
        "import test from 'ava'",
        `test("${TITLE}", (t) => t.is(total(2, 3), 6))\ntest('a bystander', (t) => t.fail())`,
      ),
      'test/other.mjs': "import test from 'ava'\ntest('another bystander', (t) => t.fail())\n",
    },
    setUp: LINK_TOOLS,
    step: 'npm test',
    command: String.raw`npx ava '--match=it'\''s $(2*3) [each]'`,
  },
  tap: {
    files: {
      'package.json': manifest({ test: 'tap' }),
      'cart.cjs': CART,
      'test/cart.mjs': esm("import t from 'tap'", "t.test('cart', async (t) => t.equal(total(2, 3), 6, 'multiplies'))"),
      'test/bystander.mjs': "import t from 'tap'\nt.fail('bystander')\n",
    },
    setUp: LINK_TOOLS,
    step: 'npm test',
    command: 'npx tap --disable-coverage --allow-empty-coverage test/cart.mjs',
  },
  bun: {
    files: {
      'package.json': manifest({}),
      'cart.cjs': CART,
      'test/cart.test.js': esm("import { describe, expect, it } from 'bun:test'", EXPECTING),
    },
    step: 'bun test --coverage',
    command: `bun test -t '(^| )cart (> )?${PATTERN}$' ./test/cart.test.js`,
  },
  pnpm: {
    files: workspace(
      { scripts: { build: 'pnpm -r build', test: 'pnpm -r run test' } },
      { 'pnpm-workspace.yaml': "packages: ['packages/*']\n" },
    ),
    step: 'pnpm build && pnpm test',
    command: `pnpm build && ${IN_CART}`,
  },
  yarn: {
    files: workspace({}),
    step: 'yarn workspace price build\nyarn workspace cart test',
    command: `yarn workspace price build && ${IN_CART}`,
  },
  nx: {
    files: workspace({}, { 'nx.json': JSON.stringify({ targetDefaults: { test: { dependsOn: ['^build'] } } }) }),
    setUp: LINK_TOOLS,
    step: 'npx nx run-many --target=test',
    command: `npx nx run-many -t build && ${IN_CART}`,
  },
  lerna: {
    files: workspace({}, { 'lerna.json': JSON.stringify({ version: '1.0.0' }) }),
    setUp: LINK_TOOLS,
    step: 'npx lerna run build && npx lerna run test',
    command: `npx lerna run build && ${IN_CART}`,
  },
  turbo: {
    files: workspace(
      { packageManager: 'npm@11.0.0', scripts: { test: 'turbo run test' } },
      { 'turbo.json': JSON.stringify({ tasks: { build: { cache: false }, test: { dependsOn: ['^build'] } } }) },
    ),
    setUp: `npm install --package-lock-only --offline && ${LINK_TOOLS}`,
    step: 'npm test',
    command: `npx turbo run build '--filter=cart^...' && ${IN_CART}`,
  },
}
