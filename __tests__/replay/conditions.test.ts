import { expect, test } from '@jest/globals'
import { useBench, withSteps } from './bench.js'

const bench = useBench()

test('continue-on-error keeps the outcome and changes the conclusion', async () => {
  const { attempt } = await bench.attempt({
    job: `
      steps:
        - { id: shaky, continue-on-error: '\${{ 1 == 1 }}', run: exit 1 }
        - { id: idle, if: failure(), run: 'true' }
        - if: env.OWN == 'seen'
          env: { OWN: seen }
          run: echo \${{ steps.shaky.outcome }} \${{ steps.shaky.conclusion }} \${{ steps.idle.outcome }} \${{ job.status }}`,
  })
  expect(attempt.steps[2]?.output).toEqual(['failure success skipped success'])
})

test("the original's path is followed, except where the replay's own state decides", async () => {
  const cases: [condition: string, ranOriginally: boolean, runs: boolean][] = [
    ["github.event.action == 'labeled'", true, true],
    ["github.event.action != 'labeled'", false, false],
    ["env.TOKEN != ''", true, true],
    ['fromJSON(needs.setup.outputs.flag)', true, true],
    ['fromJSON(needs.setup.outputs.flag)', false, false],
    ["steps.upload.outputs.url == ''", false, false],
    ["steps.cache.outputs.cache-hit != 'true'", false, true],
    ['!steps.cache.outputs.cache-hit', false, true],
    ["steps.cache.outputs.cache-hit == 'true'", true, false],
    ["steps.cache.outputs.cache-hit == 'false'", true, true],
    ["hashFiles('node_modules/**') == ''", false, true],
    ["steps.look.outputs.installed == 'no'", false, true],
    ["steps.look.outcome == 'failure'", true, false],
    ["steps.look.outcome == 'success' && env.TOKEN != ''", true, true],
    ["steps.look.conclusion != 'success' && env.TOKEN != ''", true, false],
    ['failure()', true, false],
    ["always() && job.status == 'failure'", true, false],
    ["github.event.action == 'labeled'", true, true],
  ]
  const before = [
    { id: 'cache', uses: 'actions/cache@v4' },
    { id: 'upload', uses: 'actions/upload-artifact@v4', env: { BROKEN: "${{ fromJSON('') }}" } },
    { id: 'look', run: 'echo installed=no >> "$GITHUB_OUTPUT"' },
  ]
  const { attempt } = await bench.attempt({
    job: `steps: ${JSON.stringify([...before, ...cases.map(([condition]) => ({ if: condition, run: 'true' }))])}`,
    plan: withSteps((index) => ({ ranOriginally: cases[index - before.length]?.[1] ?? true })),
  })
  const ran = attempt.steps.slice(before.length).map(({ outcome }) => outcome === 'success')
  expect(cases.map(([condition, original], index) => [condition, original, ran[index]])).toEqual(cases)
  expect(attempt).toMatchObject({ outcome: 'passed', obstacles: [] })
})

test('a gate is not forced to run, even when it is the failed step', async () => {
  const { attempt } = await bench.attempt({
    job: `
      steps:
        - { id: tests, continue-on-error: true, run: 'true' }
        - { if: steps.tests.outcome == 'failure', run: exit 1 }`,
    plan: withSteps(() => ({ ranOriginally: true })),
  })
  expect(attempt.steps.map(({ outcome }) => outcome)).toEqual(['success', 'skipped'])
})

test('values that only the log knows are taken from it', async () => {
  const { attempt } = await bench.attempt({
    job: `
      env: { FROM_JOB: '\${{ vars.REGION }}' }
      steps: [{ run: 'echo $FROM_JOB \${{ github.event.before }}' }]`,
    plan: withSteps(() => ({ recorded: { 'vars.REGION': 'north', 'github.event.before': 'abc' } })),
  })
  expect(attempt.steps[0]?.output).toEqual(['north abc'])
})
