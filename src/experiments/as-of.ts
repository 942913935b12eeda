import type { Variables } from '../model/json.js'
import type { JobPlan } from '../model/plan.js'
import type { ShellCommand } from '../model/shell.js'

const PACKAGE_MANAGERS = new Set(['npm', 'npx', 'uv', 'uvx'])
/** These files reveal installs that no step spells out, because a repository's script or an action runs them. */
const MANIFESTS = /(?:^|\/)(?:package\.json|uv\.lock|uv\.toml)$/

/** Whether the job may install with a package manager that can resolve as of a date. */
export function canResolveAsOf({ steps }: JobPlan, files: readonly string[]): boolean {
  return steps.some(({ commands }) => commands.some(startsPackageManager)) || files.some((path) => MANIFESTS.test(path))
}

/** Arguments count too, because another program may start the package manager, as in `python -m uv`. */
function startsPackageManager({ program, args }: ShellCommand): boolean {
  return [program, ...args].some((word) => PACKAGE_MANAGERS.has(word))
}

/** The environment variables that make npm and uv ignore versions published after `time`. */
export function resolvingAsOf(time: string): Variables {
  return { npm_config_before: time, UV_EXCLUDE_NEWER: time }
}
