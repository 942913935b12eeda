import { createHash } from 'node:crypto'
import { checkoutSteps } from '../../model/plan.js'
import type { ReplayRequest } from '../../model/replay.js'
import { githubContext } from '../../workflow/github-context.js'
import { contextPaths } from '../../workflow/references.js'
import { valueAt } from '../../workflow/values.js'

/** Equal for two requests whose first `steps` steps do the same, apart from what they read of the commit. */
export function setUpKey(request: ReplayRequest, steps: number): string {
  const { plan, run, pullRequest, trust, image, serverUrl, apiUrl } = request
  const event = githubContext({ run: { ...run, headSha: '' }, pullRequest, sha: '', serverUrl, apiUrl })
  const { key, contexts, env, defaults, container, services } = plan
  const done = plan.steps.slice(0, steps)
  // Another commit's plan lacks some of the original's values, so only those that these steps use are compared.
  const references = [...plan.references, ...done.flatMap((planned) => planned.references)]
  const values = contextPaths(references).map((path) => valueAt(contexts, path))
  const job = [key, env, defaults, container, services, values]
  const work = done.map(({ step, treatment, failed }) => [step, treatment, failed])
  return createHash('sha256')
    .update(JSON.stringify([event, trust, image, job, work], withoutLines))
    .digest('hex')
}

/** Equal for two requests that name and check out the same commits. */
export function commitKey({ commit, run, plan }: ReplayRequest): string {
  return [commit.sha, run.headSha, ...checkoutSteps(plan).map(({ checkedOutSha }) => checkedOutSha)].join()
}

/** The commit that the checkout at this index is expected to get. */
export function shaToCheckOut({ plan, commit }: ReplayRequest, step: number): string {
  return plan.steps[step]?.checkedOutSha ?? commit.sha
}

/** A line added above the job moves its steps, and changes nothing that they do. */
function withoutLines(name: string, value: unknown): unknown {
  return typeof value === 'number' && /line$/i.test(name) ? undefined : value
}
