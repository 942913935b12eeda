import type { SandboxSpec } from '../model/sandbox.js'
import { ActionArchives } from './action-archives.js'
import type { JobSetting } from './job.js'
import { sandboxSpec } from './sandbox-spec.js'

/** Opens a sandbox for the job, for as long as `work` lasts. */
export async function inSandbox<T>(
  { request, effects, resume }: Pick<JobSetting, 'request' | 'effects'> & Pick<SandboxSpec, 'resume'>,
  work: (setting: JobSetting) => Promise<T>,
): Promise<T> {
  const sandbox = await effects.executor.open({ ...sandboxSpec(request, effects.sources.folder), resume })
  try {
    const actions = new ActionArchives(effects.sources, request.plan.actionShas)
    if (sandbox.memo === undefined) actions.prefetch(request.plan)
    return await work({ request, effects, sandbox, actions })
  } finally {
    await sandbox.close()
  }
}
