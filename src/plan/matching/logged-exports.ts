import type { Variables } from '../../model/json.js'
import type { LoggedStep } from '../../model/log.js'
import type { Step } from '../../model/workflow.js'
import { MASK } from '../../text/mask.js'
import { entryOf, keepValues } from '../../workflow/values.js'
import type { JobView } from '../jobs/job-view.js'
import { envOf } from './logged-steps.js'

/**
 * The variables that an action exported. The header of each step in the log lists the job's variables, so these are the
 * ones that are new in the next step's, and that the workflow does not set there.
 */
export function loggedExports(view: JobView, step: Step, logged: ReadonlyMap<number, LoggedStep>): Variables {
  const next = view.job.steps.find(({ index }) => index > step.index && logged.has(index))
  const [before, after] = [logged.get(step.index), next && logged.get(next.index)]
  if (step.kind !== 'uses' || !before || !next || !after || typeof next.env === 'string') return {}
  const written = envOf(view, next)
  return keepValues(after.env, (value, name) => {
    const isNew = entryOf(before.env, name) !== value && entryOf(written, name) === undefined
    // `ACTIONS_*` point to GitHub's services, which a replay cannot use.
    return isNew && !value.includes(MASK) && !name.startsWith('ACTIONS_') ? value : undefined
  })
}
