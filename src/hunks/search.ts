/** What a trial with some hunks reverted showed. `unusable` means that it did not build, or failed in another way. */
export type RevertResult = 'passes' | 'fails' | 'unusable'

export type SearchState = ({ next: number[] } | { guilty: number[] } | { stuck: true }) & {
  /** The smallest set known to pass. It starts as all the candidates, and is empty if those were seen not to pass. */
  narrowest: number[]
}

/** A part of the search. It yields each set that it wants tried, and is resumed with the result. */
type Search<T> = Generator<readonly number[], T, RevertResult>

/** However the hints mislead, one guilty hunk among 256 or fewer is found within this many trials. */
const TRIALS_FOR_ONE_HUNK = 10
/** Trying hints one by one is quicker than bisecting them only for the first few. */
const MAX_SINGLE_HINTS = 3
/** How many groups of hunks are tried in a row, in case they only need each other. Six hunks have no more than this. */
const MAX_GROUPS = 32

/**
 * Says which hunks to revert next, or gives the guilty ones: a set whose revert was seen to pass, and from which no
 * hunk can be left out. It keeps no state, but goes through the search again with the results so far.
 *
 * `candidates` are in order of suspicion, and the failure points to the first `hints` of them. `resultOf` is given
 * sorted sets, and returns undefined for one that has not been tried.
 */
export function searchHunks(
  candidates: readonly number[],
  hints: number,
  resultOf: (reverted: readonly number[]) => RevertResult | undefined,
): SearchState {
  const all = sorted(candidates)
  let narrowest = (resultOf(all) ?? 'passes') === 'passes' ? all : []
  const search = findGuilty(candidates, hints)
  let step = search.next()
  while (!step.done) {
    const reverted = sorted(step.value)
    const result = reverted.length === 0 ? 'fails' : resultOf(reverted)
    if (result === undefined) return { next: reverted, narrowest }
    if (result === 'passes' && (narrowest.length === 0 || reverted.length < narrowest.length)) narrowest = reverted
    step = search.next(result)
  }
  return step.value ? { guilty: sorted(step.value), narrowest } : { stuck: true, narrowest }
}

function* findGuilty(candidates: readonly number[], hints: number): Search<readonly number[] | undefined> {
  // Bisection ends with a trial of the hunk that it found. One more tries all the hints at once.
  const spareTrials = Math.max(0, TRIALS_FOR_ONE_HUNK - Math.ceil(Math.log2(candidates.length)) - 2)
  const singles = Math.min(hints, MAX_SINGLE_HINTS, spareTrials)
  for (const hint of candidates.slice(0, singles)) {
    if ((yield [hint]) === 'passes') return [hint]
  }
  const passing = yield* narrow(candidates, hints > singles ? hints : 0)
  return passing && (yield* minimise(passing))
}

/**
 * Finds a small set that passes. Bisection finds the shortest start of the list that passes, whose last hunk must
 * be needed. That hunk is kept, and the search goes on among those before it until the kept hunks pass alone.
 */
function* narrow(hunks: readonly number[], hints = 0, isRegrouped = false): Search<readonly number[] | undefined> {
  const kept: number[] = []
  let rest = hunks
  while (rest.length > 0) {
    let [low, high] = [0, rest.length]
    while (high - low > 1) {
      const middle = low < hints && hints < high ? hints : Math.floor((low + high) / 2)
      const result = yield [...kept, ...rest.slice(0, middle)]
      if (result === 'unusable' && !isRegrouped) return yield* regroup([...rest.slice(0, high), ...kept])
      if (result === 'passes') high = middle
      else low = middle
    }
    kept.unshift(...rest.slice(low, high))
    if ((yield kept) === 'passes') return kept
    // This has been tried already, unless it is the whole list, which was only assumed to pass.
    if ((yield [...rest.slice(0, low), ...kept]) !== 'passes') return undefined
    rest = rest.slice(0, low)
  }
  return undefined
}

/**
 * Goes on after a split has parted hunks that need each other. Small sets build more often than large ones, so it
 * looks for a part that passes alone. Failing that, it moves the hunks that do not build alone behind all the others,
 * where every start of the list that has one of them is likely to have what it needs as well.
 */
function* regroup(hunks: readonly number[]): Search<readonly number[] | undefined> {
  const dependent: number[] = []
  const parts = halves(hunks)
  for (let part = parts.shift(); part; part = parts.shift()) {
    const result = yield part
    if (result === 'passes') return yield* narrow(part)
    if (result === 'unusable' && part.length === 1) dependent.push(...part)
    else if (result === 'unusable') parts.unshift(...halves(part))
  }
  return yield* narrow([...without(hunks, dependent), ...dependent], hunks.length - dependent.length, true)
}

/**
 * Drops what a passing set does not need. Innocent hunks that need each other can only be dropped together, so groups
 * are tried after single hunks. Returns undefined when there are too many groups to rule that out.
 */
function* minimise(passing: readonly number[]): Search<readonly number[] | undefined> {
  const neededToBuild: number[] = []
  for (const hunk of passing) {
    const result = yield without(passing, [hunk])
    if (result === 'passes') return yield* minimise(without(passing, [hunk]))
    if (result === 'unusable') neededToBuild.push(hunk)
  }
  const neededToPass = without(passing, neededToBuild)
  let groups = 0
  for (let size = 0; size <= neededToBuild.length / 2; size++) {
    for (const group of combinations(neededToBuild, size)) {
      if (size > 1 && ++groups > MAX_GROUPS + neededToBuild.length) return undefined
      for (const smaller of [[...neededToPass, ...group], without(passing, group)]) {
        if (smaller.length < passing.length && (yield smaller) === 'passes') return yield* minimise(smaller)
      }
    }
  }
  return passing
}

function* combinations(items: readonly number[], size: number): Generator<number[], void, void> {
  if (size === 0) return yield []
  for (const [index, first] of items.entries()) {
    for (const others of combinations(items.slice(index + 1), size - 1)) yield [first, ...others]
  }
}

function halves(hunks: readonly number[]): number[][] {
  const middle = Math.floor(hunks.length / 2)
  return [hunks.slice(0, middle), hunks.slice(middle)]
}

function without(hunks: readonly number[], dropped: readonly number[]): number[] {
  return hunks.filter((hunk) => !dropped.includes(hunk))
}

function sorted(hunks: readonly number[]): number[] {
  return hunks.toSorted((a, b) => a - b)
}
