import type { Variables } from '../model/json.js'
import type { JobPlan } from '../model/plan.js'

const COMMANDS = /\b(?:npm|npx|uvx?)\s/
/** For installs that a script or an action runs. */
const MANIFESTS = /(?:^|\/)(?:package\.json|uv\.lock|uv\.toml)$/

/** Whether the job may install with a package manager that can resolve as of a date. */
export function canResolveAsOf({ steps }: JobPlan, files: readonly string[]): boolean {
  return (
    steps.some(({ step }) => step.kind === 'run' && COMMANDS.test(step.script)) ||
    files.some((path) => MANIFESTS.test(path))
  )
}

export function resolvingAsOf(time: string): Variables {
  return { npm_config_before: time, UV_EXCLUDE_NEWER: time }
}
