import { optional } from '../../model/errors.js'
import type { Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import { publish } from '../../pipeline/publish/publish.js'
import { reportFiles } from '../../pipeline/publish/report-files.js'
import { runPipeline, type PipelineHooks } from '../../pipeline/run.js'
import { readFailedRun } from '../../pipeline/triage/failed-run.js'
import type { Triage } from '../../pipeline/triage/triage.js'
import { renderTerminal } from '../../report/terminal.js'
import { writeFolder } from '../../store/report-folder.js'
import { chooseFailures } from '../choose-failure.js'
import { exitCodeOfReport } from '../exit-codes.js'
import { show, type Invocation } from '../invocation.js'
import { rememberResult } from '../last-result.js'
import { withRun, type RunContext } from '../with-run.js'

export async function replayCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const unsandboxed = invocation.sandbox ? undefined : await import('../no-sandbox.js')
  unsandboxed?.checkFlags(invocation)
  return withRun(run, invocation, async (selection, context) => {
    const select = async (triage: Triage): Promise<Triage> => {
      const chosen = await chooseFailures(triage, invocation)
      return unsandboxed?.withHostRisk(chosen) ?? chosen
    }
    const hooks: PipelineHooks = { select, deliver: (report, triage) => deliver(report, triage, context, invocation) }
    const failedRun = await readFailedRun(selection, context)
    return exitCodeOfReport(
      await runPipeline(failedRun, hooks, unsandboxed?.hostContext(context, invocation) ?? context),
    )
  })
}

async function deliver(
  report: Safe<Report>,
  triage: Triage,
  context: RunContext,
  invocation: Invocation,
): Promise<void> {
  const { settings, github, logger, signal } = context
  signal.throwIfAborted()
  await rememberResult(report, triage.run, context, invocation.env)
  if (settings['report-dir'] !== undefined) {
    const writing = writeFolder(settings['report-dir'], reportFiles(report, github.serverUrl))
    await optional(writing, ({ message }) => logger.warn(message))
  }
  if (settings.check === true || settings.comment) await post(report, triage, context)
  show(report, renderTerminal, invocation)
}

async function post(report: Safe<Report>, { run, pullRequest }: Triage, context: RunContext): Promise<void> {
  const { settings, connection, signal, logger } = context
  const { createPublisher } = await import('../../github/publisher.js')
  const destination = { run, pullRequest, scope: settings.job, check: settings.check === true }
  const { warnings } = await publish(report, destination, createPublisher(connection, { logger, signal }), context)
  for (const warning of warnings) logger.warn(warning)
}
