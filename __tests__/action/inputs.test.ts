import { expect, test } from '@jest/globals'
import { hostJobOf, parseActionOptions } from '../../src/action/inputs.js'

const reader = (inputs: Record<string, string>) => (name: string) => inputs[name] ?? ''

test('with no inputs, the whole pipeline runs and uploads its report', () => {
  expect(parseActionOptions(reader({}))).toEqual({ stage: 'all', artifact: true })
})

test.each([
  [{ stage: 'bake' }, 'stage: "bake" is not all, triage, announce, replay or publish.'],
  [{ stage: 'publish' }, 'handoff: "" is not the triage stage'],
  [{ stage: 'replay', handoff: '../1' }, 'handoff: "../1" is not the triage stage'],
  [{ artifact: 'perhaps' }, 'artifact: "perhaps" is neither true nor false.'],
])('%j is refused', (inputs, message) => {
  expect(() => parseActionOptions(reader(inputs))).toThrow(message)
})

test('a runner that leaves the defaults empty or null still gives a job', () => {
  const host = hostJobOf(reader({ 'job-matrix': 'null' }), {
    GITHUB_RUN_ID: '7',
    GITHUB_JOB: 'test',
    RUNNER_NAME: 'one',
  })
  expect(host).toEqual({ runId: 7, key: 'test', runnerName: 'one' })
})
