import type { Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import { investigate } from '../../pipeline/investigate.js'
import { publish } from '../../pipeline/publish.js'
import { reportFiles } from '../../pipeline/report-files.js'
import { triage, type Triage } from '../../pipeline/triage.js'
import { leadingJob } from '../../report/leading-job.js'
import { renderTerminal } from '../../report/terminal.js'
import { writeFolder } from '../../store/report-folder.js'
import { EXIT, exitCodeOfJob } from '../exit-codes.js'
import { show, type Invocation } from '../invocation.js'
import { withRun, type RunContext } from '../with-run.js'

export function replayCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  return withRun(run, invocation, async (target, context) => {
    const { settings, github } = context
    const found = await triage(target, context)
    const report = await investigate(found, context)
    if (settings['report-dir'] !== undefined)
      await writeFolder(settings['report-dir'], reportFiles(report, github.serverUrl))
    if (settings.check === true || settings.comment) await post(report, found, context)
    show(report, renderTerminal, invocation)
    const lead = leadingJob(report)
    return lead ? exitCodeOfJob(lead) : EXIT.notReplayable
  })
}

async function post(report: Safe<Report>, { run, pullRequest }: Triage, context: RunContext): Promise<void> {
  const { settings, connection, signal, audience } = context
  const { createPublisher } = await import('../../github/publisher.js')
  const destination = { run, pullRequest, scope: settings.job, check: settings.check === true }
  const { warnings } = await publish(report, destination, createPublisher(connection, { signal }), context)
  for (const warning of warnings) audience.warn(warning)
}
