import { describe, expect, it } from '@jest/globals'
import { failedSpan } from '../../src/log/failed-step.js'
import { recordedFailures } from '../../src/log/recorded-failures.js'
import type { Job, JobStep } from '../../src/model/run.js'
import { at, exited, job, jobLog, read, runStep, stamped, usesStep } from './support.js'

async function failedHeader(text: string, record?: Job) {
  const log = await read(text)
  return log.steps[failedSpan(log, record)?.first ?? -1]?.header
}

const failing = (script: string) => runStep(script, [exited(1)])

describe('from the log alone', () => {
  it.each<[string, string[][], string | undefined]>([
    ['the first failure, not the clean-up after it', [failing('test'), failing('report')], 'test'],
    ['not a script that only reported errors', [runStep('lint', ['##[error]x']), failing('test')], 'test'],
    ['an action, which has no exit code', [usesStep('a/b@v1', ['##[error]x']), runStep('report')], 'a/b@v1'],
    [
      'not a failure that set-up went on after',
      [failing('probe'), usesStep('actions/setup-go@v5'), failing('test')],
      'test',
    ],
    [
      'a step that ran out of time',
      [runStep('test', ["##[error]The action 'T' has timed out after 1 minutes."])],
      'test',
    ],
    [
      'not the step before one that could not start',
      [runStep('a', ["##[error]Can't find 'action.yml' under x"])],
      'Prepare step',
    ],
    ['the set-up', [['##[error]Unable to resolve action `a/b@v9`']], 'Set up job'],
    ['nothing in a job that passed', [runStep('lint', ['##[error]x'])], undefined],
  ])('finds %s', async (_, steps, header) => {
    expect(await failedHeader(jobLog(...steps))).toBe(header)
  })
})

describe('with the API', () => {
  it('passes over a step that was allowed to fail', async () => {
    const record = job(['Probe', 'success', 10, 19], ['Test', 'failure', 20, 29])
    expect(await failedHeader(jobLog(failing('probe'), failing('test')), record)).toBe('test')
  })

  it('tells apart steps that ran within one second', async () => {
    const record = job(
      ['A', 'success', 0, 0],
      ['Skipped', 'skipped', 0, 0],
      ['B', 'failure', 0, 0],
      ['C', 'failure', 0, 0],
    )
    expect(await failedHeader(stamped([failing('a'), failing('b'), failing('c')], 0), record)).toBe('b')
  })

  it('passes over a tolerated composite action that failed in the same second', async () => {
    const record = job(['Prepare', 'success', 0, 0], ['Test', 'failure', 0, 0], ['Report', 'failure', 0, 0])
    const steps = [usesStep('./prepare'), runStep('fetch'), failing('probe'), failing('test'), failing('report')]
    expect(await failedHeader(stamped(steps, 0), record)).toBe('test')
  })

  it('is not misled by a header that a script printed', async () => {
    expect(await failedHeader(jobLog(runStep('evil'), failing('innocent')), job(['Build', 'failure', 10, 29]))).toBe(
      'evil',
    )
  })

  it('finds the failed child of a composite action', async () => {
    const log = jobLog(usesStep('./check'), runStep('install'), failing('test'))
    expect(await failedHeader(log, job(['Check', 'failure', 10, 39]))).toBe('test')
  })

  it('finds an action that failed without a word', async () => {
    expect(await failedHeader(jobLog(usesStep('docker://lint')), job(['Lint', 'failure', 10, 19]))).toBe(
      'docker://lint',
    )
  })

  it('trusts the log when the times match nothing', async () => {
    expect(await failedHeader(jobLog(failing('test')), job(['Test', 'failure', 500, 600]))).toBe('test')
  })
})

describe('with API times that cannot be relied on', () => {
  // A step starts every ten seconds, and the composite action has two of them within it.
  const text = jobLog(
    usesStep('./prepare'),
    runStep('fetch'),
    runStep('unpack'),
    runStep('build'),
    runStep('test', ['boom', exited(3)]),
    runStep('report', [exited(1)]),
  )
  const exact = job(
    ['Set up job', 'success', 0, 10],
    ['Prepare', 'success', 10, 40],
    ['Build', 'success', 40, 50],
    ['Test', 'failure', 50, 60],
    ['Report', 'failure', 60, 70],
    ['Complete job', 'success', 70, 70],
  )
  type Clock = (seconds: number) => number | undefined
  const retimed = (record: Job, start: Clock, end: Clock = start): Job => {
    const moved = (clock: Clock, time = '') => {
      const seconds = clock((Date.parse(time) - Date.parse(at(0))) / 1000)
      return seconds === undefined ? undefined : at(seconds)
    }
    const retime = (step: JobStep) => ({
      ...step,
      startedAt: moved(start, step.startedAt),
      completedAt: moved(end, step.completedAt),
    })
    return { ...record, steps: record.steps.map(retime) }
  }
  const to = (round: (value: number) => number, unit: number) => (seconds: number) => round(seconds / unit) * unit

  describe.each<[string, Clock, Clock?]>([
    ['exact', (seconds) => seconds],
    ['rounded down', to(Math.floor, 60)],
    ['rounded up', to(Math.ceil, 60)],
    ['rounded', to(Math.round, 25)],
    ['rounded outwards', to(Math.floor, 30), to(Math.ceil, 30)],
    ['one moment for all', () => 0],
    ["the job's own for all", () => 0, () => 70],
    ['absent', () => undefined],
    ['from another day', (seconds) => seconds + 86_400],
    ['from a clock that is behind', (seconds) => seconds - 25],
    ['from a clock that is ahead', (seconds) => seconds + 5],
  ])('%s', (_, start, end) => {
    it.each([
      ['its times', text],
      ['one time throughout', text.replace(/^\S+/gm, '2026-01-01T00:00:00.0000000Z')],
      ['no times', text.replace(/^\S+ /gm, '')],
    ])('gives each failed step alone, in a log with %s', async (_, saved) => {
      const failures = recordedFailures({ log: await read(saved), job: retimed(exact, start, end) })
      expect(failures.map(({ span }) => span)).toEqual([5, 6].map((at) => ({ first: at, last: at })))
    })
  })

  it.each(['Test', 'Run test'])('still passes over a step that was allowed to fail, before "%s"', async (name) => {
    const record = job(['Set up job', 'success', 0, 0], ['Probe', 'success', 0, 0], [name, 'failure', 0, 0])
    const untimed = retimed(record, () => undefined)
    expect(await failedHeader(jobLog(failing('probe'), failing('test')), untimed)).toBe('test')
  })
})
