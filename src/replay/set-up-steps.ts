import { posix } from 'node:path'
import type { JobPlan, PlannedStep } from '../model/plan.js'
import type { ExpressionReference } from '../model/workflow.js'
import type { TreeEntry } from '../model/working-tree.js'
import { workTemplates } from '../plan/steps/step-text.js'
import { isSetUpCommand } from '../shell/installers.js'
import { readsContext } from '../workflow/references.js'

// A step's result may be reused only if editing the project's code would not change it. A step that is not known to be
// of that kind runs every time.

/** With this variable set, `uv sync` copies the project's code into the environment. */
const COPIES_PROJECT = 'UV_NO_EDITABLE'
const SET_UP_ACTION = /(?:^|[-/])(?:setup|install|toolchain|cache)(?:[-/@])/i

const MANIFEST =
  /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml)?|package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.(?:npm|yarn|nvm)rc(?:\.yml)?|.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|go\.(?:mod|sum|work)|Cargo\.toml|rust-toolchain(?:\.toml)?|Gemfile|.*\.gemspec|composer\.json|mix\.exs|.*\.(?:csproj|fsproj|props|patch|tgz|whl)|global\.json|\.?mise\.toml|\.[\w-]+-versions?|\.gitmodules)$/

/** How many of the job's first steps only set it up, by checking out and installing tools and dependencies. */
export function countSetUpSteps({ steps, env, references }: Pick<JobPlan, 'steps' | 'env' | 'references'>): number {
  if (env.some((map) => typeof map !== 'string' && COPIES_PROJECT in map)) return 0
  const commitVariables = ['GITHUB_SHA', ...references.filter(readsCommit).flatMap(({ variable }) => variable ?? [])]
  const first = steps.findIndex((step) => step.failed || !onlySetsUp(step, commitVariables))
  return Math.max(first, 0)
}

/** The files that set-up steps depend on: lock files, manifests, submodules, and any file that a step names. */
export function setUpInputs(steps: readonly PlannedStep[], entries: readonly TreeEntry[]): TreeEntry[] {
  const named = new Set(steps.flatMap(namesIn))
  return entries.filter(({ path, type }) => {
    const name = posix.basename(path)
    return type !== 'blob' || named.has(name) || MANIFEST.test(name) || /(?:^|\/)requirements\//.test(path)
  })
}

/** `commitVariables` are the environment variables whose values differ from one commit to the next. */
function onlySetsUp(planned: PlannedStep, commitVariables: readonly string[]): boolean {
  const { step, treatment, commands, references } = planned
  if (treatment.kind !== 'run') return true
  const dependsOnCommit =
    references.some(readsCommit) ||
    readsContext(references, ...commitVariables.map((name) => `env.${name}`)) ||
    commands.some(({ variables }) => variables.some((name) => commitVariables.includes(name)))
  if (dependsOnCommit || namesIn(planned).includes(COPIES_PROJECT)) return false
  // A script in another language has no commands, and could do anything.
  if (step.kind === 'run') return commands.length > 0 && commands.every(isSetUpCommand)
  return step.kind === 'uses' && step.action.kind === 'remote' && SET_UP_ACTION.test(step.uses)
}

function readsCommit(reference: ExpressionReference): boolean {
  if (reference.kind === 'function') return reference.name === 'hashfiles'
  return readsContext([reference], 'github.sha', 'github.event.pull_request.head.sha')
}

/**
 * Everything in a step that could be a file's name. A name can be anywhere, as in `PIP_CONSTRAINT=ci/pins` or in an
 * action's input, and one too many only costs a repeated set-up. The commands add the values of known expressions.
 */
function namesIn({ step, commands }: PlannedStep): string[] {
  const env = typeof step.env === 'string' ? [step.env] : Object.entries(step.env).flat()
  const texts = [...workTemplates(step), ...env, ...commands.flatMap(({ args }) => args)]
  return texts.flatMap((text) => text.split(/[^\w./@+-]+/)).map((word) => posix.basename(word))
}
