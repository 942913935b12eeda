import type { ReplayRequest } from '../model/replay.js'
import type { SandboxSpec } from '../model/sandbox.js'
import { ActionArchives } from './action-archives.js'
import type { ReplayEffects } from './effects.js'
import type { JobSetting } from './job.js'

/** Opens a sandbox for the job, for as long as `work` lasts. */
export async function inSandbox<T>(
  { request, effects, resume }: Pick<JobSetting, 'request' | 'effects'> & Pick<SandboxSpec, 'resume'>,
  work: (setting: JobSetting) => Promise<T>,
): Promise<T> {
  const sandbox = await effects.executor.open({ ...sandboxSpec(request, effects), resume })
  try {
    const actions = new ActionArchives(effects.sources, request.plan.actionShas)
    if (sandbox.memo === undefined) actions.prefetch(request.plan)
    return await work({ request, effects, sandbox, actions })
  } finally {
    await sandbox.close()
  }
}

function sandboxSpec({ plan, image, trust, lifetimeSeconds }: ReplayRequest, { sources }: ReplayEffects): SandboxSpec {
  const common = { services: plan.services, sourcesFolder: sources.folder, trust, lifetimeSeconds }
  if (plan.container) {
    return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } }
  }
  return { ...common, layout: 'host', image: image === undefined ? undefined : { name: image, chosenBy: 'operator' } }
}
