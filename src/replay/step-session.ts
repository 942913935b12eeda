import { posix } from 'node:path'
import { RefailError } from '../model/errors.js'
import { failingStep } from '../model/plan.js'
import type { ReplayResult, StepContext } from '../model/replay.js'
import type { Command, CommandResult, Obstacle, SandboxFile, TerminalStreams } from '../model/sandbox.js'
import { quote } from '../shell/quote.js'
import { commandFiles } from './commands/file-commands.js'
import { processEnvironment } from './environment.js'
import { ask } from './guest.js'
import type { JobRunner } from './job-runner.js'
import type { RunningJob } from './job.js'
import { fillMirror } from './stand-ins/origin.js'
import { stepContextOf } from './step-context.js'

/** The failing step's folder and variables, in a job that has run up to that step, or as far as it got. */
export interface StepSession {
  readonly earlierSteps: Pick<ReplayResult, 'steps' | 'obstacles' | 'notes' | 'emptySecrets'>
  readonly reachedStep: boolean
  readonly context: StepContext
  /** The command that runs the failing step as the runner did. A `uses` step has none. */
  readonly command?: string
  readonly hasHistory: boolean
  /** Resolves when the user leaves the shell. `term` is the value of `TERM`. */
  enter(terminal: TerminalStreams, term: string): Promise<readonly Obstacle[]>
  /** Runs a shell script, with no terminal. */
  run(script: string, onOutput: (text: string) => void): Promise<CommandResult>
}

interface ShellSetup extends Pick<Command, 'cwd' | 'env'> {
  readonly files: readonly SandboxFile[]
  /** Entries for the shell's history, oldest first. The first is the runner's own command line. */
  readonly history: readonly string[]
}

export async function openSession(runner: JobRunner, timeoutSeconds: number): Promise<StepSession> {
  const { job } = runner
  const { sandbox, system, folders, state, request } = job
  const { cwd: folder, env, files, history } = await shellSetupOf(job)
  const historyFolder = posix.join(folders.temp, 'history')
  const historyFiles = history.map((content, index) => ({ path: `${historyFolder}/${index}`, content }))
  await sandbox.writeFiles([...files, ...historyFiles])
  const hasFolder = (await ask(sandbox, ['/bin/sh', '-c', 'cd "$0"', folder])).exitCode === 0
  const cwd = hasFolder ? folder : folders.workspace
  const { bash } = system
  const onGitFetch = (): Promise<void> => fillMirror(job, timeoutSeconds)
  return {
    earlierSteps: runner.result(),
    reachedStep: !runner.hasStopped,
    context: { sandbox, workspace: folders.workspace, checkout: state.checkoutFolder, cwd, env },
    command: history[0],
    hasHistory: bash !== undefined,
    run: (script, onOutput) =>
      sandbox.run({ argv: [bash ?? '/bin/sh', '-c', script], cwd, env, timeoutSeconds, onOutput, onGitFetch }),
    enter(terminal, TERM) {
      if (!sandbox.interact) throw new RefailError('input', 'A shell needs the sandbox. Leave out --no-sandbox.')
      const argv = bash ? [bash, '--rcfile', posix.join(sandbox.paths.guest, 'shell/bashrc'), '-i'] : ['/bin/sh', '-i']
      const shell = { argv, cwd, env: { ...env, TERM, REFAIL_HISTORY: historyFolder }, onGitFetch }
      return sandbox.interact({ ...shell, timeoutSeconds: request.lifetimeSeconds }, terminal)
    },
  }
}

/** The failing step's folder, variables and script. If they cannot be evaluated, the shell gets the job's own. */
async function shellSetupOf(job: RunningJob): Promise<ShellSetup> {
  const { workspace, temp } = job.folders
  const paths = commandFiles(temp)
  const files = Object.values(paths).map((path) => ({ path, content: '' }))
  const planned = failingStep(job.request.plan)
  const step = planned && (await stepContextOf(job, planned, { github: paths }))
  if (!step) return { cwd: workspace, env: processEnvironment(job, { ...job.github, ...paths }), files, history: [] }

  const { cwd, env, script, shell } = step
  if (script === undefined || !shell) return { cwd, env, files, history: [] }
  const path = posix.join(temp, `failing-step${shell.extension}`)
  const history = [shell.argv(path).map(quote).join(' '), ...(isTypable(script, shell.program) ? [script.trim()] : [])]
  return { cwd, env, history, files: [...files, { path, content: shell.wrap(script) }] }
}

/** Typed at a prompt, a script of several lines would go on after an error, and one that exits would end the session. */
function isTypable(script: string, program: string): boolean {
  return /(?:^|\/)(?:ba)?sh$/.test(program) && !/\n|\b(?:exit|exec|set)\b/.test(script.trim())
}
