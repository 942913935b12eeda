import type { Obstacle } from '../../model/sandbox.js'
import { emptySecretsOf } from '../contexts.js'
import { StepError } from '../step-error.js'
import { leaveOut, type Ending, type StepRun } from './step-run.js'

/** Only this many last lines are searched. Earlier matches are as likely to be a test's own output. */
const LAST_LINES = 40

const NOT_FOUND = [
  /(?:^|: |^##\[error\])([\w./+-]{1,200}): (?:command )?not found$/,
  /^(?:\/usr\/bin\/)?env: .([\w./+-]{1,200}).: No such file or directory$/,
  /^make(?:\[\d+\])?: ([\w.+-]{1,200}): (?:No such file or directory|Command not found)$/,
  /\bspawn(?:Sync)? ([\w./+-]{1,200}) ENOENT\b/,
  /Unable to locate executable file: ([\w./+-]{1,200})\. /,
  /exec: "([\w./+-]{1,200})": executable file not found/,
]
const NO_DOCKER_DAEMON =
  /connect to the docker (?:daemon|API)|docker\.sock\b|find a (?:valid Docker environment|working container runtime)/i
/** Most actions receive the token by default, so only an error like these shows that an action needed it. */
const NO_TOKEN =
  /not supplied: [\w-]{0,40}token|opts\.auth is required|Bad credentials|Requires authentication|API rate limit|GH_TOKEN/i

/** Turns a `StepError` into the step's failure, and rethrows any other error. */
export function failureOf({ job }: Pick<StepRun, 'job'>, error: unknown): Ending & { output: string[] } {
  if (!(error instanceof StepError)) throw error
  if (error.obstacle) job.state.obstacles.push({ kind: error.obstacle, detail: error.message })
  return { outcome: 'failure', output: `##[error]${error.message}`.split('\n') }
}

/**
 * Records what a failed step lacked in the replay, as obstacles. A step before the failing one that lacked a secret or
 * Docker is marked as left out, so that the job continues.
 */
export function recordObstacles(run: StepRun, ending: Ending): Ending {
  const { job, planned, frame } = run
  const lastLines = ending.output?.slice(-LAST_LINES) ?? []
  const tool = missingTool(lastLines)
  const obstacles = missingResourcesOf(run, lastLines, tool)

  const [firstObstacle] = obstacles
  if (firstObstacle && !frame.failing && job.effects.now() < frame.deadline.at) {
    return { ...ending, ...leaveOut(run, `It failed, and ${firstObstacle.detail}`, firstObstacle.kind) }
  }
  // A composite action's own steps have already recorded their missing tools.
  if (!ending.children && tool !== 'docker' && (tool !== undefined || ending.exitCode === 127)) {
    obstacles.push({ kind: 'missing-tool', detail: `${tool ?? 'a command'} was not found.`, setting: 'image' })
  }
  job.state.obstacles.push(
    ...obstacles.map((obstacle) => ({ ...obstacle, detail: `"${planned.name}" failed, and ${obstacle.detail}` })),
  )
  return ending
}

function missingResourcesOf({ job, planned }: StepRun, lines: readonly string[], tool: string | undefined): Obstacle[] {
  const obstacles: Obstacle[] = []
  if (tool === 'docker' || lines.some((line) => NO_DOCKER_DAEMON.test(line))) {
    obstacles.push({ kind: 'unsupported', detail: 'it needs a Docker daemon, which a replay does not have.' })
  }
  const secrets = new Set(emptySecretsOf(job, planned))
  if (planned.step.kind === 'uses' && lines.some((line) => NO_TOKEN.test(line))) {
    secrets.add('GITHUB_TOKEN')
    job.state.emptySecrets.add('GITHUB_TOKEN')
  }
  if (secrets.size > 0) {
    obstacles.push({ kind: 'missing-secret', detail: `its secrets are empty in a replay: ${[...secrets].join(', ')}.` })
  }
  return obstacles
}

function missingTool(lines: readonly string[]): string | undefined {
  return lines.flatMap((line) => NOT_FOUND.flatMap((pattern) => pattern.exec(line)?.[1] ?? [])).at(-1)
}
