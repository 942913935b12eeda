import type { Logger } from '../model/logger.js'
import type { StepRecord } from '../model/replay.js'
import type { SafeText, Sanitizer } from '../model/safe.js'
import { duration } from '../report/wording.js'

const MARKS: Readonly<Record<StepRecord['outcome'], string>> = {
  success: '✓',
  failure: '✗',
  skipped: '-',
  'left-out': '-',
}

/** One line of progress for a step that has ended. */
export function stepLine({ name, outcome, seconds, note }: StepRecord): string {
  const remark =
    outcome === 'left-out' ? `left out: ${note ?? ''}` : outcome === 'skipped' ? 'skipped' : duration(seconds)
  return `  ${MARKS[outcome]} ${name.split('\n', 1).join()} (${remark})`
}

/** Where each level of message goes. Without a `debug` sink, debug messages are not even sanitized. */
interface LogSinks {
  readonly info: (text: SafeText) => void
  readonly warn: (text: SafeText) => void
  readonly debug?: (text: SafeText) => void
}

export function sanitizingLogger(sanitizer: Sanitizer, { info, warn, debug }: LogSinks): Logger {
  return {
    info: (message) => info(sanitizer.text(message)),
    warn: (message) => warn(sanitizer.text(message)),
    debug: (message) => debug?.(sanitizer.text(message)),
  }
}
