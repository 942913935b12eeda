import { expect, test } from '@jest/globals'
import { isIncomplete } from '../../src/log/incomplete.js'
import { exited, job, jobLog, read, runStep, usesStep } from './support.js'

const text = jobLog(
  usesStep('./prepare'),
  runStep('probe', ['absent', exited(1)]),
  runStep('unpack'),
  runStep('lint', ['untidy', exited(1)]),
  runStep('test', ['##[error]one', 'two', exited(2)]),
  runStep('report', ['sent']),
)
const record = job(
  ['Set up job', 'success', 0, 10],
  ['Prepare', 'success', 10, 40],
  ['Lint', 'failure', 40, 50],
  ['Test', 'failure', 50, 60],
  ['Report', 'success', 60, 70],
)
const lines = text.split(/(?<=\n)/)
const lastFailure = lines.findIndex((line) => line.includes(exited(2)))

test('a log is incomplete exactly when it breaks off before the last failure', async () => {
  const lengths = [...lines.keys(), lines.length]
  const logs = await Promise.all(lengths.map((length) => read(lines.slice(0, length).join(''))))
  expect(lengths.filter((length) => isIncomplete(logs[length], record))).toEqual(lengths.slice(0, lastFailure + 1))
})

test('a log that starts in the middle of the failed step is incomplete', async () => {
  expect(isIncomplete(await read(lines.slice(lastFailure - 1).join('')), record)).toBe(true)
})

test('a tolerated failure does not stand in for the missing one', async () => {
  const cut = lines
    .slice(
      0,
      lines.findIndex((line) => line.includes('Run lint')),
    )
    .join('')
  expect(isIncomplete(await read(cut), { ...record, steps: record.steps.slice(0, 3) })).toBe(true)
})

test('an action that failed without a word leaves a whole log', async () => {
  expect(isIncomplete(await read(jobLog(usesStep('docker://lint'))), job(['Lint', 'failure', 10, 19]))).toBe(false)
})

test('a job that failed in its set-up has a whole log without any step', async () => {
  const log = await read(`${lines[0]}${lines[0].replace(/ .*/, ' ##[error]Unable to resolve action `a/b@v9`')}`)
  expect(isIncomplete(log, job(['Set up job', 'failure', 0, 1]))).toBe(false)
})

test('the log of a job that was stopped ends where it does', async () => {
  const stopped = job(['Set up job', 'success', 0, 10], ['Prepare', 'cancelled', 10, 40])
  expect(isIncomplete(await read(lines.slice(0, 6).join('')), stopped)).toBe(false)
})
