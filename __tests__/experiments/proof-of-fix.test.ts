import { expect, test } from '@jest/globals'
import { diagnose } from '../../src/diagnose/diagnose.js'
import { doubtAboutFix } from '../../src/experiments/proof-of-fix.js'

function doubt(inCi: string[], afterwards: string[]) {
  const step = { header: 'Run ./check.sh', script: './check.sh', files: [], workspace: '/shop' }
  const diagnosis = diagnose({ ...step, output: afterwards, passed: true })
  const original = diagnose({ ...step, output: inCi, exitCode: 1 })
  return doubtAboutFix(original, { diagnosis, wasEmptied: false, wasDeleted: () => false })
}

test.each([
  ['Looking for missing licence headers...', 'src/a.c', 'All good'],
  ['curl: (7) Failed to connect to localhost port 8080', 'GET /health returned 500', 'GET /health returned 200'],
  ['fatal: No names found, cannot describe anything.', 'bundle is 312 kB, limit 300 kB', 'bundle is 290 kB'],
])('a fix is not doubted for printing "%s" again', (noise, reason, result) => {
  expect(doubt([noise, reason], [noise, result])).toBeUndefined()
})

test('a step that prints its error again is doubted, however much follows it', () => {
  const report = [
    'error: /shop/dist/app.js is over the limit',
    ...['a', 'b', 'c', 'd'].map((name) => `largest: ${name}.js`),
  ]
  const later = Array.from({ length: 20 }, (_, index) => `packed file ${index}`)
  expect(doubt(report, [...report, ...later])).toBe('It still prints the errors that it printed in CI.')
})

test('output without an error is no reason for doubt', () => {
  expect(doubt(['Weighing the bundle'], ['Weighing the bundle'])).toBeUndefined()
})
