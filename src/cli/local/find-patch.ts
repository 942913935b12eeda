import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { RefailError } from '../../model/errors.js'
import { intact } from '../../model/inspection.js'
import { reportSchema, type Report } from '../../model/report.js'
import { REPORT_FILE } from '../../pipeline/publish/report-files.js'
import { isReportArtifact } from '../../pipeline/reusable-workflow/handoff.js'
import { shownFix } from '../../report/inspection-results.js'
import type { Invocation } from '../invocation.js'
import { findLastResult } from '../last-result.js'
import { withRun } from '../with-run.js'

export interface FoundPatch {
  /** Undefined for a fix that failed or was withheld. */
  readonly patch?: string
  /** Where it is from, and what is known of it. */
  readonly description: string
  readonly isVerified: boolean
  readonly job?: string
}

const MAX_ARTIFACTS = 20
const MAX_REPORT_BYTES = 64 * 2 ** 20

/** The patches of a run's artifact. Without a run, those of this clone's last replay, or the edits of a later shell. */
export async function findPatches(run: string | undefined, invocation: Invocation): Promise<FoundPatch[]> {
  if (run !== undefined) return (await reportsOf(run, invocation)).flatMap((report) => patchesIn(report, invocation))
  const [replay, edits] = await Promise.all([findLastResult('result', invocation), findLastResult('edits', invocation)])
  const patch = edits && edits.finishedAt > (replay?.finishedAt ?? '') ? intact(edits) : undefined
  if (patch === undefined) return replay ? patchesIn(replay.report, invocation) : []
  return [
    { patch, description: 'These are your edits in the last shell. `refail rerun` can check them.', isVerified: false },
  ]
}

function patchesIn({ jobs }: Report, { settings }: Invocation): FoundPatch[] {
  return jobs.flatMap(({ id, name, inspection }) => {
    if (!inspection?.fix || ![undefined, name, String(id)].includes(settings.job)) return []
    const { text, patch } = shownFix(inspection.fix, '')
    return { patch, description: text, isVerified: true, job: name }
  })
}

async function reportsOf(run: string, invocation: Invocation): Promise<Report[]> {
  const file = join(run, REPORT_FILE)
  if (existsSync(file)) return [parseReport(await readFile(file), file)]
  return withRun(run, invocation, async ({ reference }, { runs }) => {
    const found = await runs.run(reference)
    const artifacts = (await runs.artifacts(found)).filter(({ name, expired }) => isReportArtifact(name) && !expired)
    if (artifacts.length === 0) {
      const advice = 'If refail ran in a workflow of its own, name that run.'
      throw new RefailError('input', `Run ${found.id} has no artifact that refail uploaded. ${advice}`)
    }
    const wants = (path: string, bytes: number): boolean => path === REPORT_FILE && bytes <= MAX_REPORT_BYTES
    const reports: Report[] = []
    for (const artifact of artifacts.toSorted((a, b) => b.id - a.id).slice(0, MAX_ARTIFACTS)) {
      const content = (await runs.artifactFiles(found, artifact, { wants })).get(REPORT_FILE)
      reports.push(parseReport(content, `The artifact ${artifact.name}`))
    }
    return reports
  })
}

function parseReport(content: Uint8Array | undefined, name: string): Report {
  try {
    return reportSchema.parse(JSON.parse(new TextDecoder().decode(content)))
  } catch (cause) {
    throw new RefailError('input', `${name} is not a report that refail wrote.`, { cause })
  }
}
