import { optional } from '../../model/errors.js'
import type { Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import { publish } from '../../pipeline/publish/publish.js'
import { reportFiles } from '../../pipeline/publish/report-files.js'
import { investigate } from '../../pipeline/run.js'
import { triage, type Triage } from '../../pipeline/triage/triage.js'
import { renderTerminal } from '../../report/terminal.js'
import { writeFolder } from '../../store/report-folder.js'
import { chooseCases } from '../choose-case.js'
import { exitCodeOfReport } from '../exit-codes.js'
import { show, type Invocation } from '../invocation.js'
import { rememberResult } from '../last-result.js'
import { withRun, type RunContext } from '../with-run.js'

export async function replayCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const unsandboxed = invocation.sandbox ? undefined : await import('../no-sandbox.js')
  unsandboxed?.checkFlags(invocation)
  return withRun(run, invocation, async (target, context) => {
    const { settings, github } = context
    const found = await chooseCases(await triage(target, context), invocation)
    const report = await (unsandboxed?.investigateOnHost(found, context, invocation) ?? investigate(found, context))
    context.signal.throwIfAborted()

    await rememberResult(report, found.run, context, invocation.env)
    if (settings['report-dir'] !== undefined) {
      const writing = writeFolder(settings['report-dir'], reportFiles(report, github.serverUrl))
      await optional(writing, ({ message }) => context.logger.warn(message))
    }
    if (settings.check === true || settings.comment) await post(report, found, context)
    show(report, renderTerminal, invocation)
    return exitCodeOfReport(report)
  })
}

async function post(report: Safe<Report>, { run, pullRequest }: Triage, context: RunContext): Promise<void> {
  const { settings, connection, signal, logger } = context
  const { createPublisher } = await import('../../github/publisher.js')
  const destination = { run, pullRequest, scope: settings.job, check: settings.check === true }
  const { warnings } = await publish(report, destination, createPublisher(connection, { logger, signal }), context)
  for (const warning of warnings) logger.warn(warning)
}
