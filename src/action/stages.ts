import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { optional, RefailError } from '../model/errors.js'
import { parseRepository } from '../model/names.js'
import type { Publisher } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import type { Context, Target } from '../pipeline/context.js'
import { artifactName, fanIn } from '../pipeline/fan-in.js'
import { fanOut } from '../pipeline/fan-out.js'
import { investigate } from '../pipeline/investigate.js'
import { publish, type Destination } from '../pipeline/publish.js'
import { fullSummary, REPORT_FILE, reportFiles } from '../pipeline/report-files.js'
import { triage } from '../pipeline/triage.js'
import { leadingJob } from '../report/leading-job.js'
import { renderTerminal } from '../report/terminal.js'
import { writeFolder } from '../store/report-folder.js'
import type { ActionOptions, OutputName } from './inputs.js'
import * as runner from './runner.js'

export interface ActionContext extends Context {
  readonly env: NodeJS.ProcessEnv
  readonly options: ActionOptions
  readonly publisher: Publisher
  readonly signal: AbortSignal
}

type Stage = (target: Target, context: ActionContext) => Promise<void>

/** The pipeline in one job, and its three stages in jobs of their own. Those hand on their reports as artifacts. */
export const STAGES: Readonly<Record<ActionOptions['stage'], Stage>> = {
  async all(target, context) {
    const found = await triage(target, context)
    const report = await investigate(found, context)
    const onlyJob = (found.ownJob ?? target.job ?? target.reference.jobId) ? found.cases[0]?.lead.job : undefined
    await deliver(
      report,
      { ...found, scope: onlyJob?.name },
      artifactName(found.run, onlyJob && { jobId: onlyJob.id }),
      context,
    )
  },

  async triage(target, context) {
    const found = await triage(target, context)
    const { assignments, report } = await fanOut(found, context)
    await upload(artifactName(found.run, 'triage'), await store(report, context), context)
    setOutputs({ replays: JSON.stringify(assignments), attempt: String(found.run.attempt) }, context)
  },

  async replay(target, context) {
    const found = await triage(target, context)
    const [only, ...others] = found.cases
    if (!only || others.length > 0)
      throw new RefailError('input', "job: the replay stage takes one job's id, from the triage stage.")
    const report = await investigate(found, context)
    runner.log(renderTerminal(report, { colour: true }))
    await upload(artifactName(found.run, { jobId: only.lead.job.id }), await store(report, context), context)
  },

  async publish({ reference, host }, context) {
    const repository = parseRepository(context.env.GITHUB_REPOSITORY ?? '')
    if (!host || !repository) throw new RefailError('input', 'stage: the publish stage runs only inside a workflow.')
    const [run, hostRun] = await Promise.all([
      context.runs.run(reference),
      context.runs.run({ repository, runId: host.runId }),
    ])
    const { report, pullRequest } = await fanIn(run, hostRun, context)
    await deliver(report, { run, pullRequest }, artifactName(run), context)
  },
}

async function deliver(
  report: Safe<Report>,
  to: Omit<Destination, 'check'>,
  artifact: string,
  context: ActionContext,
): Promise<void> {
  const { settings, audience, github, env } = context
  const warn = ({ message }: RefailError): void => audience.warn(message)
  runner.log(renderTerminal(report, { colour: true }))
  const folder = await store(report, context)

  const published = await publish(report, { ...to, check: settings.check ?? true }, context.publisher, context)
  for (const warning of published.warnings) audience.warn(warning)
  for (const annotation of published.unposted.slice(0, runner.MAX_COMMAND_ANNOTATIONS)) runner.annotate(annotation)
  const leftOut = published.annotationsLeftOut + Math.max(0, published.unposted.length - runner.MAX_COMMAND_ANNOTATIONS)
  await optional(runner.writeSummary(fullSummary(report, github.serverUrl, leftOut), env), warn)
  setOutputs({ 'check-url': published.checkUrl }, context)
  if (context.options.artifact) await optional(upload(artifact, folder, context), warn)
}

/** Writes the report's folder and the outputs that tell of it. */
async function store(report: Safe<Report>, context: ActionContext): Promise<string> {
  const { settings, github, env } = context
  const folder = resolve(settings['report-dir'] ?? (await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'refail-report-'))))
  await writeFolder(folder, reportFiles(report, github.serverUrl))
  const lead = leadingJob(report)
  setOutputs({ verdict: lead?.verdict, cause: lead?.cause.kind, 'report-path': join(folder, REPORT_FILE) }, context)
  return folder
}

function setOutputs(outputs: { [Name in OutputName]?: string }, { sanitizer }: ActionContext): void {
  for (const [name, value = ''] of Object.entries(outputs)) runner.setOutput(name as OutputName, sanitizer.text(value))
}

async function upload(name: string, folder: string, { signal }: ActionContext): Promise<void> {
  const { uploadArtifact } = await import('../github/artifact-upload.js')
  await uploadArtifact(name, folder, { signal })
}
