import { optional, RefailError } from '../model/errors.js'
import { reportSchema, type JobReport, type Report } from '../model/report.js'
import type { PullRequest, Run } from '../model/run.js'
import type { Safe } from '../model/safe.js'
import { isAboutPullRequest } from './commits.js'
import type { Context } from './context.js'
import { REPORT_FILE } from './report-files.js'
import { runFacts, sharing } from './report.js'

const MAX_REPORT_BYTES = 32 * 2 ** 20

export function artifactName({ id, attempt }: Run, part?: 'triage' | { jobId: number }): string {
  const suffix = typeof part === 'object' ? `job-${part.jobId}` : part
  return ['refail', id, attempt, suffix].filter(Boolean).join('-')
}

/**
 * Merges the reports that the triage and replay jobs left in `hostRun`. Those jobs ran beside strangers' code, so a
 * report is only data: it is checked, sanitized again, and has no say in which run, commit or pull request it is about.
 */
export async function fanIn(
  run: Run,
  hostRun: Run,
  context: Context,
): Promise<{ report: Safe<Report>; pullRequest?: PullRequest }> {
  const { runs, sanitizer } = context
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(message)
  const artifacts = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id)
  const read = async (name: string): Promise<Report | undefined> => {
    const artifact = artifacts.find((candidate) => candidate.name === name)
    return artifact && parseReport(name, (await runs.artifactFiles(hostRun, artifact)).get(REPORT_FILE))
  }

  const triaged = await read(artifactName(run, 'triage'))
  if (!triaged)
    throw new RefailError(
      'setup',
      `The triage job left no report on attempt ${run.attempt} of run ${run.id}. Run it again.`,
    )
  let { jobs } = triaged
  for (const { id: jobId } of triaged.jobs) {
    const replayed = jobId === undefined ? undefined : await optional(read(artifactName(run, { jobId })), warn)
    const replay = replayed?.jobs.find(({ id }) => id === jobId)
    if (replay) jobs = withReplay(jobs, replay)
  }

  const pullRequest = isAboutPullRequest(run)
    ? await optional(runs.pullRequest(run, triaged.run?.pullRequest), warn)
    : undefined
  const report: Report = {
    schemaVersion: 1,
    run: runFacts(run, pullRequest),
    jobs,
    warnings: [...triaged.warnings, ...warnings],
  }
  return { report: sanitizer.data(report), pullRequest }
}

/** A replay speaks for the jobs that triage grouped with it, and for no others. */
function withReplay(jobs: readonly JobReport[], replay: JobReport): JobReport[] {
  const assigned = jobs.find(({ id }) => id === replay.id)
  if (!assigned) return [...jobs]
  const { name, url, signature } = assigned
  const lead = { ...replay, name, url, signature }
  return jobs.map((job) =>
    job === assigned ? lead : signature !== '' && job.signature === signature ? sharing(lead, job) : job,
  )
}

function parseReport(artifact: string, bytes: Uint8Array | undefined): Report {
  try {
    if (bytes && bytes.length <= MAX_REPORT_BYTES)
      return reportSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    // What is wrong with it would quote it, and it is not to be trusted.
  }
  throw new RefailError('setup', `The artifact ${artifact} holds no valid report.`)
}
