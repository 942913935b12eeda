import { diagnoseLog } from '../../diagnose/from-log.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { JobReport, Report } from '../../model/report.js'
import type { Safe, Sanitizer } from '../../model/safe.js'
import { realFailuresIn } from '../../plan/failures/real-failures.js'
import { failuresOf, signatureOfSteps, type FailedStep } from '../triage/failed-steps.js'
import { concludeFromLog } from './not-replayed.js'

/** Diagnoses logs that come with no run: a file, an archive or standard input. */
export function explainLogs(
  logs: readonly { name?: string; log: JobLog }[],
  fallbackName: string,
  sanitizer: Sanitizer,
): Safe<Report> {
  const jobs = logs.flatMap(({ name, log }): JobReport[] => {
    const [first, ...later] = failedStepsIn(log, sanitizer)
    if (!first) return []
    const steps = [first, ...later] as const
    const { category, excerpt } = first.diagnosis
    // A failure of the code in any step is not excused by a fault of the platform in another.
    const platformFault = later.every(({ diagnosis }) => diagnosis.platformFault)
      ? first.diagnosis.platformFault
      : undefined
    const failures = failuresOf(steps).map(({ step, ...failure }) => ({
      ...publicFailure(failure),
      ...(step && { step }),
    }))
    const total = steps.reduce((sum, { diagnosis }) => sum + (diagnosis.failureCount ?? diagnosis.failures.length), 0)
    return [
      {
        name: log.facts.jobName ?? name ?? fallbackName,
        commit: log.facts.checkouts[0]?.sha,
        failedStep: { header: first.header, exitCode: first.exitCode },
        category,
        excerpt,
        failures,
        failureCount: total > failures.length ? total : undefined,
        signature: signatureOfSteps(steps),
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

function failedStepsIn(log: JobLog, sanitizer: Sanitizer): FailedStep[] {
  return realFailuresIn({ log }).flatMap(({ logged: step }) => {
    const found = step && diagnoseLog(log, { step, redactLines: (lines) => sanitizer.redactLines(lines) })
    return found ? { header: step.header, exitCode: step.exitCode, diagnosis: found.diagnosis } : []
  })
}
