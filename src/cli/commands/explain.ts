import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isRefailError } from '../../model/errors.js'
import type { Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import { MANIFEST_FILE } from '../../model/saved-run.js'
import { explainLogs } from '../../pipeline/conclude/explain-logs.js'
import { renderTerminal } from '../../report/terminal.js'
import { looksLikeAddress } from '../../settings/run-address.js'
import { readLogFile } from '../../store/log-file.js'
import { show, type Invocation } from '../invocation.js'

export async function explainCommand(log: string | undefined, invocation: Invocation): Promise<number> {
  const report =
    log === undefined || isRun(log) ? await explainAddress(log, invocation) : await explainFile(log, invocation)
  show(report, renderTerminal, invocation)
  return 0
}

function isRun(argument: string): boolean {
  return existsSync(argument) ? existsSync(join(argument, MANIFEST_FILE)) : looksLikeAddress(argument)
}

async function explainFile(path: string, { sanitizer }: Invocation): Promise<Safe<Report>> {
  const logs = await readLogFile(path === '-' ? process.stdin : path)
  return explainLogs(logs, path === '-' ? 'standard input' : basename(path), sanitizer)
}

async function explainAddress(run: string | undefined, invocation: Invocation): Promise<Safe<Report>> {
  const [{ withRun }, { triage }, { explainRun }] = await Promise.all([
    import('../with-run.js'),
    import('../../pipeline/triage/triage.js'),
    import('../../pipeline/run.js'),
  ])
  try {
    return await withRun(run, invocation, async (target, context) => explainRun(await triage(target, context), context))
  } catch (error) {
    if (!isRefailError(error, 'nothing-failed')) throw error
    return invocation.sanitizer.data<Report>({ schemaVersion: 1, jobs: [], warnings: [error.message] })
  }
}
