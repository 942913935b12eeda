import type { ContextPath, ExpressionReference, Step, Template, TemplateMap } from '../model/workflow.js'
import { callsOf, conditionTemplate, contextPathsOf, expressionsIn } from './syntax.js'

type Location = Pick<ExpressionReference, 'field' | 'variable'>

/** Everything that the expressions in a step's own fields read or call. */
export function stepReferences(step: Step): ExpressionReference[] {
  const fields = Object.entries({
    name: step.name,
    if: step.if?.trim() && conditionTemplate(step.if),
    'continue-on-error': step.continueOnError,
    'timeout-minutes': step.timeoutMinutes,
    ...(step.kind === 'run' && { run: step.script, shell: step.shell, 'working-directory': step.workingDirectory }),
  })
  const inputs = Object.entries(step.kind === 'uses' ? step.with : {})
  return [
    ...fields.flatMap(([field, template = '']) => referencesIn(template, { field })),
    ...inputs.flatMap(([input, template]) => referencesIn(template, { field: `with.${input}` })),
    ...envReferences(step.env),
  ]
}

export function envReferences(env: TemplateMap): ExpressionReference[] {
  if (typeof env === 'string') return referencesIn(env, { field: 'env' })
  return Object.entries(env).flatMap(([variable, template]) => referencesIn(template, { field: 'env', variable }))
}

function referencesIn(template: Template, location: Location): ExpressionReference[] {
  return expressionsIn(template).flatMap(({ tree }) => [
    ...contextPathsOf(tree).map((path) => ({ ...location, kind: 'context', path }) as const),
    ...callsOf(tree).map((name) => ({ ...location, kind: 'function', name }) as const),
  ])
}

export function inField(references: readonly ExpressionReference[], field: string): ExpressionReference[] {
  return references.filter((reference) => reference.field === field)
}

/**
 * Whether a reference reads one of the dotted `names`, a member of it, or an object that contains it. For example,
 * `github.event.before` and `toJSON(github)` both read `github.event`. Case is ignored, as in expressions.
 */
export function readsContext(references: readonly ExpressionReference[], ...names: string[]): boolean {
  const wanted = names.map((name) => name.toLowerCase().split('.'))
  return contextPaths(references).some((path) =>
    wanted.some((keys) => path.slice(0, keys.length).every((key, index) => key.toLowerCase() === keys[index])),
  )
}

export function contextPaths(references: readonly ExpressionReference[]): ContextPath[] {
  return references.flatMap((reference) => (reference.kind === 'context' ? [reference.path] : []))
}

export function callsFunction(references: readonly ExpressionReference[], name: string): boolean {
  return references.some((reference) => reference.kind === 'function' && reference.name === name.toLowerCase())
}
