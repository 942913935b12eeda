import { posix } from 'node:path'
import type { JobPlan, PlannedStep } from '../../model/plan.js'
import type { ExpressionReference } from '../../model/workflow.js'
import { workTemplates } from '../../plan/steps/step-text.js'
import { contextPaths, readsContext } from '../../workflow/references.js'

// Reading a variable, or testing whether a file exists, leaves no trace. These inputs are taken from a step's text.

const COMMIT_VARIABLES = ['GITHUB_SHA', 'GITHUB_WORKFLOW_SHA']
const COMMIT_CONTEXTS = [
  'sha',
  'workflow_sha',
  'event.after',
  'event.before',
  'event.merge_group',
  'event.head_commit.id',
  'event.pull_request.head.sha',
]

export function mentionsCommit(planned: PlannedStep, plan: Pick<JobPlan, 'references'>): boolean {
  if (planned.references.some(isCommit)) return true
  const variables = [...COMMIT_VARIABLES, ...plan.references.filter(isCommit).flatMap(({ variable }) => variable ?? [])]
  const words = new Set(textsOf(planned).flatMap((text) => text.split(/\W+/)))
  return variables.some((name) => words.has(name))
}

/** Everything in a step that could be a file's name. One too many only costs a repeated step. */
export function mentionedNames(planned: PlannedStep): Set<string> {
  const words = textsOf(planned).flatMap((text) => text.split(/[^\w./@+-]+/))
  return new Set(words.map((word) => posix.basename(word)))
}

function isCommit(reference: ExpressionReference): boolean {
  const isCheckoutOutput = contextPaths([reference]).some((path) => path[0] === 'steps' && path[3] === 'commit')
  return isCheckoutOutput || readsContext([reference], ...COMMIT_CONTEXTS.map((name) => `github.${name}`))
}

/** The commands add the values of known expressions. */
function textsOf({ step, commands }: PlannedStep): string[] {
  const env = typeof step.env === 'string' ? [step.env] : Object.values(step.env)
  return [step.if ?? '', ...workTemplates(step), ...env, ...commands.flatMap(({ args }) => args)]
}
