import { expect, test } from '@jest/globals'
import { findSameStep } from '../../src/log/same-step.js'
import type { Job } from '../../src/model/run.js'
import { exited, job, jobLog, read, runStep, stamped, usesStep } from './support.js'

const ours = job(['Build', 'success', 10, 19], ['Test', 'failure', 20, 29])
const make = runStep('make', ['built'])
const BUILD: Parameters<typeof job>[0] = ['Build', 'success', 10, 19]
const listing = (conclusion: string, end = 29) => job(BUILD, ['Test', conclusion, 20, end])

async function ending(other: Job, text: string, wanted = { job: ours, apiStep: 1, header: 'make test' }) {
  const found = findSameStep(wanted, other, await read(text))
  return found && `${found.passed ? 'passed' : 'failed'}: ${found.step.output[0]}`
}

test.each<[string, Job, string, string | undefined]>([
  ['passed', listing('success'), jobLog(make, runStep('make test', ['ok'])), 'passed: ok'],
  ['failed', listing('failure'), jobLog(make, runStep('make test', ['no', exited(2)])), 'failed: no'],
  [
    'failed, but was tolerated',
    listing('success'),
    jobLog(make, runStep('make test', ['no', exited(2)])),
    'failed: no',
  ],
  ['had another script', listing('success'), jobLog(make, runStep('make check', ['ok'])), 'passed: ok'],
  ['was skipped', listing('skipped'), jobLog(runStep('make test', ['of Build'])), undefined],
  ['was cancelled', listing('cancelled'), jobLog(make, runStep('make test', ['so far'])), undefined],
  ['did not exist', job(BUILD), jobLog(runStep('make test', ['of Build'])), undefined],
  ['is where the log breaks off', listing('success'), stamped([[], make, runStep('make test', ['so far'])]), undefined],
  [
    'shares its header with an earlier step',
    listing('success'),
    jobLog(runStep('make test', ['of Build']), runStep('make test', ['ok'])),
    'passed: ok',
  ],
  [
    'is a composite action',
    listing('success', 49),
    jobLog(make, usesStep('./check'), runStep('make deps', ['fetched']), runStep('make test', ['ok'])),
    'passed: ok',
  ],
  [
    'is a composite action that skipped the script',
    listing('success', 39),
    jobLog(runStep('make test', ['of Build']), usesStep('./check'), runStep('make deps', ['fetched'])),
    undefined,
  ],
  [
    'has gained a namesake',
    job(['Test', 'success', 10, 19], ['Test', 'success', 20, 29]),
    jobLog(runStep('make test', ['one']), runStep('make test', ['two'])),
    undefined,
  ],
])('a step that %s', async (_, other, text, expected) => {
  expect(await ending(other, text)).toBe(expected)
})

test('namesakes are paired in order', async () => {
  const twice = (conclusion: string) => job(['Test', 'success', 10, 19], ['Test', conclusion, 20, 29])
  const text = jobLog(runStep('make test', ['one']), runStep('make test', ['two']))
  expect(await ending(twice('success'), text, { job: twice('failure'), apiStep: 1, header: 'make test' })).toBe(
    'passed: two',
  )
})

test('a Windows log is read like any other', async () => {
  const text = jobLog(make, runStep('make test', ['ok']))
    .replaceAll('/usr/bin/bash -e {0}', `C:\\Program Files\\PowerShell\\7\\pwsh.EXE -command ". '{0}'"`)
    .replaceAll('\n', '\r\n')
  expect(await ending(listing('success'), text)).toBe('passed: ok')
})
