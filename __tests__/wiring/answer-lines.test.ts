import { expect, test } from '@jest/globals'
import type { JobReport } from '../../src/model/report.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { answerPrinter } from '../../src/wiring/answer-lines.js'
import { aJobReport, aReport, HEAD_SHA } from '../support/reports.js'

/** What is printed for each of the reports, in turn. */
function printed(...reports: Partial<JobReport>[][]): string[] {
  const texts: string[] = []
  const print = answerPrinter((text) => texts.push(text), false)
  for (const jobs of reports) print(createSanitizer([]).data(aReport({ jobs: jobs.map(aJobReport) })))
  return texts
}

test('each report prints only what it adds, and says what is not confirmed', () => {
  const hunks = [
    { path: 'src/cart.js', line: 3, endLine: 3 },
    { path: 'src/cart.js', line: 4, endLine: 5 },
  ]
  expect(
    printed(
      [{ verdict: 'not-replayed' }],
      [{}],
      [{ reason: 'It failed twice.' }],
      [{ cause: { kind: 'this-change', doubt: 'It passed only once.' } }],
      [{ cause: { kind: 'this-change', commit: HEAD_SHA, subject: 'Stack discounts', hunks } }],
    ),
  ).toEqual([
    expect.stringMatching(/^✗ Test failed: cart › applies .* \(test\/cart\.test\.js:14, job test \(20\)\)\n.*│ expect/),
    '→ Reproduced.\n',
    '→ Caused by this change.\n→ Not confirmed yet. It passed only once.\n',
    '→ Commit: 3f2a9c1 Stack discounts\n→ Guilty lines: src/cart.js:3-5\n',
  ])
})

test('with several failures, an answer names its job', () => {
  const lint = { id: 2, name: 'lint', signature: 'other' }
  const waiting = { verdict: 'not-replayed' } as const
  expect(printed([waiting, { ...lint, ...waiting }], [waiting, lint])[1]).toBe('→ lint: Reproduced.\n')
})
