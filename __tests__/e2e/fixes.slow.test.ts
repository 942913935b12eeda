import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { applied, findFix } from '../support/fixes.js'
import { cart, Project } from '../support/project.js'
import { investigateRegression, lines } from '../support/regression.js'

/** The sandbox sees the tool cache, and so this project's own jest, Prettier and ESLint. */
const TOOL_CACHE = { RUNNER_TOOL_CACHE: resolve('.') }
const TOOLS = '$RUNNER_TOOL_CACHE/node_modules'
const machine = { ...TOOL_CACHE, RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') }
const ESLINT = { 'eslint.config.mjs': "export default [{ rules: { 'prefer-const': 'error' } }]\n" }

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

const fixFor = (run: { id: number }, inputs = {}) => findFix(project, run, { inputs, env: TOOL_CACHE })

test.each([
  {
    by: 'ESLint, Prettier',
    steps: ['echo made > by-an-earlier-step.txt', `${TOOLS}/.bin/eslint src\n${TOOLS}/.bin/prettier --check src`],
    files: { ...ESLINT, 'src/a.js': 'let  total=1\n' },
    fixed: { 'src/a.js': 'const total = 1;\n' },
  },
  {
    by: 'ESLint',
    steps: [`${TOOLS}/.bin/eslint src`],
    files: { ...ESLINT, 'src/a.js': '// Saved on Windows.\r\nlet total = 1\r\n' },
    fixed: { 'src/a.js': '// Saved on Windows.\r\nconst total = 1\r\n' },
  },
  {
    by: 'npm install',
    steps: ['npm ci --offline --no-audit'],
    files: {
      'package.json': '{ "name": "shop", "dependencies": { "tax": "file:tax" } }\n',
      'package-lock.json': '{ "name": "shop", "lockfileVersion": 3, "packages": { "": { "name": "shop" } } }\n',
      'tax/package.json': '{ "name": "tax", "version": "1.0.0" }\n',
    },
    fixed: { 'package-lock.json': expect.stringContaining('node_modules/tax') },
  },
  {
    by: 'cargo update --workspace',
    steps: ['cargo check --locked --offline'],
    files: {
      'Cargo.toml': lines('[package]', 'name = "shop"', 'version = "0.2.0"'),
      'Cargo.lock': lines('version = 3', '[[package]]', 'name = "shop"', 'version = "0.1.0"'),
      'src/lib.rs': '',
    },
    fixed: { 'Cargo.lock': expect.stringContaining('0.2.0') },
  },
  {
    by: 'go mod tidy',
    steps: ['go vet ./...'],
    files: {
      'go.mod': lines('module shop', 'go 1.19', 'require tax v0.0.0', 'replace tax => ./tax', 'replace vat => ./vat'),
      'shop.go': lines('package shop', 'import _ "tax"'),
      'tax/go.mod': lines('module tax', 'go 1.19', 'require vat v0.0.0'),
      'tax/tax.go': lines('package tax', 'import _ "vat"'),
      'vat/go.mod': lines('module vat', 'go 1.19'),
      'vat/vat.go': lines('package vat'),
    },
    fixed: { 'go.mod': expect.stringContaining('vat v0.0.0 // indirect') },
  },
  {
    by: 'regeneration',
    steps: ['sort words > sorted', 'git diff --exit-code'],
    files: { words: 'b\na\n', sorted: 'b\n' },
    fixed: { sorted: 'a\nb\n' },
  },
])('$by makes a patch that git applies', async ({ by, steps, files, fixed }) => {
  project.setUp(steps, files)
  const { fix, patch, summary } = await fixFor(await project.push({ machine }))
  expect(fix).toMatchObject({ by, outcome: 'verified' })
  expect(summary).not.toContain('Read it with care')
  expect(applied(project, patch)).toEqual(fixed)
})

test('new snapshots come with a warning, and the steps that were not run are named', async () => {
  project.setUp([`node ${TOOLS}/jest/bin/jest.js --ci`, { name: 'Publish', run: 'true' }], {
    'package.json': '{}',
    'a.test.js': "test('greets', () => expect('new').toMatchSnapshot())\n",
    '__snapshots__/a.test.js.snap': lines(
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing',
      '',
      'exports[`greets 1`] = `"old"`;',
    ),
  })
  const { fix, summary } = await fixFor(await project.push({ machine }))
  expect(fix).toMatchObject({ by: 'jest snapshots', outcome: 'verified', stepsNotRun: ['Publish'] })
  expect(summary).toMatch(/Read it with care: .*snapshot/)
})

test('the guilty lines are offered as a revert, which is suggested on the pull request', async () => {
  const { job, summary } = await investigateRegression(project, {
    steps: [{ run: 'node --test' }],
    files: cart(),
    change: cart('+'),
    inputs: { suggest: 'true' },
  })
  expect(job.inspection.fix).toMatchObject({ by: 'revert', outcome: 'verified' })
  expect(summary).toMatch(/revert/i)
  expect(project.github.reviews).toMatchObject([
    {
      body: expect.stringMatching(/revert/i),
      comments: [{ path: 'cart.mjs', line: 1, body: expect.stringContaining(`suggestion\n${cart()['cart.mjs']}`) }],
    },
  ])
})

test("the revert is still offered when a fixer's patch cannot be verified", async () => {
  const { job } = await investigateRegression(project, {
    steps: [{ run: 'if gofmt -l . | grep .; then exit 1; fi\nif grep -q loud shop.go; then seq 100000; fi' }],
    files: { 'shop.go': lines('package shop') },
    change: { 'shop.go': lines('package shop', '', 'var loud=1') },
    inputs: { experiments: 'base, lines, fix', 'max-output': '64k' },
  })
  expect(job.inspection).toMatchObject({ fix: { by: 'revert', outcome: 'verified' } })
})

async function unformatted(before: string, after: string) {
  project.setUp([`${TOOLS}/.bin/prettier --check a.js`], { 'a.js': before })
  project.git.branch('feature')
  project.git.commit({ 'a.js': after })
  project.git.checkout('main')
  return project.pullRequest('feature', { machine })
}

test('a suggestion is posted once, and hostile text stays inside its block', async () => {
  const hostile = '// ```` @everyone <img src=x> <!-- refail -->'
  const run = await unformatted('f();\n', `f();\ng( ) ${hostile}\n`)
  await fixFor(run, { suggest: 'true' })
  project.github.addAttempt(run, { jobs: [{ ...run.jobs[0], id: undefined }] })
  await fixFor(run, { suggest: 'true' })

  expect(project.github.reviews).toMatchObject([{ commit: run.headSha, comments: [{ path: 'a.js', line: 2 }] }])
  expect(project.github.reviews[0].comments[0].body.trim()).toBe(`\`\`\`\`\`suggestion\ng(); ${hostile}\n\`\`\`\`\``)
})

test("a fix that reaches beyond the pull request's diff stays a patch", async () => {
  const middle = 'f();\n'.repeat(10)
  const { fix } = await fixFor(await unformatted(`a( )\n${middle}`, `a( )\n${middle}b( )\n`), { suggest: 'true' })
  expect([fix.outcome, project.github.reviews]).toEqual(['verified', []])
})

test('without the permission, the warning names it', async () => {
  project.github.setPermissions({ 'pull-requests': 'read' })
  const { code, stdout } = await fixFor(await unformatted('', 'f( )\n'), { suggest: 'true' })
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^::warning::.*`pull-requests: write`/m)])
})
