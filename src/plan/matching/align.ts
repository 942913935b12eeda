/** How the steps of a job's YAML compare with the entries of a record of the job, such as its log. */
export interface Comparison {
  readonly steps: number
  readonly entries: number
  /** How well an entry fits a step, or undefined if the entry cannot be that step. */
  readonly score: (step: number, entry: number) => number | undefined
  /** The cost of a step that has no entry. */
  readonly missing: (step: number) => number
  /** The cost of an entry that belongs to no step, given the last pair before it. */
  readonly unmatched: (last: Pair | undefined) => number
}

export interface Pair {
  readonly step: number
  readonly entry: number
  readonly previous?: Pair
}

export interface Alignment {
  readonly score: number
  readonly last?: Pair
}

/**
 * Pairs steps with entries, keeping the order of both. For each step that can be the last one paired, gives the best
 * alignment that ends there, best first. Steps after the last pair cost nothing, since the job stopped before them.
 */
export function align({ steps, entries, score, missing, unmatched }: Comparison): Alignment[] {
  // Index 0 has no pair yet, and index n ends with step n - 1.
  let endings: (Alignment | undefined)[] = [{ score: 0 }]
  for (let entry = 0; entry < entries; entry++) {
    const next = endings.map((ending) => ending && { ...ending, score: ending.score - unmatched(ending.last) })
    let before: Alignment | undefined
    for (let step = 0; step < steps; step++) {
      before = better(endings[step], before)
      if (!before) continue
      const own = score(step, entry)
      if (own !== undefined) {
        const paired = { score: before.score + own, last: { step, entry, previous: before.last } }
        next[step + 1] = better(next[step + 1], paired)
      }
      before = { ...before, score: before.score - missing(step) }
    }
    endings = next
  }
  return endings.filter((ending) => ending !== undefined).sort((a, b) => b.score - a.score)
}

function better(first: Alignment | undefined, second: Alignment | undefined): Alignment | undefined {
  return first && (!second || first.score >= second.score) ? first : second
}

/** Maps the index of each paired step to the index of its entry. */
export function entriesByStep(last: Pair | undefined): Map<number, number> {
  const entries = new Map<number, number>()
  for (let pair = last; pair; pair = pair.previous) entries.set(pair.step, pair.entry)
  return entries
}
