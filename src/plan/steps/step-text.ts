import type { ExpressionReference, Step, Template, TemplateMap } from '../../model/workflow.js'
import { partialText, showText, type PartialScope, type PartialText } from '../../workflow/partial-evaluation.js'
import { contextPaths } from '../../workflow/references.js'
import { expressionsIn, type Expression } from '../../workflow/syntax.js'

/** The name that GitHub shows: the first line of the step's `name`, or else of what it runs. */
export function stepNamePattern(step: Step, scope: PartialScope): PartialText {
  if (step.name?.trim()) return firstLine(partialText(step.name, scope))
  if (step.kind === 'unsupported') return [step.keyword]
  return ['Run ', ...(step.kind === 'uses' ? [step.uses] : firstLine(partialText(step.script, scope)))]
}

export function stepName(step: Step, scope: PartialScope): string {
  return showText(stepNamePattern(step, scope)).trim()
}

function firstLine(text: PartialText): PartialText {
  const line: PartialText[number][] = []
  for (const part of text) {
    if (typeof part !== 'string') {
      line.push(part)
      continue
    }
    const [first = '', next] = (line.length === 0 ? part.trimStart() : part).split('\n', 2)
    if (first !== '') line.push(first)
    if (next !== undefined) break
  }
  return line
}

export function templatesOfMap(map: TemplateMap): Template[] {
  return typeof map === 'string' ? [map] : Object.values(map)
}

/** The templates that say what a step does: its script, or its action's inputs. */
export function workTemplates(step: Step): Template[] {
  if (step.kind === 'run') return [step.script, step.shell ?? '', step.workingDirectory ?? '']
  return step.kind === 'uses' ? Object.values(step.with) : []
}

/** The expressions that reach a step's process, through its own keys or the job's `env`. */
export function expressionsReaching(step: Step, jobEnv: readonly TemplateMap[]): Expression[] {
  return [...workTemplates(step), ...[step.env, ...jobEnv].flatMap(templatesOfMap)].flatMap(expressionsIn)
}

/** The names of the secrets that the references read. A computed name is given as `*`. */
export function secretsIn(references: readonly ExpressionReference[]): string[] {
  const names = contextPaths(references).flatMap(([context, name = '*']) => {
    if (context === 'secrets') return [name]
    return context === 'github' && name.toLowerCase() === 'token' ? ['GITHUB_TOKEN'] : []
  })
  return [...new Set(names)]
}
