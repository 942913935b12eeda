import { expect, test } from '@jest/globals'
import { dependsOnState, testsForCacheHit } from '../../src/workflow/conditions.js'
import { envReferences, readsContext } from '../../src/workflow/references.js'
import { planOf } from './support.js'

test('a planned step has its commands, with known expressions substituted', async () => {
  const { steps } = await planOf({
    strategy: { matrix: { tool: ['ruff'] } },
    steps: [{ run: '# npm ci\npip install ${{ matrix.tool }} ${{ needs.a.outputs.b }}' }, { uses: 'acme/lint@v1' }],
  })
  expect(steps.map(({ commands }) => commands)).toMatchObject([
    [{ program: 'pip', args: ['install', 'ruff', '…'] }],
    [],
  ])
})

test('a plan has the references of its steps and of its env, each with its field', async () => {
  const { steps, references } = await planOf({
    env: { TITLE: '${{ github.event.pull_request.title }}' },
    steps: [
      { if: "hashFiles('a') != 'steps.quoted'", run: 'echo github.sha', 'working-directory': '${{ vars.DIR }}' },
      { uses: 'actions/checkout@v4', with: { ref: "${{ GitHub['head_ref'] }}" } },
    ],
  })
  expect(references).toEqual([
    { field: 'env', variable: 'TITLE', kind: 'context', path: ['github', 'event', 'pull_request', 'title'] },
  ])
  expect(steps.map((step) => step.references)).toEqual([
    [
      { field: 'if', kind: 'function', name: 'hashfiles' },
      { field: 'working-directory', kind: 'context', path: ['vars', 'DIR'] },
    ],
    [{ field: 'with.ref', kind: 'context', path: ['github', 'head_ref'] }],
  ])
})

test.each([
  ['github.EVENT.before', true],
  ['toJSON(github)', true],
  ['github.event_name', false],
  ["'github.event'", false],
])('`%s` reads github.event: %s', (source, expected) => {
  expect(readsContext(envReferences({ A: `\${{ ${source} }}` }), 'github.event')).toBe(expected)
})

test.each([
  ["steps['look'].outcome == 'failure'", true],
  ["hashFiles('out/**') == ''", true],
  ['env.CACHE_HIT', true],
  ["matrix.suite == 'steps.cache'", false],
])('the condition `%s` depends on the state of the replay: %s', async (condition, expected) => {
  const { steps } = await planOf({ steps: [{ if: condition, run: 'echo ${{ steps.other.outcome }}' }] })
  expect(steps.map(({ references }) => dependsOnState(references))).toEqual([expected])
})

test.each([
  ["success() && steps.a.outputs['cache-hit'] == 'true'", true],
  ["${{ 'true' == steps.a.outputs.cache-hit }}", true],
  ["steps.a.outputs.cache-hit != 'true'", false],
  ["steps.a.outputs.cache-hit == 'false'", false],
])('the condition `%s` tests for a cache hit: %s', (condition, expected) => {
  expect(testsForCacheHit(condition)).toBe(expected)
})

test('the notes say what is wrong with an action that cannot be parsed', async () => {
  const { notes } = await planOf({ steps: [{ uses: './broken' }] }, { 'broken/action.yml': 'name: Broken' })
  expect(notes).toContain('The action `./broken` is invalid. broken/action.yml, line 1: `runs` is missing.')
})
