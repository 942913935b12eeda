import { expect, it } from '@jest/globals'
import type { DiagnosisInput } from '../../src/diagnose/diagnose.js'
import { diagnoseText, fixture } from './support.js'

const TIME_LIMIT = "##[error]The action 'Test' has timed out after 5 minutes."

it.each<[string, string, string, Partial<DiagnosisInput>?]>([
  ['network', 'network', 'npm error code ECONNRESET\nnpm error network aborted'],
  ['network', 'network', 'curl: (6) Could not resolve host: files.example'],
  ['server-error', 'network', 'curl: (22) The requested URL returned error: 503'],
  ['rate-limit', 'network', 'toomanyrequests: You have reached your pull rate limit'],
  ['disk-full', 'infra', 'write error: No space left on device\nconnection reset by peer'],
  ['lost-runner', 'infra', '', { jobMessages: ['The hosted runner lost communication with the server.'] }],
  ['not-started', 'infra', '', { jobMessages: ['The job was not started because of a spending limit.'] }],
  ['out-of-memory', 'oom', 'Killed', { exitCode: 137 }],
  ['terminated', 'infra', 'building', { exitCode: 143 }],
  ['timeout', 'timeout', `waiting\n${TIME_LIMIT}`],
  [
    'timeout',
    'timeout',
    '##[error]The operation was canceled.',
    { jobMessages: ['The job has exceeded the maximum execution time of 5m0s'] },
  ],
  ['timeout', 'timeout', '##[error]The operation was canceled.', { jobConclusion: 'timed_out' }],
  ['cancelled', 'infra', '##[error]The operation was canceled.'],
  ['permission', 'config', '##[error]Resource not accessible by integration'],
  ['missing-secret', 'config', '##[error]Input required and not supplied: token'],
  ['gate', 'other', '', { script: 'test "failure" = "success"' }],
  ['gate', 'other', '', { script: 'exit 1', jobName: 'CI status' }],
  ['gate', 'other', 'One or more required jobs failed'],
])('knows %s (%s) from %j', (kind, category, text, input = {}) => {
  expect(diagnoseText(text, input)).toMatchObject({ category, platformFault: { kind } })
})

it.each([
  ['a test that times out', 'FAILED tests/test_a.py::test_a - OSError: connection timed out'],
  ["the job's own service", 'error: read ECONNRESET from 127.0.0.1:5432'],
  ['a retry that worked', 'npm warn fetch ETIMEDOUT, retrying\nerror: the price list is stale'],
  ['trouble long before the end', `connection reset by peer\n${'working\n'.repeat(50)}error: the price list is stale`],
  ["a program that uses the runner's words", 'TaskCanceledException: The operation was canceled.'],
  ['a script that only exits', ''],
])('does not blame the platform for %s', (_, text) => {
  expect(diagnoseText(text, { script: 'exit 1', jobName: 'build' }).platformFault).toBeUndefined()
})

it('keeps the failed tests of a step that then ran out of time, and shows both', () => {
  const diagnosis = diagnoseText(`${fixture('recorded/jest.txt')}${TIME_LIMIT}`)
  expect(diagnosis).toMatchObject({ category: 'timeout' })
  expect(diagnosis.failures[0]?.kind).toBe('test')
  expect(diagnosis.platformFault).toBeUndefined()
  expect(diagnosis.excerpt).toEqual(
    expect.arrayContaining(['  ● cart › adds prices', TIME_LIMIT.replace('##[error]', '')]),
  )
})

it('blames no line for a download that a compiler reports', () => {
  const diagnosis = diagnoseText(
    'main.go:4:2: example.com/x@v1: Get "https://proxy.example/x.zip": connection reset by peer',
  )
  expect(diagnosis.platformFault?.kind).toBe('network')
  expect(diagnosis.failures[0]?.path).toBeUndefined()
})
