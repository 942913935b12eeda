import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { notReplayed } from './conclude/not-replayed.js'
import { buildReport } from './conclude/report.js'
import type { Context } from './context.js'
import { replayCases } from './investigate/investigate.js'
import type { Triage } from './triage/triage.js'

/** Replays what triage found, and reports on it. The report is sanitized last, as a replay can name new secrets. */
export async function investigate(triage: Triage, context: Context): Promise<Safe<Report>> {
  const conclusions = await replayCases(triage, context)
  return context.sanitizer.data(buildReport(triage, conclusions, context))
}

/** Reports on what triage found, from the logs alone. */
export function explain(triage: Triage, context: Context): Safe<Report> {
  const conclusions = new Map(
    triage.failures.map((failure) => [failure, notReplayed(failure.lead.diagnosis.platformFault)]),
  )
  return context.sanitizer.data(buildReport(triage, conclusions, context))
}
