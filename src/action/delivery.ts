import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { optional, type RefailError } from '../model/errors.js'
import type { Publisher } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import type { Context } from '../pipeline/context.js'
import { publish, type PublishTarget } from '../pipeline/publish/publish.js'
import { fullSummary, REPORT_FILE, reportFiles } from '../pipeline/publish/report-files.js'
import { leadingJob } from '../report/job-groups.js'
import { renderTerminal } from '../report/terminal.js'
import { writeFolder } from '../store/report-folder.js'
import type { ActionOptions, OutputName } from './inputs.js'
import * as runner from './runner.js'

export interface ActionContext extends Context {
  readonly env: NodeJS.ProcessEnv
  readonly options: ActionOptions
  /** A sanitizer that takes no masks from replays, whose code could otherwise blank part of a path that later steps open. */
  readonly outputSanitizer: Sanitizer
  readonly publisher: Publisher
}

export type ReportFiles = ReadonlyMap<string, SafeText>

/** Shows a finished report wherever it can be shown, and gives its files. */
export async function deliverReport(
  report: Safe<Report>,
  to: PublishTarget,
  context: ActionContext,
): Promise<ReportFiles> {
  const { logger, github, env } = context
  runner.log(renderTerminal(report, { colour: true }))

  const { warnings, unposted, annotationsLeftOut, checkUrl } = await publish(report, to, context.publisher, context)
  for (const warning of warnings) logger.warn(warning)
  const commands = unposted.slice(0, runner.MAX_COMMAND_ANNOTATIONS)
  for (const annotation of commands) runner.annotate(annotation)
  setOutputs({ 'check-url': checkUrl }, context)

  const leftOut = annotationsLeftOut + unposted.length - commands.length
  await optional(runner.writeSummary(fullSummary(report, github.serverUrl, leftOut), env), warnOf(context))
  return store(report, context)
}

/** Writes the report's folder and sets the outputs that describe it. */
export async function store(report: Safe<Report>, context: ActionContext): Promise<ReportFiles> {
  const files = reportFiles(report, context.github.serverUrl)
  const folder = resolve(context.settings['report-dir'] ?? (await freshFolder(context)))
  await writeFolder(folder, files)
  const lead = leadingJob(report)
  if (lead) {
    runner.setOutput('verdict', lead.verdict)
    runner.setOutput('cause', lead.cause.kind)
  }
  setOutputs({ 'report-path': join(folder, REPORT_FILE) }, context)
  return files
}

/** Says whether the upload worked. It uses a fresh folder, because `report-dir` may hold unsanitized files. */
export async function upload(name: string, files: ReportFiles, context: ActionContext): Promise<boolean> {
  const send = async (): Promise<true> => {
    const [{ uploadArtifact }, folder] = await Promise.all([
      import('../github/artifact-upload.js'),
      freshFolder(context),
    ])
    await writeFolder(folder, files)
    await uploadArtifact(name, folder, { signal: context.signal })
    return true
  }
  return (await optional(send(), warnOf(context))) ?? false
}

export function setOutputs(outputs: { [Name in OutputName]?: string }, context: ActionContext): void {
  for (const [name, value = ''] of Object.entries(outputs)) {
    runner.setOutput(name as OutputName, context.outputSanitizer.text(value))
  }
}

function freshFolder({ env }: ActionContext): Promise<string> {
  return mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'refail-report-'))
}

function warnOf({ logger }: ActionContext): (error: RefailError) => void {
  return ({ message }) => logger.warn(message)
}
