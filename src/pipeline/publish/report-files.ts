import type { Report } from '../../model/report.js'
import type { Safe, SafeText } from '../../model/safe.js'
import { inspectionFiles, renderJson } from '../../report/artifact.js'
import { renderSummary } from '../../report/summary.js'

export const REPORT_FILE = 'report.json'

/** GitHub drops a larger job summary whole. */
const MAX_SUMMARY_BYTES = 1_000_000

export function fullSummary(report: Safe<Report>, serverUrl: string, annotationsLeftOut?: number): SafeText {
  return renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut })
}

/** What the report's folder, and so the artifact, holds. */
export function reportFiles(report: Safe<Report>, serverUrl: string): Map<string, SafeText> {
  return new Map([
    [REPORT_FILE, renderJson(report)],
    ['summary.md', fullSummary(report, serverUrl)],
    ...inspectionFiles(report),
  ])
}
