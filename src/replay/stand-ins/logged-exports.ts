import { ask } from '../guest.js'
import { applyExports } from '../steps/process.js'
import type { StepRun } from '../steps/step-run.js'

const MAX_PATHS = 20

/** Sets the variables that the log shows an action to have exported, for a step in which that action does not run. */
export async function adoptLoggedExports({ job, planned }: StepRun): Promise<void> {
  const { sandbox, state } = job
  const entries = Object.entries(planned.loggedExports ?? {})
  // A folder outside the home is something that the action installed, and this machine may lack it.
  const paths = entries
    .map(([, value]) => value)
    .filter((value) => value.startsWith('/') && !value.startsWith(`${sandbox.paths.home}/`))
  const script = 'for path; do if [ -e "$path" ]; then echo "$path"; fi; done'
  const found =
    paths.length > 0 ? await ask(sandbox, ['/bin/sh', '-c', script, 'sh', ...paths.slice(0, MAX_PATHS)]) : undefined
  const existing = found?.text.split('\n') ?? []
  const usable = entries.filter(([, value]) => !paths.includes(value) || existing.includes(value))
  applyExports(state, { env: new Map(usable), path: [] })
}
