import type { TestCounts } from '../../model/diagnosis.js'

type Label = keyof TestCounts | 'total'

const LABELS: readonly (readonly [Label, RegExp])[] = [
  ['passed', /^(?:x?passed|pass(?:ing)?|succeeded)$/],
  ['failed', /^(?:fail(?:ed|ing|ures?)?|errors?|cancelled|timed)$/],
  ['skipped', /^(?:skip(?:ped|s)?|pending|ignored|todo|incomplete|xfailed|deselected|expected|known)$/],
  ['total', /^(?:total|tests?|examples?|specs?|scenarios?|checks?|runs?|completed|ran)$/],
]
const NUMBER_FIRST = /(?<count>\d+) (?:(?:tests?|checks?|specs?) (?=[a-z]+ed\b|todo|run\b))?(?<word>[a-z]+)/g
const WORD_FIRST = /(?<word>expected(?= failures)|[a-z]+)(?: failures)?[:= ] *(?<count>\d+)/g

/** Adds up the counts in a runner's summaries, such as "1 failed, 2 passed" or "Tests run: 3, Failures: 1". */
export function countsIn(summaries: readonly string[]): TestCounts {
  const sums = new Map<Label, number>()
  for (const summary of summaries) {
    const pattern = /^\d/.test(summary) ? NUMBER_FIRST : WORD_FIRST
    for (const { groups: { word = '', count } = {} } of summary.toLowerCase().matchAll(pattern)) {
      const label = LABELS.find(([, words]) => words.test(word))?.[0]
      if (label) sums.set(label, (sums.get(label) ?? 0) + Number(count))
    }
  }
  const { failed = 0, skipped = 0, total = 0, passed } = Object.fromEntries(sums)
  return { passed: passed ?? Math.max(0, total - failed - skipped), failed, skipped }
}

export function totalOf({ passed, failed, skipped }: TestCounts): number {
  return passed + failed + skipped
}
