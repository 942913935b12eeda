import type { GuiltyHunk } from '../../src/model/report.js'
import type { Miss } from '../harness/score.js'
import type { Investigation } from '../harness/stage.js'
import type { GuiltySets } from './bugs.js'
import type { Lines } from './program.js'

/** Only exactly the guilty lines are right. No lines are `unknown`, and more, fewer or others are wrong. */
export function missesOf({ job: { cause } }: Investigation, sets: GuiltySets): Miss[] {
  const { kind, hunks = [] } = cause
  if (kind !== 'this-change') return [{ grade: kind === 'unknown' ? kind : 'wrong', text: `the cause is ${kind}` }]
  const isNamed = (set: readonly Lines[]): boolean =>
    set.length === hunks.length && set.every((lines) => hunks.some((hunk) => isAt(hunk, lines)))
  if (sets.some(isNamed)) return []
  const text = `named ${describe(hunks)}, and not ${sets.map(describe).join(' or ')}`
  return [{ grade: hunks.length === 0 ? 'unknown' : 'wrong', text }]
}

function isAt(hunk: GuiltyHunk, { path, line = hunk.line, endLine = hunk.endLine }: Lines): boolean {
  return hunk.path === path && hunk.line === line && hunk.endLine === endLine
}

function describe(set: readonly Lines[]): string {
  return set.map(({ path, line, endLine }) => (line ? `${path}:${line}-${endLine}` : path)).join(' with ') || 'no lines'
}
