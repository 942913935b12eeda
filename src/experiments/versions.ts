import type { Change } from '../model/report.js'

/** By name. Several versions of one thing are joined by commas. */
export type Versions = ReadonlyMap<string, string>

export function versionsOf(found: Iterable<readonly [name: string, version: string]>): Versions {
  const versions = new Map<string, Set<string>>()
  for (const [name, version] of found) versions.set(name, (versions.get(name) ?? new Set<string>()).add(version))
  return new Map([...versions].map(([name, all]) => [name, [...all].sort().join(', ')]))
}

/** What was added, removed or changed. */
export function versionChanges(before: Versions, after: Versions): Change[] {
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
    .filter((change) => change.before !== change.after)
}

/** Splits changes by whether a failure's excerpt names their subject, as a word of its own. */
export function byMention(
  changes: readonly Change[],
  excerpt: readonly string[],
): Record<'named' | 'others', Change[]> {
  // Python installs `typing-extensions`, and imports it as `typing_extensions`.
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim()} `
  const text = words(excerpt.join('\n'))
  const isNamed = ({ subject }: Change): boolean => subject.length > 2 && text.includes(words(subject))
  return { named: changes.filter(isNamed), others: changes.filter((change) => !isNamed(change)) }
}
