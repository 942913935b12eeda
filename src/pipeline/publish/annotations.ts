import type { Annotation, CheckAnnotations } from '../../model/publishing.js'
import type { Cause, Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import { rankAnnotations } from '../../report/annotations.js'
import { guiltyRanges } from '../../report/guilty-lines.js'
import { groupJobs } from '../../report/job-groups.js'
import type { Settings } from '../../settings/settings.js'

/** Guilty lines are seldom more than a few hunks. */
const ROOM_FOR_GUILTY_LINES = 5

/** The annotations that a check should have for `report`, which may be followed by later reports. */
export function checkAnnotations(
  report: Safe<Report>,
  { 'max-annotations': max, experiments }: Pick<Settings, 'max-annotations' | 'experiments'>,
): CheckAnnotations & { readonly leftOut: number } {
  const { annotations, leftOut } = rankAnnotations(report, max)
  const isEarly = report.status === 'in-progress'
  const causes = groupJobs(report.jobs).map(({ lead }) => lead.cause)
  const onLinesOf = (chosen: readonly Cause[]): Safe<Annotation>[] => {
    const ranges = chosen.flatMap(guiltyRanges)
    return annotations.filter(({ path, line }) => ranges.some((range) => range.path === path && range.line === line))
  }
  const suspected = onLinesOf(causes)
  // An annotation cannot be taken back, so lines that are still in doubt wait for the last report.
  const guilty = isEarly ? onLinesOf(causes.filter(({ doubt }) => doubt === undefined)) : suspected
  const others = annotations.filter((annotation) => !suspected.includes(annotation))
  const reserved = isEarly && experiments.includes('lines') ? Math.min(ROOM_FOR_GUILTY_LINES, Math.ceil(max / 2)) : 0
  return { guilty, others, max, reserved, leftOut }
}
