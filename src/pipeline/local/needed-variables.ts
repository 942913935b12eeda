import { stepsToFailure, type JobPlan } from '../../model/plan.js'
import type { ExpressionReference, TemplateMap } from '../../model/workflow.js'
import { secretsIn } from '../../plan/steps/step-text.js'
import { envReferences } from '../../workflow/references.js'

/** A variable that a job sets up to its failing step, or a secret that it uses outside `env`. */
export interface NeededVariable {
  readonly name: string
  readonly setBy: string
  /** The secrets that the variable's value is made from. They are empty in a replay. */
  readonly secrets: readonly string[]
}

/** Lists the variables by name. If several places set one, the last before the failure is reported. */
export function neededVariables({ env, container, steps }: JobPlan): NeededVariable[] {
  const running = stepsToFailure({ steps }).filter(({ treatment }) => treatment.kind !== 'skip')
  const variables = [
    ...Object.keys(container?.env ?? {}).map((name) => ({ name, setBy: 'container', secrets: [] })),
    ...env.flatMap((map, index) => variablesIn(map, envReferences(map), index < env.length - 1 ? 'workflow' : 'job')),
    ...running.flatMap(({ step, references, name }) => variablesIn(step.env, references, `step "${name}"`)),
  ]
  const inVariables = new Set(variables.flatMap(({ secrets }) => secrets))
  const otherSecrets = running.flatMap(({ name: step, secrets }) =>
    secrets
      .filter((name) => !inVariables.has(name))
      .map((name) => ({ name, setBy: `step "${step}"`, secrets: [name] })),
  )
  return [...new Map([...otherSecrets, ...variables].map((each) => [each.name, each])).values()].sort((a, b) =>
    a.name.localeCompare(b.name, 'en'),
  )
}

/** An `env` that is a single expression has no variable names to list. */
function variablesIn(map: TemplateMap, references: readonly ExpressionReference[], setBy: string): NeededVariable[] {
  return Object.keys(typeof map === 'string' ? {} : map).map((name) => {
    return { name, setBy, secrets: secretsIn(references.filter(({ variable }) => variable === name)) }
  })
}
