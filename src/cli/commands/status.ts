import { RefailError } from '../../model/errors.js'
import { renderTerminal } from '../../report/terminal.js'
import { LastResults } from '../../store/last-results.js'
import { say, show, type Invocation } from '../invocation.js'
import { lastResultHere } from '../last-result.js'

export async function statusCommand(invocation: Invocation): Promise<number> {
  const { env, settings, sanitizer } = invocation
  const here = await lastResultHere(invocation)
  const last = here ?? (settings.repository ? undefined : await new LastResults(env, invocation.logger).newest())
  if (!last) throw new RefailError('input', 'There is no result yet. Replay a run first: refail RUN')
  const { finishedAt, address, report } = last
  say(
    `${here ? 'Last' : 'This clone has no result. The last'} replay: ${address}, ${since(finishedAt)}\n\n`,
    invocation,
  )
  show(sanitizer.data(report), renderTerminal, invocation)
  return 0
}

function since(time: string): string {
  const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000)
  const format = new Intl.RelativeTimeFormat('en')
  if (minutes < 1) return 'just now'
  if (minutes < 120) return format.format(-minutes, 'minute')
  const hours = Math.round(minutes / 60)
  return hours < 48 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day')
}
