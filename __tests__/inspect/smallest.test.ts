import { expect, test } from '@jest/globals'
import { findSmallest } from '../../src/inspect/smallest.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

test.each([
  [2, ['make check']],
  [120, []],
])('a step of %i seconds that names no test is run again as %j', async (seconds, expected) => {
  const ran = []
  const verifier = { command: async (code) => void ran.push(code) }
  const reproduced = { step: { script: 'make check', shell: ['bash', '-e'], seconds }, diagnosis: { failures: [] } }
  await findSmallest(reproduced as never, verifier as never, { sanitizer: createSanitizer([]) } as never)
  expect(ran).toEqual(expected)
})
