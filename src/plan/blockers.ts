import type { Blocker } from '../model/plan.js'

/** Each is explained in docs/what-can-be-replayed.md. */
export type BlockerCode =
  | 'ambiguous-job'
  | 'ambiguous-step'
  | 'bad-expression'
  | 'docker-daemon'
  | 'invalid-image'
  | 'invalid-workflow'
  | 'job-not-found'
  | 'needs-github'
  | 'no-failed-step'
  | 'nothing-to-run'
  | 'other-os'
  | 'root'
  | 'runner-step'
  | 'step-not-found'
  | 'unknown-value'
  | 'unsupported-step'
  | 'virtual-machine'
  | 'workflow-unreadable'

export function blocker(code: BlockerCode, message: string, details: Omit<Blocker, 'code' | 'message'> = {}): Blocker {
  return { code, message, ...details }
}

const LISTED = 5

/** Quotes the first few of what may be hundreds. */
export function listOf(items: readonly string[], quote = '`', most = LISTED): string {
  const distinct = [...new Set(items)]
  const shown = distinct.slice(0, most).map((item) => `${quote}${item}${quote}`)
  return shown.join(', ') + (distinct.length > most ? ` and ${distinct.length - most} more` : '')
}
