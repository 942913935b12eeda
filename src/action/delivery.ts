import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { messageOf, optional, RefailError } from '../model/errors.js'
import type { Report } from '../model/report.js'
import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import type { Context } from '../pipeline/context.js'
import type { Publication, PublishTarget } from '../pipeline/publish/publication.js'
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
  readonly publication: Publication
  /** Aborts a little after `signal`, so that a cancelled job can still upload what it has. */
  readonly publishingSignal: AbortSignal
}

export type ReportFiles = ReadonlyMap<string, SafeText>

/** Shows the last report wherever it can be shown, and gives its files. */
export async function deliverReport(
  report: Safe<Report>,
  to: PublishTarget,
  context: ActionContext,
): Promise<ReportFiles> {
  const { publication, github, env } = context
  runner.log(renderTerminal(report, { colour: true }))
  // What needs no network comes first, because a cancelled job has only seconds left.
  const files = await storeReport(report, context)

  const { unposted, annotationsLeftOut, checkUrl } = await publication.finish(report, to)
  const commands = unposted.slice(0, runner.MAX_COMMAND_ANNOTATIONS)
  for (const annotation of commands) runner.annotate(annotation)
  setOutputs({ 'check-url': checkUrl }, context)

  const leftOut = annotationsLeftOut + unposted.length - commands.length
  await optional(runner.writeSummary(fullSummary(report, github.serverUrl, leftOut), env), asWarning(context))
  return files
}

/** Sets the report's outputs, and writes its files: to `report-dir`, or to a fresh folder if that cannot be written. */
export async function storeReport(report: Safe<Report>, context: ActionContext): Promise<ReportFiles> {
  const lead = leadingJob(report)
  if (lead) {
    runner.setOutput('verdict', lead.verdict)
    runner.setOutput('cause', lead.cause.kind)
  }
  const files = reportFiles(report, context.github.serverUrl)
  const writeTo = (folder?: string): Promise<string | undefined> =>
    optional(writeFiles(files, folder, context), asWarning(context))
  const chosen = context.settings['report-dir']
  const folder = (chosen === undefined ? undefined : await writeTo(chosen)) ?? (await writeTo())
  setOutputs({ 'report-path': folder && join(folder, REPORT_FILE) }, context)
  return files
}

/** Says whether the upload worked. It uses a fresh folder, because `report-dir` may hold unsanitized files. */
export async function uploadFiles(name: string, files: ReportFiles, context: ActionContext): Promise<boolean> {
  const send = async (): Promise<true> => {
    const [{ uploadArtifact }, folder] = await Promise.all([
      import('../github/artifact-upload.js'),
      writeFiles(files, undefined, context),
    ])
    await uploadArtifact(name, folder, { signal: context.publishingSignal })
    return true
  }
  return (await optional(send(), asWarning(context))) ?? false
}

export function setOutputs(outputs: { [Name in OutputName]?: string }, context: ActionContext): void {
  for (const [name, value = ''] of Object.entries(outputs)) {
    runner.setOutput(name as OutputName, context.outputSanitizer.text(value))
  }
}

/** Returns the absolute path of `folder`, which defaults to a fresh one. */
async function writeFiles(files: ReportFiles, folder: string | undefined, context: ActionContext): Promise<string> {
  const path = resolve(folder ?? (await freshFolder(context)))
  await writeFolder(path, files)
  return path
}

function freshFolder({ env }: ActionContext): Promise<string> {
  return mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'refail-report-')).catch((cause: unknown) => {
    throw new RefailError('setup', `Could not make a folder for the report: ${messageOf(cause)}`, { cause })
  })
}

function asWarning({ logger }: ActionContext): (error: RefailError) => void {
  return ({ message }) => logger.warn(message)
}
