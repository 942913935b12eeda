import { expect, test } from '@jest/globals'
import { initialEvidence } from '../../src/experiments/inputs.js'
import { originalFailuresOf } from '../../src/experiments/original-failures.js'
import { diagnoseText, fixture } from '../diagnose/support.js'

test.each([
  ['npm-stale-lock', true],
  ['pnpm-stale-lock', true],
  ['clippy', true],
  ['npm', false],
  ['pytest', false],
])('the failure in %s is taken to be the same in every run: %s', (name, isDeterministic) => {
  const failures = originalFailuresOf([diagnoseText(fixture(`recorded/${name}.txt`))])
  const facts = { commits: { tested: 'a' }, failures, sharedInputs: [], logs: [] }
  expect(initialEvidence(facts, { experiments: [] }).failures[0]).toMatchObject({ isDeterministic })
})
