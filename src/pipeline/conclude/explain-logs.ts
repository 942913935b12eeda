import { diagnoseLog } from '../../diagnose/from-log.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { JobReport, Report } from '../../model/report.js'
import type { Safe, Sanitizer } from '../../model/safe.js'
import { concludeFromLog } from './not-replayed.js'

/** Diagnoses logs that come with no run: a file, an archive or standard input. */
export function explainLogs(
  logs: readonly { name?: string; log: JobLog }[],
  fallbackName: string,
  sanitizer: Sanitizer,
): Safe<Report> {
  const jobs = logs.flatMap(({ name, log }): JobReport[] => {
    const found = diagnoseLog(log, { redactLines: (lines) => sanitizer.redactLines(lines) })
    if (!found) return []
    const { category, excerpt, failures, failureCount, signature, platformFault } = found.diagnosis
    return [
      {
        name: log.facts.jobName ?? name ?? fallbackName,
        commit: log.facts.checkouts[0]?.sha,
        failedStep: { header: found.step?.header ?? '', exitCode: found.step?.exitCode },
        category,
        excerpt,
        failures: failures.map(publicFailure),
        failureCount,
        signature,
        platformFault,
        ...concludeFromLog(platformFault),
        nextSteps: platformFault ? [{ text: platformFault.advice }] : [],
        risks: [],
      },
    ]
  })
  const report: Report = { schemaVersion: 1, jobs, warnings: jobs.length > 0 ? [] : ['The log shows no failure.'] }
  return sanitizer.data(report)
}
