import { expect, test } from '@jest/globals'
import type { ReplayEvent, ReplayOptions } from '../../src/model/replay.js'
import { testExecutor } from '../support/sandbox.js'
import { last, useBench } from './bench.js'

const bench = useBench()
const OPTIONS = { timeoutSeconds: 120 }

const started = (events: ReplayEvent[]) => events.flatMap((event) => (event.kind === 'step-started' ? event.name : []))

test('every attempt starts from the same snapshot, and earlier steps run once', async () => {
  const { replay, events } = await bench.open({
    job: `
      steps:
        - { name: Prepare, run: 'echo prepared > log; echo A=prepared >> "$GITHUB_ENV"' }
        - name: Test
          env: { TZ: own }
          run: echo "$(cat log) $A $TZ"; echo changed >> log; echo A=changed >> "$GITHUB_ENV"; test "$TZ" = laid-over`,
  })
  const attempts = [await replay.replay(OPTIONS), await replay.replay({ ...OPTIONS, env: { TZ: 'laid-over' } })]
  expect(attempts.map((attempt) => [attempt.outcome, attempt.steps.length, last(attempt).output[0]])).toEqual([
    ['failed', 2, 'prepared prepared own'],
    ['passed', 2, 'prepared prepared laid-over'],
  ])
  expect(started(events)).toEqual(['Prepare', 'Test', 'Test'])
})

test('a process left running serves later steps, so each attempt starts from the start', async () => {
  const { replay, events } = await bench.open({
    job: `
      steps:
        - { name: Serve, run: 'mkfifo pipe; echo served > pipe &' }
        - { name: Test, run: cat pipe }`,
  })
  const attempts = [await replay.replay(OPTIONS), await replay.replay({ ...OPTIONS, cpus: 1 })]
  expect(attempts.map((attempt) => last(attempt).output)).toEqual([['served'], ['served']])
  expect(started(events)).toEqual(['Serve', 'Test', 'Serve', 'Test'])
  expect(attempts.map(({ obstacles }) => obstacles)).toMatchObject([[], [{ detail: expect.stringContaining('CPU') }]])
})

test('a replay opens nothing until it is attempted, and then lets a missing engine through', async () => {
  const executor = testExecutor({ env: { ...process.env, DOCKER_HOST: `unix://${bench.folder}/absent.sock` } })
  const { replay } = await bench.open({ job: 'steps: [{ run: ls }]', executor })
  await expect(replay.replay(OPTIONS)).rejects.toMatchObject({ kind: 'no-engine' })
  await expect(replay.close()).resolves.toBeUndefined()
})

test('closing ends an attempt that is under way, and refuses further ones', async () => {
  const { replay } = await bench.open({
    job: 'steps: [{ run: "echo ::add-mask::running; sleep 600" }]',
    onEvent: ({ kind }) => kind === 'secret' && void replay.close(),
  })
  await expect(replay.replay(OPTIONS)).rejects.toMatchObject({ kind: 'interrupted' })
  await expect(replay.replay(OPTIONS)).rejects.toMatchObject({ kind: 'interrupted' })
})

test('a replay goes on through every failed step, or runs only the one that is asked for', async () => {
  const { replay } = await bench.open({
    job: `
      steps:
        - { name: Lint, run: 'echo "lint $X"; exit 1' }
        - { name: Skipped, run: exit 1 }
        - { name: Test, if: always(), env: { OWN: own }, run: 'echo "test $X \${{ job.status }}"' }
        - { name: After, if: always(), run: exit 1 }`,
    failed: [0, 2],
  })
  const run = async (options: Partial<ReplayOptions>) => {
    const { outcome, failedSteps } = await replay.replay({ ...OPTIONS, env: { X: 'x' }, ...options })
    return [outcome, ...failedSteps.map((record) => record?.output[0])]
  }
  expect(await run({})).toEqual(['failed', 'lint x', 'test x failure'])
  expect(await run({ only: 0 })).toEqual(['failed', 'lint x'])
  expect(await run({ only: 1 })).toEqual(['passed', 'lint ', 'test x failure'])
  const instead = { name: 'Narrow', script: 'echo $OWN', failedOrdinal: 1 }
  expect(await run({ instead })).toEqual(['passed', undefined, 'own'])
})
