import type { Variables } from '../../model/json.js'
import type { Obstacle, SandboxFile } from '../../model/sandbox.js'
import { commandFiles, readCommandFiles, type CommandFiles } from '../commands/file-commands.js'
import { StepOutput } from '../commands/step-output.js'
import type { Exports } from '../commands/workflow-command.js'
import { processEnvironment } from '../environment.js'
import type { JobState } from '../job.js'
import { fillMirror } from '../stand-ins/origin.js'
import { StepError } from '../step-error.js'
import { failureOf } from './failure.js'
import type { Ending, StepRun } from './step-run.js'

/** The runner prints this when a step exports NODE_OPTIONS, and lets the step pass. */
const RESERVED_ERROR = "##[error]Can't store NODE_OPTIONS output parameter using '$GITHUB_ENV' command."

export interface Process {
  /** The command line, or a function that builds it from the process's variables. */
  readonly argv: readonly string[] | ((env: Variables) => readonly string[])
  /** Defaults to the workspace. */
  readonly cwd?: string
  /** An action's inputs and state. */
  readonly env?: Variables
  /** Files to write before the process starts. */
  readonly files?: readonly SandboxFile[]
}

export interface ProcessResult extends Ending {
  readonly output: readonly string[]
  /** The state that the process saved for the action's next script, as `pre` does for `main`. */
  readonly state: Variables
}

/** Runs one of a step's processes, and applies what it exports to the job. */
export async function runProcess(run: StepRun, { argv, cwd, env: own, files = [] }: Process): Promise<ProcessResult> {
  const { job, frame } = run
  const timeoutSeconds = secondsLeft(run)
  const paths = commandFiles(job.folders.temp)
  const env = {
    ...processEnvironment(job, { ...frame.github, ...paths }, { ...frame.env, ...own }),
    ...frame.overrides,
  }
  const started = job.effects.now()
  const reader = new StepOutput({
    elapsed: () => (job.effects.now() - started) / 1000,
    allowUnsecureCommands: env.ACTIONS_ALLOW_UNSECURE_COMMANDS?.toLowerCase() === 'true',
    onSecret: (value) => job.effects.onEvent({ kind: 'secret', value }),
  })

  await job.sandbox.writeFiles([...files, ...Object.values(paths).map((path) => ({ path, content: '' }))])
  const program = {
    argv: typeof argv === 'function' ? argv(env) : argv,
    cwd: cwd ?? job.folders.workspace,
    env,
    timeoutSeconds,
  }
  const { exitCode, obstacles } = await job.sandbox.run({
    ...((await frame.launch?.(program)) ?? program),
    onOutput: (text) => reader.write(text),
    onGitFetch: () => fillMirror(job, timeoutSeconds),
  })
  const output = reader.end()
  const outputSeconds = reader.secondsOf(output)
  const timedOut = obstacles.some(({ kind }) => kind === 'time')
  job.state.obstacles.push(...obstacles.flatMap((obstacle) => replayObstaclesOf(run, obstacle)))

  if (timedOut && frame.deadline.message) output.push(`##[error]${frame.deadline.message}`)
  const fileErrors = await collectExports(run, paths, reader.exports)
  if ([...reader.exports.env.keys()].some(isReserved)) output.push(RESERVED_ERROR)
  const succeeded = exitCode === 0 && !timedOut && !reader.refusedCommand && fileErrors.length === 0
  return {
    outcome: succeeded ? 'success' : 'failure',
    exitCode: timedOut ? undefined : exitCode,
    output: [...output, ...fileErrors],
    outputSeconds,
    outputs: Object.fromEntries(reader.exports.outputs),
    state: Object.fromEntries(reader.exports.state),
  }
}

export function secondsLeft({ job, frame: { deadline } }: StepRun): number {
  const seconds = (deadline.at - job.effects.now()) / 1000
  if (seconds > 0) return seconds
  throw deadline.message ? new StepError(deadline.message) : new StepError('The replay ran out of time.', 'time')
}

export function applyExports(state: JobState, { env, path }: Pick<Exports, 'env' | 'path'>): void {
  for (const [name, value] of env) {
    if (isReserved(name)) continue
    state.env.set(name, value)
    state.exported.add(name)
  }
  state.path = [...new Set([...path.toReversed(), ...state.path])]
}

function isReserved(variable: string): boolean {
  return variable.toUpperCase() === 'NODE_OPTIONS'
}

/**
 * Decides whether an obstacle counts against the replay. The workflow's own timeout does not in the failing step, where
 * it may be the failure. In an earlier step it does, because the replay's cold caches may have caused it.
 */
function replayObstaclesOf({ planned, frame }: StepRun, obstacle: Obstacle): Obstacle[] {
  if (obstacle.kind !== 'time' || !frame.deadline.message) return [obstacle]
  return frame.failing ? [] : [{ kind: 'time', detail: `"${planned.name}" took longer than its timeout-minutes.` }]
}

/**
 * Applies the process's command files, and returns error lines if one is invalid. As on a runner, the entries before
 * the invalid one still apply.
 */
async function collectExports(run: StepRun, paths: CommandFiles, exports: Exports): Promise<readonly string[]> {
  try {
    await readCommandFiles(run.job.sandbox, paths, exports)
    return []
  } catch (error) {
    return failureOf(run, error).output
  } finally {
    applyExports(run.job.state, exports)
  }
}
