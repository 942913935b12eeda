import { randomInt } from 'node:crypto'
import { RefailError } from '../model/errors.js'
import { fullName, parseRepository } from '../model/names.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import type { PublishTarget } from '../pipeline/publish/publish.js'
import { REPORT_FILE, reportFiles } from '../pipeline/publish/report-files.js'
import { fanIn } from '../pipeline/reusable-workflow/fan-in.js'
import { fanOut } from '../pipeline/reusable-workflow/fan-out.js'
import {
  digestOf,
  formatHandoff,
  replayArtifact,
  reportArtifact,
  triageArtifact,
  type Handoff,
} from '../pipeline/reusable-workflow/handoff.js'
import { explain, investigate } from '../pipeline/run.js'
import { savedRunFiles } from '../pipeline/save/save-run.js'
import type { FailedRun } from '../pipeline/triage/failed-run.js'
import { MAX_EXAMINED } from '../pipeline/triage/failure-groups.js'
import { triageJobs, type Triage } from '../pipeline/triage/triage.js'
import { renderTerminal } from '../report/terminal.js'
import { deliver, setOutputs, store, upload, type ActionContext, type ReportFiles } from './delivery.js'
import * as runner from './runner.js'

const NONCES = 2 ** 48 - 1

/** The pipeline in one job, or one of its three stages in a job of its own. Those hand on their reports as artifacts. */
export function runStage(jobs: FailedRun, context: ActionContext): Promise<void> {
  const { options } = context
  switch (options.stage) {
    case 'all':
      return wholePipeline(jobs, context)
    case 'triage':
      return triageStage(jobs, context)
    case 'replay':
      return replayStage(jobs, options.handoff, context)
    case 'publish':
      return publishStage(jobs, options.handoff, context)
  }
}

async function wholePipeline(jobs: FailedRun, context: ActionContext): Promise<void> {
  const found = await triageJobs(jobs, context)
  const report = await investigate(found, context)
  await finish({ report, pullRequest: found.pullRequest, found }, jobs, context)
}

async function triageStage(jobs: FailedRun, context: ActionContext): Promise<void> {
  const found = await triageJobs(jobs, context)
  const { assignments, report } = await fanOut(found, context)
  const files = reportFiles(report, context.github.serverUrl)
  const handoff = { nonce: String(randomInt(NONCES)), digest: digestOf(files.get(REPORT_FILE) ?? '') }
  const diagnosis = explain(found, context)
  if (await upload(triageArtifact(handoff), await asSavedRun(files, found, context), context)) {
    runner.log(renderTerminal(diagnosis, { colour: true }))
    const replays = JSON.stringify(assignments)
    setOutputs({ replays, handoff: formatHandoff(handoff), 'run-url': pinnedUrl(jobs, context) }, context)
  } else {
    // No later job can take over, so this one says what it can.
    await deliver(diagnosis, { run: jobs.run, check: false }, context)
  }
}

/** Still names the same attempt when a later stage is run again, in a new attempt of the same run. */
function pinnedUrl({ run, target: { reference } }: FailedRun, { github }: ActionContext): string {
  const job = reference.jobId === undefined ? '' : `/job/${reference.jobId}`
  return `${github.serverUrl}/${fullName(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}${job}`
}

async function replayStage(jobs: FailedRun, handoff: Handoff, context: ActionContext): Promise<void> {
  const [job, ...others] = [...jobs.failed, ...jobs.cancelled]
  if (!job || others.length > 0) {
    throw new RefailError('input', "job: the replay stage takes one job's id, from the triage stage's `replays`.")
  }
  const report = await investigate(await triageJobs(jobs, context), context)
  runner.log(renderTerminal(report, { colour: true }))
  await upload(replayArtifact(handoff, job.id), await store(report, context), context)
}

async function publishStage(jobs: FailedRun, handoff: Handoff, context: ActionContext): Promise<void> {
  const { run, target } = jobs
  const repository = parseRepository(context.env.GITHUB_REPOSITORY ?? '')
  if (!target.host || !repository) throw new RefailError('input', 'stage: `publish` runs only inside a workflow.')
  const { runId } = target.host
  const hostRun = runId === run.id ? run : await context.runs.run({ repository, runId })
  await finish(await fanIn({ run, hostRun, handoff }, context), jobs, context)
}

async function finish(
  { report, pullRequest, found }: { report: Safe<Report>; found?: Triage } & Pick<PublishTarget, 'pullRequest'>,
  { run, scope }: FailedRun,
  context: ActionContext,
): Promise<void> {
  const files = await deliver(report, { run, pullRequest, scope, check: context.settings.check ?? true }, context)
  const artifact = reportArtifact(run, scope === undefined ? undefined : report.jobs[0]?.id)
  if (context.options.artifact) await upload(artifact, found ? await asSavedRun(files, found, context) : files, context)
}

/** Makes an artifact one that the CLI can open. Each job costs a download, so one stands for each distinct failure. */
async function asSavedRun(files: ReportFiles, found: Triage, context: ActionContext): Promise<ReportFiles> {
  const maxJobs = Math.min(found.failures.length, MAX_EXAMINED)
  return new Map([...files, ...(await savedRunFiles(found, context, { maxJobs }))])
}
