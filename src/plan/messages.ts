import type { Blocker, BlockerCode } from '../model/plan.js'

export function blocker(code: BlockerCode, message: string, details: Omit<Blocker, 'code' | 'message'> = {}): Blocker {
  return { code, message, ...details }
}

const LISTED = 5

/** Lists the first few distinct items in quotes, and counts the rest. */
export function listOf(items: readonly string[], quote = '`', most = LISTED): string {
  const distinct = [...new Set(items)]
  const shown = distinct.slice(0, most).map((item) => `${quote}${item}${quote}`)
  return shown.join(', ') + (distinct.length > most ? ` and ${distinct.length - most} more` : '')
}
