import { optional } from '../../model/errors.js'
import type { ReportReceiver } from '../../pipeline/publish/answers.js'
import { Publication, type PublishTarget } from '../../pipeline/publish/publication.js'
import { reportFiles } from '../../pipeline/publish/report-files.js'
import { runPipeline, type PipelineHooks } from '../../pipeline/run.js'
import { readFailedRun } from '../../pipeline/triage/failed-run.js'
import type { Triage } from '../../pipeline/triage/triage.js'
import { renderTerminal } from '../../report/terminal.js'
import { writeFolder } from '../../store/report-folder.js'
import { answerPrinter } from '../../wiring/answer-lines.js'
import { withGracePeriod } from '../../wiring/interruption.js'
import { chooseFailures } from '../choose-failure.js'
import { exitCodeOfReport } from '../exit-codes.js'
import { show, type Invocation } from '../invocation.js'
import { saveResult } from '../last-result.js'
import { withRun, type RunContext } from '../with-run.js'

export async function replayCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const unsandboxed = invocation.sandbox ? undefined : await import('../no-sandbox.js')
  unsandboxed?.checkFlags(invocation)
  return withRun(run, invocation, async (selection, context) => {
    const select = async (triage: Triage): Promise<Triage> => {
      const chosen = await chooseFailures(triage, invocation)
      return unsandboxed?.withHostRisk(chosen) ?? chosen
    }
    const replayContext = unsandboxed?.hostContext(context, invocation) ?? context
    const hooks: PipelineHooks = { select, ...(await receiverFor(replayContext, invocation)) }
    return exitCodeOfReport(await runPipeline(await readFailedRun(selection, context), hooks, replayContext))
  })
}

/** Early answers go to standard error, so that standard output holds the one last report. */
async function receiverFor(context: RunContext, invocation: Invocation): Promise<ReportReceiver> {
  const { settings, github, logger } = context
  const { terminal } = invocation
  const printAnswer = answerPrinter((text) => terminal.note(text), terminal.notesHaveColour)
  const check = settings.check === true
  const publication = check || settings.comment || settings.suggest ? await openPublication(context) : undefined
  const targetOf = ({ run, pullRequest }: Triage): PublishTarget => ({ run, pullRequest, scope: settings.job, check })
  return {
    update: (report, triage) => {
      printAnswer(report)
      return publication?.update(report, targetOf(triage))
    },
    deliver: async (report, triage) => {
      await saveResult('result', { report }, { run: triage.run, context, env: invocation.env })
      if (settings['report-dir'] !== undefined) {
        const writing = writeFolder(settings['report-dir'], reportFiles(report, github.serverUrl))
        await optional(writing, ({ message }) => logger.warn(message))
      }
      show(report, renderTerminal, invocation)
      await publication?.finish(report, targetOf(triage))
    },
  }
}

async function openPublication(context: RunContext): Promise<Publication> {
  const { connection, signal, logger } = context
  const { createPublisher } = await import('../../github/publisher.js')
  return new Publication(createPublisher(connection, { logger, signal: withGracePeriod(signal) }), context)
}
