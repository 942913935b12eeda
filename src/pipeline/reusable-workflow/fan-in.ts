import { optional, RefailError } from '../../model/errors.js'
import { reportSchema, type JobReport, type Report } from '../../model/report.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Safe } from '../../model/safe.js'
import { nextSteps } from '../conclude/next-steps.js'
import { runFacts, sharing } from '../conclude/report.js'
import type { Context } from '../context.js'
import { REPORT_FILE } from '../publish/report-files.js'
import { isAboutPullRequest } from '../triage/commits.js'
import { assignedJobs } from './fan-out.js'
import { digestOf, replayArtifact, triageArtifact, type Handoff } from './handoff.js'

/** Far above what one job's report needs. */
const MAX_REPLAY_REPORT_BYTES = 4 * 2 ** 20

/**
 * Merges the reports that the triage and replay jobs left in `hostRun`. Strangers' code ran beside them, so a report
 * is only data: it is checked, sanitized again, and has no say in which run, commit or pull request it is about.
 */
export async function fanIn(
  { run, hostRun, handoff }: { run: Run; hostRun: Run; handoff: Handoff },
  { runs, sanitizer, ui }: Context,
): Promise<{ report: Safe<Report>; pullRequest?: PullRequest }> {
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(message)
  // Each attempt of a run has its own artifact of a name.
  const newestFirst = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id)
  const read = async (name: string, isSound: (bytes: Uint8Array) => boolean): Promise<Report | undefined> => {
    const artifact = newestFirst.find((candidate) => candidate.name === name)
    if (!artifact) return undefined
    const bytes = (await runs.artifactFiles(hostRun, artifact)).get(REPORT_FILE)
    const report = bytes && isSound(bytes) ? parseReport(bytes) : undefined
    if (report) return report
    throw new RefailError('setup', `The artifact ${name} is not what refail wrote. Another job may have replaced it.`)
  }

  const triaged = await read(triageArtifact(handoff), (bytes) => digestOf(bytes) === handoff.digest)
  if (!triaged) throw new RefailError('setup', "The triage job's artifact is gone. Run the triage job again.")

  let { jobs } = triaged
  for (const assigned of assignedJobs(triaged)) {
    const replayed = await optional(read(replayArtifact(handoff, assigned.id), isSmallEnough), warn)
    const replay = replayed?.jobs.find(({ id }) => id === assigned.id)
    if (!replay) continue
    const lead = admitted(replay, assigned, run)
    jobs = withLead(jobs, { ...lead, nextSteps: nextSteps(lead, ui.settingStyle) })
  }

  const pullRequest = isAboutPullRequest(run)
    ? await optional(runs.pullRequest(run, triaged.run?.pullRequest), warn)
    : undefined
  const report = { ...triaged, run: runFacts(run, pullRequest), jobs, warnings: [...triaged.warnings, ...warnings] }
  return { report: sanitizer.data(report), pullRequest }
}

/** A replay says how it went. What failed and where stays as triage read it, unless there was no log to read. */
function admitted(replay: JobReport, assigned: JobReport, run: Run): JobReport {
  const { name, url, commit, signature, platformFault, risks } = assigned
  const { failedStep, category, excerpt, failures } = signature === '' ? replay : assigned
  const job = { name, url, commit, signature, platformFault, risks }
  const failure = { failedStep, category, excerpt, failures }
  const linksToRun = replay.lastGreen?.url.replace(/\/\d{1,20}$/, `/${run.id}`) === run.url
  return { ...replay, ...job, ...failure, replayedAs: undefined, lastGreen: linksToRun ? replay.lastGreen : undefined }
}

/** A replay speaks for the jobs that triage grouped with it, and for no others. */
function withLead(jobs: readonly JobReport[], lead: JobReport): JobReport[] {
  return jobs.map((job) => {
    if (job.id === lead.id) return lead
    return lead.signature !== '' && job.signature === lead.signature ? sharing(lead, job) : job
  })
}

function isSmallEnough({ length }: Uint8Array): boolean {
  return length <= MAX_REPLAY_REPORT_BYTES
}

function parseReport(bytes: Uint8Array): Report | undefined {
  try {
    return reportSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}
