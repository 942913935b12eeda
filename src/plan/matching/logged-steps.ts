import { isComposite } from '../../log/runner-messages.js'
import type { LoggedStep } from '../../model/log.js'
import type { Step, Template, TemplateMap } from '../../model/workflow.js'
import { MASK } from '../../text/mask.js'
import { isFullyKnown, knownText, partialText, showText, type PartialScope } from '../../workflow/partial-evaluation.js'
import { parseTemplate } from '../../workflow/syntax.js'
import { entryOf, keepValues } from '../../workflow/values.js'
import { scopeAt, wouldRun, type JobView } from '../jobs/job-view.js'
import { align, type Alignment, type Pair } from './align.js'
import { matchLogged, matchText } from './text-match.js'

const SCORES = {
  exact: 100,
  /** The script fits, but some of its expressions are unknown and match any text. */
  withGaps: 80,
  /** The script fits only with other values than this leg's. */
  otherValues: 50,
  /** This score is multiplied by the share of the script's lines that the log shows. */
  similar: 40,
  /** This penalty applies for each variable or input whose logged value differs. */
  disagrees: -3,
  shouldNotRun: -45,
  /** This penalty is large enough to assign the entry to a preceding composite action, if there is one. */
  otherShell: -105,
  missing: 40,
  unmatched: 40,
}

/** A step's variables: the workflow's and the job's, unless it sets its own. */
export function envOf({ env }: JobView, step: Step): Record<string, Template> {
  const entries = (map: TemplateMap): [string, Template][] => (typeof map === 'string' ? [] : Object.entries(map))
  return Object.fromEntries([...env, step.env].flatMap(entries))
}

/**
 * The ways in which the log's steps up to `failed` fit the YAML's, best first. Each ends with the step that is, or that
 * holds, the failed one. `ran` says which steps ran, according to the API.
 */
export function alignWithLog(
  view: JobView,
  entries: readonly LoggedStep[],
  failed: number,
  ran: ReadonlyMap<number, boolean>,
): Alignment[] {
  const { steps } = view.job
  const scorers = steps.map((step) => scorerOf(view, step))
  const expected = steps.map((step) => ran.get(step.index) ?? wouldRun(view, step))
  const composites = entries.map(isComposite)
  const holdsNext = (last: Pair | undefined): boolean => last !== undefined && composites[last.entry] === true

  return align({
    steps: steps.length,
    entries: failed + 1,
    score: (step, entry) => {
      const logged = entries[entry]
      const score = logged && scorers[step]?.(logged)
      return score !== undefined && expected[step] === false ? score + SCORES.shouldNotRun : score
    },
    missing: (step) => (expected[step] ? SCORES.missing : 0),
    unmatched: (last) => (holdsNext(last) ? 0 : SCORES.unmatched),
  }).filter(
    ({ last }) =>
      last?.entry === failed || (holdsNext(last) && !leavesComposite(entries.slice(last?.entry, failed + 1))),
  )
}

/** A composite action's scripts must name their shell, so one with the default shell comes after its end. */
function leavesComposite(entries: readonly LoggedStep[]): boolean {
  const named = entries.findIndex(namesBash)
  return named >= 0 && entries.slice(named).some(({ shell }) => shell?.endsWith('/bash -e {0}'))
}

function namesBash({ shell }: LoggedStep): boolean {
  return shell?.includes('--noprofile') === true
}

type Scorer = (logged: LoggedStep) => number | undefined

function scorerOf(view: JobView, step: Step): Scorer {
  if (step.kind === 'unsupported') return () => undefined
  const scope = scopeAt(view, step)
  const known = (map: Record<string, Template>): Record<string, string> =>
    keepValues(map, (template) => knownText(template, scope))
  const env = known(envOf(view, step))

  if (step.kind === 'uses') {
    const inputs = known(step.with)
    return (logged) =>
      logged.kind === 'uses' && matchText([plainUses(step.uses)], plainUses(logged.header))
        ? SCORES.exact + disagreement(inputs, logged.with) + disagreement(env, logged.env)
        : undefined
  }
  const scoreScript = scriptScorer(step.script, scope)
  const hasDefaultShell = (step.shell ?? view.job.defaults.shell) === undefined
  return (logged) => {
    const score = logged.script === undefined ? undefined : scoreScript(logged.script)
    if (score === undefined) return undefined
    const shell = hasDefaultShell && namesBash(logged) ? SCORES.otherShell : 0
    return score + shell + disagreement(env, logged.env)
  }
}

function plainUses(uses: string): string {
  return uses.toLowerCase().replace(/\/(?=@|$)/, '')
}

function scriptScorer(script: Template, scope: PartialScope): (logged: string) => number | undefined {
  const known = partialText(script, scope)
  const written = parseTemplate(script)
  const lines = linesOf(showText(known)).filter((line) => !line.includes('${{'))
  return (logged) => {
    if (matchLogged(known, logged)) return isFullyKnown(known) ? SCORES.exact : SCORES.withGaps
    if (matchLogged(written, logged)) return SCORES.otherValues
    const shown = new Set(linesOf(logged))
    const share = lines.filter((line) => shown.has(line)).length / Math.max(lines.length, shown.size)
    return share >= 0.5 ? Math.round(SCORES.similar * share) : undefined
  }
}

function linesOf(script: string): string[] {
  return script
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

/** The log leaves out inputs that are empty. */
function disagreement(expected: Record<string, string>, logged: LoggedStep['env']): number {
  const differing = Object.entries(expected).filter(([name, value]) => {
    const shown = entryOf(logged, name) ?? ''
    return !shown.includes(MASK) && shown.trim() !== value.trim()
  })
  return Math.max(differing.length * SCORES.disagrees, -SCORES.similar)
}
