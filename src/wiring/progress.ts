import type { StepRecord } from '../model/replay.js'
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
