import { randomInt } from 'node:crypto'
import { RefailError } from '../model/errors.js'
import { fullName, parseRepository } from '../model/names.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import type { PublishTarget } from '../pipeline/publish/publication.js'
import { REPORT_FILE, reportFiles } from '../pipeline/publish/report-files.js'
import { diagnosisSoFar, fanIn } from '../pipeline/reusable-workflow/fan-in.js'
import { fanOut } from '../pipeline/reusable-workflow/fan-out.js'
import {
  digestOf,
  formatHandoff,
  replayArtifact,
  reportArtifact,
  triageArtifact,
  type Handoff,
} from '../pipeline/reusable-workflow/handoff.js'
import type { Stages } from '../pipeline/reusable-workflow/stage-reports.js'
import { explainRun, runPipeline } from '../pipeline/run.js'
import { savedRunFiles } from '../pipeline/save/save-run.js'
import type { FailedRun } from '../pipeline/triage/failed-run.js'
import { MAX_PLANNED } from '../pipeline/triage/failure-groups.js'
import { triageRun, type Triage } from '../pipeline/triage/triage.js'
import { renderTerminal } from '../report/terminal.js'
import { answerPrinter } from '../wiring/answer-lines.js'
import {
  deliverReport,
  setOutputs,
  storeReport,
  uploadFiles,
  type ActionContext,
  type ReportFiles,
} from './delivery.js'
import * as runner from './runner.js'

/** The largest range that `randomInt` accepts. */
const NONCE_RANGE = 2 ** 48 - 1

/** The pipeline in one job, or one of its stages in a job of its own. Stages pass their reports on as artifacts. */
export function runStage(failedRun: FailedRun, context: ActionContext): Promise<void> {
  const { options } = context
  switch (options.stage) {
    case 'all':
      return wholePipeline(failedRun, context)
    case 'triage':
      return triageStage(failedRun, context)
    case 'announce':
      return announceStage(failedRun, options.handoff, context)
    case 'replay':
      return replayStage(failedRun, options.handoff, context)
    case 'publish':
      return publishStage(failedRun, options.handoff, context)
  }
}

async function wholePipeline(failedRun: FailedRun, context: ActionContext): Promise<void> {
  const printAnswer = answerPrinter(runner.log, true)
  const update = (report: Safe<Report>, { pullRequest }: Triage): Promise<void> => {
    printAnswer(report)
    return context.publication.update(report, targetOf(failedRun, pullRequest, context))
  }
  const deliver = (report: Safe<Report>, triage: Triage): Promise<void> =>
    finish({ report, pullRequest: triage.pullRequest, triage }, failedRun, context)
  await runPipeline(failedRun, { update, deliver }, context)
}

async function triageStage(failedRun: FailedRun, context: ActionContext): Promise<void> {
  const triage = await triageRun(failedRun, context)
  const { assignments, passingAttempts, report } = await fanOut(triage, context)
  const files = reportFiles(report, context.github.serverUrl)
  const handoff = {
    nonce: String(randomInt(NONCE_RANGE)),
    digest: digestOf(files.get(REPORT_FILE) ?? ''),
    passingAttempts,
  }
  const diagnosis = explainRun(triage, context)
  if (await uploadFiles(triageArtifact(handoff), await asSavedRun(files, triage, context), context)) {
    runner.log(renderTerminal(diagnosis, { colour: true }))
    const replays = JSON.stringify(assignments)
    setOutputs({ replays, handoff: formatHandoff(handoff), 'run-url': pinnedUrl(failedRun, context) }, context)
  } else {
    // No later job can take over, so this one publishes the log's diagnosis.
    await deliverReport(diagnosis, { run: failedRun.run, check: false }, context)
  }
}

/** A URL that includes the attempt, so that it stays valid when a later stage is run again in a new attempt. */
function pinnedUrl({ run, selection: { reference } }: FailedRun, { github }: ActionContext): string {
  const job = reference.jobId === undefined ? '' : `/job/${reference.jobId}`
  return `${github.serverUrl}/${fullName(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}${job}`
}

/** Posts the logs' diagnosis while the replay jobs run. */
async function announceStage(failedRun: FailedRun, handoff: Handoff, context: ActionContext): Promise<void> {
  const { report, pullRequest } = await diagnosisSoFar(await stagesOf(failedRun, handoff, context), context)
  await context.publication.update(report, targetOf(failedRun, pullRequest, context))
}

async function replayStage(failedRun: FailedRun, handoff: Handoff, context: ActionContext): Promise<void> {
  const [job, ...others] = [...failedRun.failed, ...failedRun.cancelled]
  if (!job || others.length > 0) {
    throw new RefailError('input', "job: the replay stage takes one job's id, from the triage stage's `replays`.")
  }
  const update = answerPrinter(runner.log, true)
  const deliver = async (report: Safe<Report>): Promise<void> => {
    runner.log(renderTerminal(report, { colour: true }))
    await uploadFiles(replayArtifact(handoff, job.id), await storeReport(report, context), context)
  }
  await runPipeline(failedRun, { update, deliver }, context)
}

async function publishStage(failedRun: FailedRun, handoff: Handoff, context: ActionContext): Promise<void> {
  await finish(await fanIn(await stagesOf(failedRun, handoff, context), context), failedRun, context)
}

async function stagesOf({ run, selection }: FailedRun, handoff: Handoff, context: ActionContext): Promise<Stages> {
  const repository = parseRepository(context.env.GITHUB_REPOSITORY ?? '')
  if (!selection.host || !repository) {
    throw new RefailError('input', `stage: \`${context.options.stage}\` runs only inside a workflow.`)
  }
  const { runId } = selection.host
  return { run, hostRun: runId === run.id ? run : await context.runs.run({ repository, runId }), handoff }
}

async function finish(
  { report, pullRequest, triage }: { report: Safe<Report>; triage?: Triage } & Pick<PublishTarget, 'pullRequest'>,
  failedRun: FailedRun,
  context: ActionContext,
): Promise<void> {
  const files = await deliverReport(report, targetOf(failedRun, pullRequest, context), context)
  if (!context.options.artifact) return
  const artifact = reportArtifact(failedRun.run, failedRun.scope === undefined ? undefined : report.jobs[0]?.id)
  // A cancelled job has no time to download the logs again.
  const savesRun = triage !== undefined && !context.signal.aborted
  await uploadFiles(artifact, savesRun ? await asSavedRun(files, triage, context) : files, context)
}

function targetOf(
  { run, scope }: FailedRun,
  pullRequest: PublishTarget['pullRequest'],
  { settings }: ActionContext,
): PublishTarget {
  return { run, pullRequest, scope, check: settings.check ?? true }
}

/** Adds what the CLI needs to open the artifact. Each job costs a download, so one job per distinct failure is saved. */
async function asSavedRun(files: ReportFiles, triage: Triage, context: ActionContext): Promise<ReportFiles> {
  const maxJobs = Math.min(triage.failures.length, MAX_PLANNED)
  return new Map([...files, ...(await savedRunFiles(triage, context, { maxJobs }))])
}
