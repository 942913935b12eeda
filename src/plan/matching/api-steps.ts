import { addedByRunner, plainStepName } from '../../log/api-steps.js'
import type { JobStep } from '../../model/run.js'
import { isFullyKnown, type PartialText } from '../../workflow/partial-evaluation.js'
import { scopeAt, type JobView } from '../jobs/job-view.js'
import { stepNamePattern } from '../steps/step-text.js'
import { align, type Alignment } from './align.js'
import { matchName } from './name-match.js'

const NOTHING_KNOWN = { contexts: {}, complete: [] }

/** The API lists skipped steps too, so a correct alignment leaves only the runner's own steps unmatched. */
const SCORES = { exact: 100, withGaps: 80, otherValues: 50, missing: 40, unmatched: 10 }

/** The alignments of the YAML's steps with the API's that end at the entry `failed`, best first. */
export function alignWithApi(view: JobView, entries: readonly JobStep[], failed: number): Alignment[] {
  const names = view.job.steps.map((step) => ({
    known: stepNamePattern(step, scopeAt(view, step)),
    written: stepNamePattern(step, NOTHING_KNOWN),
  }))
  const isAddedByRunner = addedByRunner(entries)
  return align({
    steps: names.length,
    entries: failed + 1,
    score: (step, entry) => {
      const [name, shown] = [names[step], entries[entry]]
      if (!name || !shown) return undefined
      const score =
        scoreOf(name, shown.name) ??
        scoreOf(name, plainStepName(shown.name)) ??
        scoreOf(name, shown.name.replace(/^Run /, 'Run docker://'))
      // A name that is all expression would match the runner's own steps too.
      return score !== SCORES.exact && isAddedByRunner[entry] ? undefined : score
    },
    missing: () => SCORES.missing,
    unmatched: () => SCORES.unmatched,
  }).filter(({ last }) => last?.entry === failed)
}

function scoreOf({ known, written }: { known: PartialText; written: PartialText }, shown: string): number | undefined {
  if (matchName(known, shown)) return isFullyKnown(known) ? SCORES.exact : SCORES.withGaps
  return matchName(written, shown) && SCORES.otherValues
}
