import { optional, RefailError } from '../../model/errors.js'
import { reportSchema, type JobReport, type Report } from '../../model/report.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Safe } from '../../model/safe.js'
import { count } from '../../text/count.js'
import { nextSteps } from '../conclude/next-steps.js'
import { runFacts, sameFailureReport } from '../conclude/report.js'
import type { Context } from '../context.js'
import { REPORT_FILE } from '../publish/report-files.js'
import { isAboutPullRequest } from '../triage/commits.js'
import { assignedJobs } from './fan-out.js'
import { digestOf, replayArtifact, triageArtifact, type Handoff } from './handoff.js'

/** Far above what one job's report needs. */
const MAX_REPLAY_REPORT_BYTES = 4 * 2 ** 20

/**
 * Merges the reports that the triage and replay jobs left in `hostRun`. Untrusted code ran in those jobs, so each
 * report is validated and sanitized again, and cannot choose the run, commit or pull request that it is about.
 */
export async function fanIn(
  { run, hostRun, handoff }: { run: Run; hostRun: Run; handoff: Handoff },
  { runs, sanitizer, ui }: Pick<Context, 'runs' | 'sanitizer' | 'ui'>,
): Promise<{ report: Safe<Report>; pullRequest?: PullRequest }> {
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(message)
  // Each attempt of a run can have an artifact of the same name.
  const newestFirst = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id)
  const read = async (name: string, isAcceptable: (bytes: Uint8Array) => boolean): Promise<Report | undefined> => {
    const artifact = newestFirst.find((candidate) => candidate.name === name)
    if (!artifact) return undefined
    const bytes = (await runs.artifactFiles(hostRun, artifact)).get(REPORT_FILE)
    try {
      if (!bytes || !isAcceptable(bytes)) throw new Error(`${REPORT_FILE} is missing, too large or changed.`)
      return reportSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
    } catch (cause) {
      const message = `The artifact ${name} is not what refail wrote. Another job may have replaced it.`
      throw new RefailError('setup', message, { cause })
    }
  }

  const triaged = await read(triageArtifact(handoff), (bytes) => digestOf(bytes) === handoff.digest)
  if (!triaged) throw new RefailError('setup', "The triage job's artifact is gone. Run the triage job again.")

  let { jobs } = triaged
  for (const assigned of assignedJobs(triaged)) {
    const replayed = await optional(read(replayArtifact(handoff, assigned.id), isSmallEnough), warn)
    const replay = replayed?.jobs.find(({ id }) => id === assigned.id)
    if (!replayed || !replay) continue
    // A forged warning could advise anything, so a replay job's warnings are counted and not quoted.
    const { length } = replayed.warnings.filter((warning) => !triaged.warnings.includes(warning))
    if (length > 0)
      warnings.push(`The replay of "${assigned.name}" had ${count(length, 'warning')}. See the replay job's log.`)
    const lead = mergeReplay(replay, assigned, run)
    jobs = withLead(jobs, { ...lead, nextSteps: nextSteps(lead, ui.settingStyle) })
  }

  const pullRequest = isAboutPullRequest(run)
    ? await optional(runs.pullRequest(run, triaged.run?.pullRequest), warn)
    : undefined
  const report = {
    ...triaged,
    run: runFacts(run, pullRequest),
    jobs,
    warnings: [...new Set([...triaged.warnings, ...warnings])],
  }
  return { report: sanitizer.data(report), pullRequest }
}

/** A replay job reports only on its replays. What failed and where stays as triage read it, unless there was no log to read. */
function mergeReplay(replay: JobReport, assigned: JobReport, run: Run): JobReport {
  const { name, url, commit, signature, platformFault, risks } = assigned
  const { failedStep, category, excerpt, failures } = signature === '' ? replay : assigned
  const job = { name, url, commit, signature, platformFault, risks }
  const failure = { failedStep, category, excerpt, failures }
  const linksToRun = replay.lastGreen?.url.replace(/\/\d{1,20}$/, `/${run.id}`) === run.url
  return { ...replay, ...job, ...failure, replayedAs: undefined, lastGreen: linksToRun ? replay.lastGreen : undefined }
}

/** A replay's result applies to the jobs that triage grouped with it, and to no others. */
function withLead(jobs: readonly JobReport[], lead: JobReport): JobReport[] {
  return jobs.map((job) => {
    if (job.id === lead.id) return lead
    return lead.signature !== '' && job.signature === lead.signature ? sameFailureReport(lead, job) : job
  })
}

function isSmallEnough({ length }: Uint8Array): boolean {
  return length <= MAX_REPLAY_REPORT_BYTES
}
