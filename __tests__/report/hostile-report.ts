import fc from 'fast-check'
import { verdictSchema } from '../../src/model/report.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { hostileText } from '../sanitize/hostile-text.js'
import { aJobReport, aReport, someReplayDetails } from '../support/reports.js'

const hostileJob = fc
  .tuple(hostileText, hostileText, hostileText, fc.constantFrom(...verdictSchema.options))
  .map(([a, b, c, verdict]) =>
    aJobReport({
      verdict,
      name: a,
      url: `https://github.com/acme/shop/${b}`,
      failedStep: { header: b },
      excerpt: [a, b, c],
      failures: (['this-change', 'flaky', 'flaky', 'drift'] as const).map((kind, index) => ({
        ...{ tool: a, test: [a, b][index], message: c, path: b, line: 1, step: [c, a, b][index] },
        cause: { kind, explanation: [a, b, c][index], doubt: b },
      })),
      signature: a,
      reason: c,
      cause: {
        ...{ kind: 'this-change', explanation: a, subject: c, files: [a, b], doubt: c },
        ...(a < b ? { commit: b } : { range: { good: a, bad: b } }),
        hunks: [a, b, 'yarn.lock'].slice(0, b < c ? 3 : 0).map((path) => ({ path, line: 1, endLine: 2, diff: c })),
        packages: [{ subject: a, before: b, after: c }],
      },
      nextSteps: [{ text: b, paste: { language: 'sh', code: c } }, { text: a }],
      replays: [{ purpose: c, commit: a, outcome: 'failed', seconds: 1 }],
      blockers: [{ code: a, message: b, setting: c }],
      risks: [{ kind: 'elevation', message: a, code: b, path: c, line: 1, needsConfirmation: true }],
      details: someReplayDetails({
        environment: [{ subject: a, original: b, replay: c }],
        receipt: [{ check: b, observed: a }],
        notes: [a, b, c],
        extraFailures: [{ tool: a, message: b, path: c }],
      }),
    }),
  )

/** A sanitized report with hostile text in every kind of place. */
export const hostileReport = fc
  .tuple(fc.array(hostileJob, { minLength: 1, maxLength: 2 }), hostileText)
  .map(([jobs, warning]) => createSanitizer().data(aReport({ jobs, warnings: [warning] })))
