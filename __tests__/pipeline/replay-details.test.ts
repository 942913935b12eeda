import { expect, test } from '@jest/globals'
import { originalFailuresOf } from '../../src/experiments/original-failures.js'
import { replayDetails } from '../../src/pipeline/conclude/replay-details.js'
import { diagnoseText } from '../diagnose/support.js'

const goTests = (messages: Record<string, string>) =>
  diagnoseText(
    Object.entries(messages)
      .map(([name, message]) => `--- FAIL: ${name} (0.00s)\n    cart_test.go:9: ${message}\n`)
      .join('') + 'FAIL\nFAIL\texample.com/shop\t0.003s',
  )

const ORIGINAL = { TestTotal: 'got 7, want 12', TestReceipt: 'the receipt is empty' }

test.each([
  ["one of the job's own tests fails with another message", { TestReceipt: 'the printer is offline' }, undefined],
  ['a test fails that passed in the job', { TestTax: 'the receipt is empty' }, ['TestTax']],
])("a replay's extra failures, when %s", (_, changes, expected) => {
  const replay = {
    diagnoses: [goTests({ ...ORIGINAL, ...changes })],
    steps: [],
    notes: [],
    machine: { toolVersions: {} },
  }
  const { extraFailures } = replayDetails(
    { replay, observation: { outcomes: ['same'] } } as never,
    originalFailuresOf([goTests(ORIGINAL)]),
    undefined,
    { plan: { notes: [] }, source: { tested: { sha: 'a' } } } as never,
  )
  expect(extraFailures?.map((failure) => failure.test)).toEqual(expected)
})
