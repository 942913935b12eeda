import { describe, expect, it } from '@jest/globals'
import { failedStepIndex } from '../../src/log/failed-step.js'
import type { Job } from '../../src/model/run.js'
import { exited, job, jobLog, read, runStep, stamped, usesStep } from './support.js'

async function failedHeader(text: string, record?: Job) {
  const log = await read(text)
  return log.steps[failedStepIndex(log, record) ?? -1]?.header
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
