import { sha256Of, type Verified } from '../../src/model/inspection.js'
import type { Cause, JobReport, ReplaySummary, Report, ReportedFailure } from '../../src/model/report.js'
import { nextSteps } from '../../src/pipeline/conclude/next-steps.js'
import { aJobReport, aReport, HEAD_SHA, MERGE_SHA, someReplayDetails } from '../support/reports.js'

export const BASE_SHA = '1c0ffee7b5d4a6f8c0e2d4b6a8f1c3e5d7b9a012'

const NEW: Cause = { kind: 'this-change', explanation: 'It passes on the base (1c0ffee), and fails with this change.' }
const OLD: Cause = { kind: 'already-broken', explanation: 'It fails the same way on the base (1c0ffee).' }
const FLAKY: Cause = { kind: 'flaky', explanation: 'It both failed this way and passed on this commit.' }
const UNKNOWN: Cause = { kind: 'unknown', explanation: 'This failure did not come back in the replay.' }
const SUSPECTED = {
  kind: 'network',
  explanation: 'A server answered 500.',
  advice: 'Wait, and retry.',
  suspected: true,
}

const [FIRST] = aJobReport().failures as [ReportedFailure]
const RATE = {
  path: 'src/cart.js',
  line: 6,
  endLine: 6,
  diff: '@@ -6,1 +6,1 @@\n-  const rate = percent / 100\n+  const rate = percent / 50',
}

export function aFailure(test: string, line: number, overrides: Partial<ReportedFailure> = {}): ReportedFailure {
  return { tool: 'jest', test, message: `${test} went wrong.`, path: 'test/cart.test.js', line, ...overrides }
}

/** A job whose first failure has `cause`, with the advice that the pipeline would give. */
export function aJobWith(cause: Cause, overrides: Partial<JobReport> = {}, others: ReportedFailure[] = []): JobReport {
  const job = aJobReport({ cause, failures: [{ ...FIRST, cause }, ...others], ...overrides })
  return { ...job, nextSteps: nextSteps(job, 'inputs') }
}

export function verified(code: string): Verified {
  const replay = { commit: MERGE_SHA, outcome: 'failed', seconds: 1 } as const
  return { code: code as Verified['code'], sha256: sha256Of(code), replay }
}

function trials(purpose: string, amount: number, commit?: string): ReplaySummary[] {
  return Array.from({ length: amount }, (_, index) => ({
    purpose,
    commit: commit ?? `${index + 10}`.repeat(20),
    scope: 'test',
    outcome: index % 3 === 0 ? 'passed' : 'same-failure',
    seconds: 0.5,
  }))
}

const reportOf = (...jobs: JobReport[]): Report => aReport({ jobs })
const logOnly = { verdict: 'not-replayed', reason: 'Only the log was read.', replays: [] } as const

const guiltyLine = aJobWith(
  { ...NEW, commit: HEAD_SHA, subject: 'Show the discount on each item', files: ['src/cart.js'], hunks: [RATE] },
  {
    replays: [
      ...aJobReport().replays,
      ...trials('base', 1, BASE_SHA),
      ...trials('revert', 26, MERGE_SHA),
      ...trials('bisect', 6),
    ],
    lastGreen: { url: '', commit: BASE_SHA, changes: [], changesLeftOut: 0 },
    details: someReplayDetails({ environment: [{ subject: 'Node.js', original: '20', replay: '20' }] }),
    inspection: {
      notes: [],
      smallest: { scope: 'test', passesAlone: false, command: verified("npx jest -t 'applies the discount once'") },
      values: {
        error: 'Error',
        expression: 'expect(total)',
        finding: 'It got `81` where it expected `90`.',
        frames: [],
        values: [],
      },
    },
  },
)

/** One report for each kind of answer. */
export const SAMPLES = {
  guiltyLine: reportOf(guiltyLine),
  guiltyLines: reportOf(
    aJobWith({
      ...NEW,
      doubt: 'It failed twice and passed once, which is too few to rule out a flaky test.',
      hunks: [
        RATE,
        {
          ...RATE,
          line: 7,
          endLine: 8,
          diff: '@@ -7,1 +7,2 @@\n-  return off(rate)\n+  const cut = off(rate)\n+  return cut',
        },
        { path: 'src/tax.js', line: 2, endLine: 2, diff: '@@ -2,1 +1,0 @@\n-  if (!rate) return 0' },
      ],
    }),
  ),
  lockFile: reportOf(
    aJobWith({
      ...NEW,
      hunks: [
        { path: 'package-lock.json', line: 40, endLine: 42, diff: '@@ -40,1 +40,1 @@\n-"sha512-a"\n+"sha512-b"' },
      ],
      packages: [{ subject: 'dinero', before: '1.9.1', after: '2.0.0' }],
    }),
  ),
  range: reportOf(
    aJobWith({ ...NEW, range: { good: BASE_SHA, bad: HEAD_SHA }, doubt: 'One of 3 commits brought the failure.' }),
  ),
  mixed: reportOf(
    aJobWith(guiltyLine.cause, {}, [
      aFailure('cart › applies it to each item', 14, { cause: NEW }),
      aFailure('cart › is saved', 30, { cause: UNKNOWN }),
      aFailure('cart › is empty', 40, { cause: OLD }),
      { tool: 'eslint', message: "'x' is never used.", path: 'src/a.js', line: 1, step: 'Lint', cause: OLD },
      aFailure('cart › expires', 50, { cause: FLAKY, seenElsewhere: { runs: 3, of: 5 } }),
    ]),
  ),
  many: reportOf(
    aJobWith(
      NEW,
      { failureCount: 500 },
      Array.from({ length: 199 }, (_, index) => aFailure(`case ${index}`, 20, { cause: NEW })),
    ),
  ),
  alreadyBroken: reportOf(aJobWith(OLD, {}, [aFailure('cart › expires', 50, { cause: FLAKY })])),
  flaky: reportOf(
    aJobWith(FLAKY, {
      verdict: 'flaky',
      reason: 'It failed in 2 of 3 replays.',
      failures: [{ ...FIRST, cause: FLAKY, seenElsewhere: { runs: 3, of: 5 } }],
      replays: trials('repeat', 3, MERGE_SHA),
      repeats: { failed: 2, total: 3, low: 0.21, high: 0.94, tests: [] },
    }),
  ),
  drift: reportOf(aJobWith({ kind: 'drift', packages: [{ subject: 'dinero', before: '1.9.1', after: '1.9.2' }] })),
  unknown: reportOf(
    aJobWith(
      {
        kind: 'unknown',
        explanation: 'It could not be compared with the base (1c0ffee): it fails there in another way.',
      },
      { details: someReplayDetails({ extraFailures: [aFailure('cart › is uploaded', 60)] }) },
    ),
  ),
  suspectedFault: reportOf(aJobWith({ kind: 'unknown' }, { ...logOnly, category: 'infra', platformFault: SUSPECTED })),
  refutedFault: reportOf(aJobWith({ kind: 'this-change' }, { category: 'infra', platformFault: SUSPECTED })),
  inProgress: {
    ...reportOf(aJobWith({ kind: 'unknown', explanation: 'The job was not replayed.' }, logOnly)),
    status: 'in-progress',
  },
  interrupted: {
    ...reportOf(aJobWith({ kind: 'unknown', explanation: 'It has not been compared with the base (1c0ffee).' })),
    status: 'interrupted',
  },
  twoJobs: reportOf(
    aJobWith(OLD, { name: 'lint', signature: 'lint', failures: [aFailure('cart › is empty', 40, { cause: OLD })] }),
    guiltyLine,
  ),
} satisfies Record<string, Report>
