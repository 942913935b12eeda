import type { Job, JobStep } from '../model/run.js'
import { isWhole, type PartialText } from '../workflow/knowledge.js'
import { align, type Alignment } from './align.js'
import { knowledgeAt, type JobView } from './job-view.js'
import { matchName } from './name-match.js'
import { stepNamePattern } from './step-text.js'

const NOTHING_KNOWN = { contexts: {}, complete: [] }

const RUNNER_STEP =
  /^(?:(?:Set up|Complete) (?:job|runner)|(?:Initialize|Stop) containers|(?:Build|Pull) [^\s@:]+[@:]\S+)$/

/** The API lists skipped steps too, so in a true alignment no step is missing, and strays are the runner's own. */
const SCORES = { exact: 100, withGaps: 80, otherValues: 50, missing: 40, stray: 10 }

/** Where the job may have failed, as indexes into `job.steps`, most likely first. */
export function failedApiSteps(job: Job): number[] {
  const where = (test: (step: JobStep) => boolean): number[] => job.steps.flatMap((step, at) => (test(step) ? at : []))
  // In a job that is still running, the step in progress is refail's own.
  const wasCutOff = (step: JobStep): boolean => job.status === 'completed' && step.status === 'in_progress'
  return where((step) => wasCutOff(step) || ['failure', 'timed_out', 'cancelled'].includes(step.conclusion ?? ''))
}

/** The steps that the runner adds, by their names. */
export function runnersOwn(steps: readonly JobStep[]): boolean[] {
  const names = new Set(steps.map(({ name }) => name))
  return steps.map(({ name }) => {
    const [, action] = /^(?:Pre|Post) (.*)/.exec(name) ?? []
    return RUNNER_STEP.test(name) || (action !== undefined && (names.has(action) || action.includes('@')))
  })
}

/** The ways in which the API's steps up to `failed` fit the YAML's, with that one paired. Best first. */
export function alignWithApi(view: JobView, entries: readonly JobStep[], failed: number): Alignment[] {
  const names = view.job.steps.map((step) => ({
    known: stepNamePattern(step, knowledgeAt(view, step)),
    written: stepNamePattern(step, NOTHING_KNOWN),
  }))
  const isRunners = runnersOwn(entries)
  return align({
    steps: names.length,
    entries: failed + 1,
    score: (step, entry) => {
      const [name, shown] = [names[step], entries[entry]]
      if (!name || !shown) return undefined
      const score = scoreOf(name, shown.name)
      // A name that is all expression would match the runner's own steps too.
      return score !== SCORES.exact && isRunners[entry] ? undefined : score
    },
    missing: () => SCORES.missing,
    stray: () => SCORES.stray,
  }).filter(({ last }) => last?.entry === failed)
}

function scoreOf({ known, written }: { known: PartialText; written: PartialText }, shown: string): number | undefined {
  if (matchName(known, shown)) return isWhole(known) ? SCORES.exact : SCORES.withGaps
  return matchName(written, shown) && SCORES.otherValues
}
