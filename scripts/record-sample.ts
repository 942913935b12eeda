// Records examples/sample-run afresh: a small project, a pull request that breaks it, and the job that then really fails.
// The sample also shows that format 1 still opens. Before recording it in a later format, keep this one as a fixture.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { runCli } from '../__tests__/support/bundle.js'
import { Project } from '../__tests__/support/project.js'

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

  rmSync(FOLDER, { recursive: true, force: true })
  const { code, stderr } = await runCli(['capture', stored.url, FOLDER], { env: github.env })
  if (code !== 0) throw new Error(stderr)
  const manifest = `${FOLDER}/run.json`
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replaceAll(github.serverUrl, 'https://github.example'))
} finally {
  await project.close()
}
