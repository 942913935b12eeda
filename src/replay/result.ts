import type { JobResult, Machine, ReplayResult } from '../model/replay.js'
import type { Obstacle } from '../model/sandbox.js'
import type { JobState, RunningJob } from './job.js'

export function resultOf(job: RunningJob, outcome: ReplayResult['outcome']): JobResult {
  const { state, sandbox } = job
  const deniedHosts = [...new Set([...state.deniedHosts, ...sandbox.deniedHosts()])]
  const obstacles = [...state.obstacles, ...deniedHosts.filter((host) => mayMatter(state, host)).map(deniedHost)]
  return {
    outcome,
    steps: [...state.records],
    failedSteps: Array.from({ length: Math.max(-1, ...state.failedRecords.keys()) + 1 }, (_, ordinal) =>
      state.failedRecords.get(ordinal),
    ),
    obstacles: [...new Map(obstacles.map((obstacle) => [obstacle.detail, obstacle])).values()],
    deniedHosts,
    emptySecrets: [...state.emptySecrets].sort(),
    notes: [...new Set([...sandbox.notes, ...state.notes])],
    workspace: job.folders.workspace,
    checkedOutSha: state.checkedOutSha,
    patched: state.patched,
    machine: machineOf(job),
    receipt: sandbox.receipt,
  }
}

/** The proxy does not know which step asked for a host. One that set-up did not need still counts if the last step names it. */
function mayMatter({ unneededHosts, records }: JobState, host: string): boolean {
  const hints = (line: string): boolean => line.includes(host) || /\b403\b|proxy|tunnel/i.test(line)
  return !unneededHosts.has(host) || (records.at(-1)?.output.some(hints) ?? false)
}

function deniedHost(host: string): Obstacle {
  return { kind: 'denied-host', detail: `A connection to ${host} was refused.`, setting: 'allow-hosts' }
}

function machineOf({ request, sandbox, system, state }: RunningJob): Machine {
  return {
    osRelease: system.osRelease,
    architecture: system.architecture,
    image: request.plan.container?.image ?? request.image ?? hostedImage(sandbox.env.ImageOS, sandbox.env.ImageVersion),
    toolVersions: Object.fromEntries(state.toolVersions),
  }
}

/** A hosted runner's variable says `ubuntu24` where its log says `ubuntu-24.04`. */
function hostedImage(os: string | undefined, version: string | undefined): string | undefined {
  const name = os?.replace(/^ubuntu(\d\d)/, 'ubuntu-$1.04')
  return name && version ? `${name} ${version}` : name
}
