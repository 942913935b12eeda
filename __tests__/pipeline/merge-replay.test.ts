import { expect, test } from '@jest/globals'
import type { Cause, JobReport } from '../../src/model/report.js'
import type { Run } from '../../src/model/run.js'
import { mergeReplay } from '../../src/pipeline/reusable-workflow/merge-replay.js'
import { aJobReport } from '../support/reports.js'

const RUN = { id: 42, url: 'https://github.com/acme/shop/actions/runs/42' } as Run
const GUILTY: Cause = { kind: 'this-change', hunks: [{ path: 'cart.js', line: 3, endLine: 4, diff: '-a\n+b\n' }] }

const merge = (replay: Partial<JobReport>, assigned: Partial<JobReport>) =>
  mergeReplay(aJobReport(replay), aJobReport(assigned), RUN)
const failureOf = (test: string, message = 'No.') => ({ tool: 'jest', test, message, path: 'a.test.js', line: 1 })

test("each failure gets its cause and its place in the order from the replay, and keeps the log's text", () => {
  const old = { ...failureOf('old'), cause: { kind: 'already-broken' }, seenElsewhere: { runs: 2, of: 3 } } as const
  const replayed = [{ ...failureOf('new', '***'), cause: GUILTY }, { ...failureOf('invented'), cause: GUILTY }, old]
  const logged = [failureOf('dropped'), failureOf('old'), failureOf('new')]
  const { cause, failures } = merge({ cause: GUILTY, failures: replayed }, { failures: logged })
  expect([cause, failures]).toEqual([GUILTY, [{ ...failureOf('new'), cause: GUILTY }, old, failureOf('dropped')]])
})

test('failures on one line are told apart by their messages', () => {
  const [first, second] = [failureOf('lint', 'Unused.'), failureOf('lint', 'Undefined.')]
  const replayed = [{ ...second, cause: GUILTY }, first]
  expect(merge({ failures: replayed }, { failures: [first, second] }).failures).toEqual(replayed)
})

test.each([
  [true, { category: 'other', platformFault: undefined }],
  [undefined, { category: 'network', platformFault: { kind: 'network' } }],
])('a replay clears the platform only of a fault that was suspected: %s', (suspected, expected) => {
  const platformFault = { kind: 'network', explanation: 'A server answered 500.', advice: 'Try again.', suspected }
  expect(merge({ category: 'other' }, { category: 'network', platformFault })).toMatchObject(expected)
})

test('a replay may give a place to a failure that the log gave none, and to no other', () => {
  const completed = { ...failureOf('hangs'), completedFrom: 'replay', cause: GUILTY } as const
  const failuresWith = (logged) => merge({ failures: [completed] }, { failures: [logged] }).failures
  expect(failuresWith({ tool: 'output', message: 'The action has timed out.' })).toEqual([completed])
  expect(failuresWith(failureOf('placed'))).toEqual([failureOf('placed')])
})
