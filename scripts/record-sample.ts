// Records examples/sample-run afresh: a small project, a pull request that breaks it, and the job that then really fails.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { Project, REPOSITORY } from '../__tests__/support/project.js'
import { createRunReader } from '../src/github/run-reader.js'
import { parseRepository } from '../src/model/names.js'

const FOLDER = 'examples/sample-run'

const cart = (discounted: string, more = ''): string => `export function subtotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0)
}

export function total(items, percentOff = 0) {
  return ${discounted}
}
${more}`
const ROUNDED_ONCE = 'Math.round((subtotal(items) * (100 - percentOff)) / 100)'
const ROUNDED_EACH =
  'subtotal(items.map((item) => ({ ...item, cents: Math.round((item.cents * (100 - percentOff)) / 100) })))'
const IS_EMPTY = '\nexport const isEmpty = (items) => items.length === 0\n'

const TEST = `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { subtotal, total } from '../src/cart.js'

const pencils = [{ cents: 95, quantity: 10 }]

test('adds up the items', () => {
  assert.equal(subtotal(pencils), 950)
})

test('rounds a discount once, on the total', () => {
  assert.equal(total(pencils, 10), 855)
})
`

const project = await Project.start()
try {
  const { git, github } = project
  project.setUp([{ name: 'Test', run: 'node --test' }], {
    'package.json': '{ "name": "shop", "type": "module" }\n',
    'src/cart.js': cart(ROUNDED_ONCE),
    'test/cart.test.js': TEST,
  })
  git.branch('feature')
  git.commit({ 'src/cart.js': cart(ROUNDED_ONCE, IS_EMPTY) }, 'Tell an empty cart from a full one')
  git.commit({ 'src/cart.js': cart(ROUNDED_EACH, IS_EMPTY) }, 'Show the discount on each item')
  git.commit({ 'README.md': '# shop\n' }, 'Add a README')
  git.checkout('main')
  const stored = await project.pullRequest('feature', { run: { id: 1 } })

  const runs = createRunReader({ apiUrl: github.apiUrl, serverUrl: github.serverUrl, token: github.token })
  const run = await runs.run({ repository: parseRepository(REPOSITORY), runId: stored.id })
  const manifest = { formatVersion: 1, run, jobs: await runs.jobs(run), pullRequest: await runs.pullRequest(run) }

  rmSync(FOLDER, { recursive: true, force: true })
  mkdirSync(`${FOLDER}/logs`, { recursive: true })
  const json = JSON.stringify(manifest, null, 2).replaceAll(github.serverUrl, 'https://github.example')
  writeFileSync(`${FOLDER}/run.json`, `${json}\n`)
  writeFileSync(`${FOLDER}/logs/${stored.jobs[0].id}.log`, stored.jobs[0].log)
  copyFileSync(git.bundle(), `${FOLDER}/source.bundle`)
} finally {
  await project.close()
}
