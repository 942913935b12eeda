import type { Variables } from '../model/json.js'
import type { LoggedStep } from '../model/log.js'
import type { Step, Template } from '../model/workflow.js'
import { partialText } from '../workflow/knowledge.js'
import { parseTemplate, referencesOf, type Expression } from '../workflow/syntax.js'
import { entryOf } from '../workflow/values.js'
import type { JobView } from './job-view.js'
import { envOf } from './logged-steps.js'
import { isAboutTheRun, isLost, withBindings } from './lost-values.js'
import { expressionsReaching } from './step-text.js'
import { matchLogged, type Bindings } from './text-match.js'

export interface Recovery {
  /** With the values that have a place in a context. */
  readonly view: JobView
  /** The other values, by the index of the step. */
  readonly recorded: ReadonlyMap<number, Variables>
}

/**
 * Reads from the log the values of expressions that no replay can evaluate. The YAML stays the authority: a logged
 * script only ever fills the gaps of the script that the YAML has.
 */
export function recover(original: JobView, logged: ReadonlyMap<number, LoggedStep>): Recovery {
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
        return value !== undefined && isWanted(expression, view) ? [[source, value]] : []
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
        matchLogged(partialText(template, view.knowledge), shown) ?? matchLogged(parseTemplate(template), shown)
      return [...(bindings ?? [])]
    }),
  )
}

/** The API's facts about the event are today's, so where the log differs from them, it is right. */
function isWanted({ tree }: Expression, { knowledge, job }: JobView): boolean {
  const references = referencesOf(tree)
  if (references.some((reference) => isLost(reference, knowledge, job.steps))) return true
  return references.length > 0 && references.every(isAboutTheRun)
}

function isSameInEveryStep({ tree }: Expression): boolean {
  return referencesOf(tree).every(([context]) => context !== 'env' && context !== 'steps')
}
