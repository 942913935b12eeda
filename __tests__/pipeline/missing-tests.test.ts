import { expect, test } from '@jest/globals'
import type { OriginalFailure } from '../../src/experiments/original-failures.js'
import type { FailureOutcome } from '../../src/model/diagnosis.js'
import { markMissingTests } from '../../src/pipeline/investigate/missing-tests.js'
import { Scene } from '../source/helpers.js'

const scene = new Scene()

test.each<[string, FailureOutcome, FailureOutcome]>([
  ['test_cart.py::test_discount[3]', 'passed', 'absent'],
  ['test_cart.py::test_discount[3]', 'same', 'same'],
  ['test_cart.py::test_total', 'passed', 'passed'],
  ['test_cart.py::test_generated_7', 'passed', 'passed'],
])('%s, which seemed to have %s on an older commit, is %s there', async (name, seemed, outcome) => {
  const other = await scene.fetch(scene.origin.commit({ 'test_cart.py': 'def test_total(): pass\n' }))
  const tested = await scene.fetch(scene.origin.commit({ 'test_new.py': 'def test_discount(n): pass\n' }))
  const failures = [{ ordinal: 0, known: { failure: { test: name } } }] as unknown as OriginalFailure[]
  expect(await markMissingTests([seemed], { failures, tested, other }, scene.sources)).toEqual([outcome])
})
