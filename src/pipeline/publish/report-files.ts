import type { Report } from '../../model/report.js'
import type { Safe, SafeText } from '../../model/safe.js'
import { inspectionFiles, renderJson } from '../../report/artifact.js'
import { renderSummary } from '../../report/summary.js'

export const REPORT_FILE = 'report.json'

/** GitHub discards a job summary that is larger than this. */
const MAX_SUMMARY_BYTES = 1_000_000

export function fullSummary(report: Safe<Report>, serverUrl: string, annotationsLeftOut?: number): SafeText {
  return renderSummary(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut })
}

/** The files of the report's folder and of the artifact. */
export function reportFiles(report: Safe<Report>, serverUrl: string): Map<string, SafeText> {
  return new Map([
    [REPORT_FILE, renderJson(report)],
    ['summary.md', fullSummary(report, serverUrl)],
    ...inspectionFiles(report),
  ])
}
