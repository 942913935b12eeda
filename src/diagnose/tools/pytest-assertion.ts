import type { ToolFinding } from '../tool.js'

const FULL_DIFF = 'Full diff:'
const WHERE = /^\+ +(?:where|and) /
/** The lines that say how two values differ, at any verbosity. */
const DIFFERENCE = /^(?:[-+] |At index \d+ diff|(?:Left|Right) contains |Extra items in |\{.*\} != \{)/
/** Such an assertion shows its values only in the "where" lines below it. */
const BARE = /^assert (?:not )?(?:True|False|None)$/

/** Separates what pytest says about a failed assertion at any verbosity from what it says only at some. */
export function symptomOf(message: string): Pick<ToolFinding, 'symptom' | 'diff'> {
  const lines = message.replace(/^AssertionError: (?=assert )/, '').split('\n')
  const at = lines.findIndex((line) => line.startsWith('assert '))
  const assertion = lines[at]
  if (assertion === undefined) return {}

  const fullDiffAt = lines.includes(FULL_DIFF) ? lines.indexOf(FULL_DIFF) : lines.length
  const below = lines.slice(at + 1, fullDiffAt)
  // The order of a dictionary's differing items changes with the interpreter's hash seed.
  const differences = below.filter((line) => DIFFERENCE.test(line) && !WHERE.test(line)).sort()
  const where = BARE.test(assertion) ? below.filter((line) => WHERE.test(line)).slice(0, 1) : []
  // The assertion's own line abbreviates long values, unless pytest is very verbose.
  const values = differences.length > 0 ? differences : [assertion, ...where]
  const diff = lines.slice(fullDiffAt).filter((line) => /^[-+] /.test(line) && !WHERE.test(line))
  return { symptom: [...lines.slice(0, at), ...values].join('\n'), diff: diff.join('\n') || undefined }
}
