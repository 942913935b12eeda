import { expect, it } from '@jest/globals'
import type { DiagnosisInput } from '../../src/diagnose/diagnose.js'
import { diagnoseText, fixture } from './support.js'

const CANCELLED = '##[error]The operation was canceled.'
const TIME_LIMIT = "##[error]The action 'Test' has timed out after 5 minutes."

it.each<[string, string, string, Partial<DiagnosisInput>?]>([
  ['lost-runner', 'infra', '', { jobMessages: ['The hosted runner lost communication with the server.'] }],
  ['not-started', 'infra', '', { jobMessages: ['The job was not started because of a spending limit.'] }],
  ['disk-full', 'infra', '', { jobMessages: ['System.IO.IOException: No space left on device'] }],
  ['timeout', 'timeout', `waiting\n${TIME_LIMIT}`],
  ['timeout', 'timeout', CANCELLED, { jobMessages: ['The job has exceeded the maximum execution time of 5m0s'] }],
  ['timeout', 'timeout', CANCELLED, { jobConclusion: 'timed_out' }],
  ['cancelled', 'infra', `connection reset by peer\n${CANCELLED}`],
  ['permission', 'config', '##[error]Resource not accessible by integration'],
  ['missing-secret', 'config', '##[error]Input required and not supplied: token'],
  ['gate', 'other', '', { script: 'test "failure" = "success"' }],
  ['gate', 'other', '', { script: 'exit 1', jobName: 'CI status' }],
])('knows %s (%s) from %j', (kind, category, text, input = {}) => {
  const diagnosis = diagnoseText(text, input)
  expect(diagnosis).toMatchObject({ category, platformFault: { kind } })
  expect(diagnosis.platformFault?.suspected).toBeUndefined()
})

it.each<[string, string, Partial<DiagnosisInput>?]>([
  ['network', 'npm error code ECONNRESET\nnpm error network aborted'],
  ['network', 'curl: (6) Could not resolve host: files.example'],
  ['server-error', 'curl: (22) The requested URL returned error: 500'],
  ['server-error', '##[error]AxiosError: Request failed with status code 500'],
  ['server-error', 'expected 200, got status code 500'],
  ['rate-limit', 'toomanyrequests: You have reached your pull rate limit'],
  ['disk-full', 'write error: No space left on device\nconnection reset by peer'],
  ['missing-secret', 'HTTP 401: Bad credentials'],
  ['out-of-memory', 'Killed', { exitCode: 137 }],
  ['terminated', 'building', { exitCode: 143 }],
  ['gate', 'One or more required jobs failed'],
])('only suspects %s from %j', (kind, text, input = {}) => {
  expect(diagnoseText(text, input).platformFault).toMatchObject({ kind, suspected: true })
})

it.each([
  ['a test that times out', 'FAILED tests/test_a.py::test_a - OSError: connection timed out'],
  ["the job's own service", 'error: read ECONNRESET from 127.0.0.1:5432'],
  ['a retry that worked', 'npm warn fetch ETIMEDOUT, retrying\nerror: the price list is stale'],
  ['trouble long before the end', `connection reset by peer\n${'working\n'.repeat(50)}error: the price list is stale`],
  ["a program that uses the runner's words", 'TaskCanceledException: The operation was canceled.'],
  ["a script that relays a program's words", '##[error]Import failed: The operation was canceled.'],
  ['jobs of another kind', 'one or more cron jobs failed validation'],
  ['a lint error beside a 500', 'a.py:1:1: F401 unused import\ncurl: (22) The requested URL returned error: 500'],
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
