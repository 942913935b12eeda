import type { Variables } from '../../model/json.js'
import type { ReplayRequest } from '../../model/replay.js'
import type { RunningJob } from '../job.js'

// On a runner, the checkout leaves the job's token behind for later fetches. A replay serves those from the mirror.

/** The variables with which checkout.sh points `origin` to the mirror. */
export function originOptions({ run, pullRequest, commit }: ReplayRequest): Variables {
  const isMerge = commit.parents[1] === run.headSha
  const prefix = pullRequest && `refs/pull/${pullRequest.number}`
  const refs = prefix ? [`${run.headSha} ${prefix}/head`, ...(isMerge ? [`${commit.sha} ${prefix}/merge`] : [])] : []
  return { ORIGIN_HEAD: run.defaultBranch ?? 'main', PULL_REFS: refs.join('\n') }
}

/** Fetches all that a step could ask `origin` for. It is no more than `fetch-depth: 0` would get. */
export async function fillMirror({ request: { run, commit }, effects }: RunningJob, seconds: number): Promise<void> {
  const sources = effects.sources.within(seconds)
  for (const revision of [commit.sha, run.headSha])
    await sources.fetch({ repository: run.repository, revision, depth: 0 })
}
