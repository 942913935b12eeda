import { allFailures, type DiagnosedFailure, type Diagnosis } from '../../model/diagnosis.js'
import { MASK } from '../../text/mask.js'
import { groupBy } from '../../model/collections.js'
import { nameOf, Sameness } from './sameness.js'

/** The original and another run of its step, with their failures paired one to one, so that equal errors are counted. */
export interface RunPair {
  readonly original: Diagnosis
  readonly run: Diagnosis
  readonly same: Sameness
  /** Whether one of the original's failures has a partner in the run. */
  recurs(failure: DiagnosedFailure): boolean
  /** The original's failures that have a partner. */
  readonly shared: readonly DiagnosedFailure[]
  /** The run's failures that have none. */
  readonly extra: readonly DiagnosedFailure[]
}

/** Callers ask about each of what may be thousands of failures, so two diagnoses are paired only once. */
const pairs = new WeakMap<Diagnosis, WeakMap<Diagnosis, RunPair>>()

/** A name with a mask in it has to be tried against every failure of the run. */
const MAX_MASKED_NAMES = 200

export function runPairOf(original: Diagnosis, run: Diagnosis): RunPair {
  const ofOriginal = pairs.get(original) ?? new WeakMap<Diagnosis, RunPair>()
  const pair = ofOriginal.get(run) ?? pairUp(original, run)
  pairs.set(original, ofOriginal.set(run, pair))
  return pair
}

function pairUp(original: Diagnosis, run: Diagnosis): RunPair {
  const same = new Sameness(original.activity?.command === run.activity?.command)
  const [ours, theirs] = [allFailures(original), allFailures(run)]
  const [unpaired, extra] = [new Set(ours), new Set(theirs)]
  const pairBy = (keyOf: (failure: DiagnosedFailure) => string, failures: Iterable<DiagnosedFailure>): void => {
    const candidates = groupBy([...extra], keyOf)
    for (const failure of failures) {
      const alike = candidates.get(keyOf(failure)) ?? []
      const at = alike.findIndex((other) => same.failure(failure, other))
      for (const partner of at < 0 ? [] : alike.splice(at, 1)) {
        unpaired.delete(failure)
        extra.delete(partner)
      }
    }
  }

  // Of several equal errors, those that stayed on their lines are the old ones.
  pairBy((failure) => [nameOf(failure), failure.scope?.file, failure.line].join(), unpaired)
  pairBy((failure) => [nameOf(failure), failure.scope?.file].join(), unpaired)
  pairBy(nameOf, unpaired)
  pairBy(
    ({ kind }) => kind,
    [...unpaired].filter((failure) => nameOf(failure).includes(MASK)).slice(0, MAX_MASKED_NAMES),
  )

  // A step's text is one failure, however many places it points at.
  const textRecurs = ours.some((failure) => failure.kind === 'text' && !unpaired.has(failure))
  const shared = ours.filter((failure) => !unpaired.has(failure) || (textRecurs && failure.kind === 'text'))
  const keyOf = ({ identity, symptom }: DiagnosedFailure): string => `${identity}\n${symptom}`
  const sharedKeys = new Set(shared.map(keyOf))
  return {
    original,
    run,
    same,
    recurs: (failure) => sharedKeys.has(keyOf(failure)),
    shared,
    extra: [...extra].filter(({ kind }) => !textRecurs || kind !== 'text'),
  }
}
