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
      failures: [a, b].map((test) => ({ tool: a, test, message: c, path: b, line: 1 })),
      signature: a,
      reason: c,
      cause: { kind: 'this-change', explanation: a, commit: b, subject: c, files: [a, b] },
      nextSteps: [{ text: b, paste: { language: 'sh', code: c } }, { text: a }],
      replays: [{ purpose: c, commit: a, outcome: 'failed', seconds: 1 }],
      blockers: [{ code: a, message: b, setting: c }],
      risks: [{ kind: 'elevation', message: a, code: b, path: c, line: 1, needsConfirmation: true }],
      details: someReplayDetails({
        environment: [{ subject: a, original: b, replay: c }],
        receipt: [{ check: b, observed: a }],
        notes: [a, b, c],
      }),
    }),
  )

/** A sanitized report with hostile text in every kind of place. */
export const hostileReport = fc
  .tuple(fc.array(hostileJob, { minLength: 1, maxLength: 2 }), hostileText)
  .map(([jobs, warning]) => createSanitizer().data(aReport({ jobs, warnings: [warning] })))
