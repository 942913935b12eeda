/** The share of pairs of letters that two names must have in common. */
const NEAR = 0.4
const MAX_LENGTH = 100

/** The name that `wanted` was most likely meant to be, if any is near enough. */
export function nearest(wanted: string, names: readonly string[]): string | undefined {
  const own = pairsOf(wanted)
  const scores = names.map((name) => {
    const other = pairsOf(name)
    return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size)
  })
  return names[scores.indexOf(Math.max(NEAR, ...scores))]
}

/** `userId` and `user_id` have the same pairs. */
function pairsOf(name: string): Set<string> {
  const letters = `^${name
    .slice(0, MAX_LENGTH)
    .toLowerCase()
    .replace(/[\s_-]/g, '')}$`
  return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)))
}
