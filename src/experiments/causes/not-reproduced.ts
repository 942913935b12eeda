import { EvidenceRow, isSame } from '../evidence-row.js'
import { answerTo } from '../evidence.js'
import type { Experiment, Variation } from '../experiment.js'
import { settled, unknownCause, type Assessment } from './assessment.js'
import { canRepeat, isQuick } from './chance.js'

/** A test that fails one time in ten shows itself within this many runs seven times in eight. */
const MAX_RUNS_TO_FIND_A_FLAKE = 20
/** A flaky test fails under some factor by chance, so a factor must bring the failure this many times running. */
const FAILURES_TO_BLAME_A_FACTOR = 3

/** The factor under which the tested commit has failed in the original's way. */
export function failingFactor(row: EvidenceRow): Variation | undefined {
  return row.evidence.factors.find((factor) => row.state(row.evidence.tested, factor) === 'bad')
}

/** For a failure that passes in the replay: it may be the platform's, a rare flake, or tied to the runner's machine. */
export function notReproduced(row: EvidenceRow): Assessment {
  const { tested, factors } = row.evidence
  const { suspectedFault, sharedInput } = row.failure
  // A step may pass only because it lacks the secret for the service that failed, or has more memory than the job had.
  const difference = sharedInput?.kind === 'secret' || sharedInput?.kind === 'memory' ? sharedInput.name : undefined
  const lacking = difference === undefined ? '' : `, such as ${difference}`
  const cause = unknownCause(`It passed in the replay, so it is flaky or depends on how the replay differs${lacking}.`)
  const repeat = repeatToFindFlake(row)
  if (repeat && (suspectedFault === undefined || isQuick(row))) return { cause, wanted: [repeat] }
  if (suspectedFault !== undefined && difference === undefined) {
    return settled({ kind: 'infrastructure', explanation: `${suspectedFault} The same commit passed in the replay.` })
  }
  // With no original to match, a factor could bring a failure of its own.
  if (sharedInput?.kind === 'no-log' || row.failure.isDeterministic) return settled(cause)

  const factor = factors.find((candidate) => row.cells(tested, candidate).every(isSame))
  if (!factor) return settled(cause)
  if (row.count('same', tested, factor) < FAILURES_TO_BLAME_A_FACTOR) {
    return { cause, wanted: [row.runWhole('factor', tested, factor)] }
  }
  return settled(unknownCause(`It depends on the machine: it fails only with ${factor.label}.`))
}

function repeatToFindFlake(row: EvidenceRow): Experiment | undefined {
  const { tested, enabled, attempts } = row.evidence
  const runs = row.all.filter(({ tree, variation }) => tree === tested && !variation)
  const isWanted = enabled.includes('repeat') && attempts === undefined && !row.failure.isDeterministic
  if (!isWanted || runs.length >= MAX_RUNS_TO_FIND_A_FLAKE) return undefined

  if (row.failure.isTest && enabled.includes('narrow')) {
    const lookup = { kind: 'narrow-commands', failure: row.index } as const
    const commands = answerTo(row.evidence, lookup)
    if (!commands) return lookup
    const runsTheTest = runs.every((cell) => !cell.narrow || isSame(cell) || cell.outcome === 'passed')
    if (commands.length > 0 && runsTheTest) return row.runNarrow('repeat', tested, 0)
  }
  return isQuick(row) && canRepeat(row, tested) ? row.runWhole('repeat', tested) : undefined
}
