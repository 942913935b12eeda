import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { hostJobOf } from '../../src/action/inputs.js'
import { requestOf } from '../../src/action/target.js'
import { parseSettings } from '../../src/settings/settings.js'

const folder = mkdtempSync(join(tmpdir(), 'refail-event-'))
afterAll(() => rmSync(folder, { recursive: true }))

const OWN_RUN = 7
const TRIGGER = { workflow_run: { id: 5, run_attempt: 2, path: '.github/workflows/ci.yml' } }

function request(event: string, payload: unknown, inputs: Record<string, string> = {}) {
  const env = {
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: String(OWN_RUN),
  }
  writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(payload))
  const input = (name: string) => inputs[name] ?? ''
  const { address, job } = requestOf(parseSettings(input), hostJobOf(input, env), env, 'https://github.example')
  return address.kind === 'run' && { run: address.reference.runId, attempt: address.reference.attempt, job }
}

test.each([
  ['a push', 'push', {}, {}, { run: OWN_RUN }],
  ['workflow_run', 'workflow_run', TRIGGER, {}, { run: 5, attempt: 2 }],
  ['workflow_run with run-id', 'workflow_run', TRIGGER, { 'run-id': '9' }, { run: 9 }],
  ['a failed step after workflow_run', 'workflow_run', TRIGGER, { 'job-status': 'failure' }, { run: OWN_RUN }],
  ['a dispatch', 'workflow_dispatch', { inputs: { 'run-id': 5, job: 'a', attempt: '' } }, {}, { run: 5, job: 'a' }],
  [
    'a dispatch with job',
    'workflow_dispatch',
    { inputs: { 'run-id': '5', job: 'a' } },
    { job: 'b' },
    { run: 5, job: 'b' },
  ],
  [
    'a dispatch for other ends',
    'workflow_dispatch',
    { inputs: { job: 'deploy', attempt: true } },
    {},
    { run: OWN_RUN },
  ],
  ['a dispatch with no inputs', 'workflow_dispatch', { inputs: null }, {}, { run: OWN_RUN }],
])('the run for %s', (_, event, payload, inputs, expected) => {
  expect(request(event, payload, inputs)).toEqual(expected)
})

test('a wrong attempt in a dispatch is named', () => {
  const inputs = { 'run-id': '5', attempt: 'last' }
  expect(() => request('workflow_dispatch', { inputs })).toThrow('attempt: "last" is not a whole number')
})

test('an event that cannot be read leads to run-id', () => {
  expect(() => request('workflow_run', 'no event')).toThrow('Set run-id')
})
