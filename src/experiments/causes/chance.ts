import { EvidenceRow, isNotFailing, isSame } from '../evidence-row.js'
import type { Experiment, Tree } from '../experiment.js'
import { withDoubt, type Assessment } from './assessment.js'

// A flaky test can give any pattern of results. These functions repeat experiments until that is unlikely.

/** The failure rates that a flaky test is assumed to lie between. */
const FLAKE_RATES = { low: 0.05, high: 0.8 }
/** How likely a claim's evidence may be for a flaky test. */
const ACCEPTED_CHANCE = {
  /** For a claim that the guilty lines and the commit then put to further tests, or when runs are slow. */
  usual: 0.01,
  /** For any other claim, when runs are quick. */
  strict: 0.002,
  /** For a failure that does not lead the report, and is not worth many slow runs. */
  lenient: 0.05,
}
const QUICK_SECONDS = 10
/** A tree that has not repeated its result by then keeps failing in other ways. */
const MAX_UNUSABLE_REPEATS = 2

interface Claim {
  readonly isLeading: boolean
  readonly isExcuse: boolean
}

export interface ChanceCheck {
  readonly wanted: readonly Experiment[]
  /** Absent once chance is ruled out. */
  readonly doubt?: string
}

/** How often the worst flaky test would fail `fails` times and pass `passes` times in a given order. */
function chanceOf(fails: number, passes: number): number {
  const rate = Math.min(FLAKE_RATES.high, Math.max(FLAKE_RATES.low, fails / (fails + passes)))
  return rate ** fails * (1 - rate) ** passes
}

/** Repeats both sides of a claim that the failure is on `bad` and not on `good`. `passesDue` will be run in any case. */
export function ruleOutChance(
  row: EvidenceRow,
  { good, bad }: { good: string; bad: string },
  { isLeading, isExcuse, passesDue = 0 }: Claim & { passesDue?: number },
): ChanceCheck {
  // Any result of a search step fits some culprit, so those say nothing against chance.
  const predicted = row.counted.filter(({ purpose }) => purpose !== 'bisect' && purpose !== 'revert')
  const fails = predicted.filter(isSame).length
  const ran = predicted.filter(({ outcome }) => outcome !== 'absent')
  // An excuse starts from the last green commit, which was chosen for its pass.
  const passes = ran.filter(isNotFailing).length + Number(!isExcuse && row.logged(good) === 'passed')
  const isAbsent = row.cells(good).some(({ outcome }) => outcome === 'absent')
  const accepted = acceptedChance(row, good, { isLeading, isExcuse })
  const isEnough = (seen: number): boolean =>
    row.failure.isDeterministic ? seen >= 2 : chanceOf(fails, seen) <= accepted
  if (isEnough(passes)) return { wanted: [] }
  // A test that the good side lacks cannot have passed there by chance.
  if (isAbsent) return { wanted: [] }

  const sides = fails <= passes && !row.failure.isDeterministic ? [bad, good] : [good, bad]
  return {
    wanted: sides
      .filter((tree) => !isEnough(passes + passesDue) && canRepeat(row, tree))
      .map((tree) => row.run('confirm', tree)),
    doubt: `It failed ${times(fails)} and passed ${times(passes)}, which is too few to rule out a flaky test.`,
  }
}

function acceptedChance(row: EvidenceRow, good: string, { isLeading, isExcuse }: Claim): number {
  const { usual, strict, lenient } = ACCEPTED_CHANCE
  const needsCare = isExcuse || row.isInconsistent
  // A test that takes a second on the tested commit may need a whole build on another.
  const isSlowThere = row.cells(good).every(({ seconds }) => seconds > QUICK_SECONDS)
  if (!isQuick(row) || isSlowThere) return isLeading || needsCare ? usual : lenient
  return (isLeading || sharesGuiltyLines(row)) && !needsCare ? usual : strict
}

/** Whether the failure went away in the run that confirmed another failure's guilty lines. */
function sharesGuiltyLines({ counted }: EvidenceRow): boolean {
  return counted.some(
    ({ purpose, tree, outcome }) => purpose === 'confirm' && typeof tree !== 'string' && outcome === 'passed',
  )
}

/**
 * Repeats `tree` for a claim that rests on failures alone. Slow runs stop at `enough` failures, and quick ones go on
 * until chance is ruled out.
 */
export function ruleOutStreak(row: EvidenceRow, tree: string, enough: number): ChanceCheck & { isEnough: boolean } {
  const fails = row.counted.filter(isSame).length + Number(row.logged(tree) === 'same')
  const chance = chanceOf(fails, 0)
  if (row.failure.isDeterministic ? fails >= 2 : chance <= ACCEPTED_CHANCE.strict) return { wanted: [], isEnough: true }

  const isEnough = !row.failure.isDeterministic && fails >= enough
  const goesOn = (!isEnough || isQuick(row)) && canRepeat(row, tree)
  return {
    wanted: goesOn ? [row.run('confirm', tree)] : [],
    isEnough,
    doubt: `It failed ${times(fails)} without a pass. A test that fails four times in five does that in ${Math.round(chance * 100)}% of cases.`,
  }
}

/** Whether another observation of this failure would be cheap. */
export function isQuick({ counted }: EvidenceRow): boolean {
  return counted.some((cell) => cell.seconds <= QUICK_SECONDS && (isSame(cell) || cell.outcome === 'passed'))
}

export function canRepeat(row: EvidenceRow, tree: Tree): boolean {
  return row.cells(tree).filter((cell) => !isSame(cell) && !isNotFailing(cell)).length < MAX_UNUSABLE_REPEATS
}

function times(amount: number): string {
  return amount === 1 ? 'once' : `${amount} times`
}

/** Whether these results, in an order that was predicted, are hard to put down to a flaky test. */
export function isBeyondChance(fails: number, passes: number): boolean {
  return chanceOf(fails, passes) <= ACCEPTED_CHANCE.strict
}

/** Adds what is left to do, and to doubt, about chance. Its experiments go first. */
export function withChance(assessment: Assessment, { wanted, doubt }: ChanceCheck): Assessment {
  return {
    cause: withDoubt(assessment.cause, doubt),
    wanted: [...wanted, ...assessment.wanted],
    mayBeChance: doubt !== undefined,
  }
}
