import type { Variables } from '../../model/json.js'
import type { LoggedStep } from '../../model/log.js'
import type { Step, Template } from '../../model/workflow.js'
import { partialText } from '../../workflow/partial-evaluation.js'
import { contextPathsOf, parseTemplate, type Expression } from '../../workflow/syntax.js'
import { entryOf } from '../../workflow/values.js'
import type { JobView } from '../jobs/job-view.js'
import { isAboutTheRun, isUnavailable, withBindings } from '../jobs/unknown-values.js'
import { expressionsReaching } from '../steps/step-text.js'
import { envOf } from './logged-steps.js'
import { matchLogged, type Bindings } from './text-match.js'

export interface LoggedValues {
  /** The leg, with the logged values that belong in a context added to its scope. */
  readonly view: JobView
  /** The values of other expressions, by the index of their step. */
  readonly recorded: ReadonlyMap<number, Variables>
}

/**
 * Reads from the log the values of expressions that no replay can evaluate. The YAML stays the authority: a logged
 * script only ever fills the gaps of the script that the YAML has.
 */
export function readLoggedValues(original: JobView, logged: ReadonlyMap<number, LoggedStep>): LoggedValues {
  const { steps } = original.job
  const own = new Map<number, Bindings>()
  let view = original
  for (const step of steps) {
    const shown = logged.get(step.index)
    if (!shown) continue
    const bindings = bindingsOf(view, step, shown)
    own.set(step.index, bindings)
    view = withBindings(view, bindings)
  }

  const anywhere = new Map([...own.values()].reverse().flatMap((bindings) => [...bindings]))
  const recordedFor = (step: Step): Variables =>
    Object.fromEntries(
      expressionsReaching(step, view.env).flatMap((expression): [string, string][] => {
        const { source } = expression
        const value =
          own.get(step.index)?.get(source) ?? (isSameInEveryStep(expression) ? anywhere.get(source) : undefined)
        return value !== undefined && prefersLoggedValue(expression, view) ? [[source, value]] : []
      }),
    )
  return { view, recorded: new Map(steps.map((step) => [step.index, recordedFor(step)])) }
}

function bindingsOf(view: JobView, step: Step, logged: LoggedStep): Bindings {
  const pairs = (map: Record<string, Template>, shown: (name: string) => string | undefined): [Template, string?][] =>
    Object.entries(map).map(([name, template]) => [template, shown(name)])
  const templates: [Template, string?][] = [
    ...pairs(envOf(view, step), (name) => entryOf(logged.env, name)),
    // The log leaves out inputs that are empty.
    ...pairs(step.kind === 'uses' ? step.with : {}, (name) => entryOf(logged.with, name) ?? ''),
    [step.kind === 'run' ? step.script : '', logged.script],
  ]
  return new Map(
    templates.flatMap(([template, shown]) => {
      if (shown === undefined) return []
      const bindings =
        matchLogged(partialText(template, view.scope), shown) ?? matchLogged(parseTemplate(template), shown)
      return [...(bindings ?? [])]
    }),
  )
}

/** The log supplies unavailable values. It also wins for the event, because the API shows the event's current state. */
function prefersLoggedValue({ tree }: Expression, { scope, job }: JobView): boolean {
  const references = contextPathsOf(tree)
  if (references.some((reference) => isUnavailable(reference, scope, job.steps))) return true
  return references.length > 0 && references.every(isAboutTheRun)
}

function isSameInEveryStep({ tree }: Expression): boolean {
  return contextPathsOf(tree).every(([context]) => context !== 'env' && context !== 'steps')
}
