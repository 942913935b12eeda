import { RefailError } from '../../model/errors.js'
import type { Report } from '../../model/report.js'
import { renderTerminal } from '../../report/terminal.js'
import { LastResults } from '../../store/last-results.js'
import { say, show, showLines, type Invocation } from '../invocation.js'
import { findLastResult } from '../last-result.js'
import { rerunLines } from '../local/rerun-text.js'
import { since } from '../since.js'

const NO_REPORT: Report = { schemaVersion: 1, jobs: [], warnings: [] }

export async function statusCommand(invocation: Invocation): Promise<number> {
  const { env, settings, sanitizer, logger } = invocation
  const [here, rerun] = await Promise.all([findLastResult('result', invocation), findLastResult('rerun', invocation)])
  if (rerun && rerun.finishedAt > (here?.finishedAt ?? '')) {
    say(`Last rerun: ${rerun.address}, ${since(rerun.finishedAt)}\n\n`, invocation)
    // The document stays a report, as programs expect of `status --json`.
    const report = here?.report ?? NO_REPORT
    showLines({ ...report, reruns: rerun.reruns }, invocation, ({ reruns }) => rerunLines(reruns))
    return 0
  }

  const last = here ?? (settings.repository ? undefined : await new LastResults(env, logger).newest('result'))
  if (!last) throw new RefailError('input', 'There is no result yet. Replay a run first: refail RUN')
  const { finishedAt, address, report } = last
  say(
    `${here ? 'Last' : 'This clone has no result. The last'} replay: ${address}, ${since(finishedAt)}\n\n`,
    invocation,
  )
  show(sanitizer.data(report), renderTerminal, invocation)
  return 0
}
