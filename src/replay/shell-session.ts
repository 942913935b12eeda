import { posix } from 'node:path'
import { RefailError } from '../model/errors.js'
import { failingStep } from '../model/plan.js'
import type { ReplayRequest, ReplayResult } from '../model/replay.js'
import type { Command, Obstacle, SandboxFile, TerminalStreams } from '../model/sandbox.js'
import { quote } from '../shell/quote.js'
import { attemptOf } from './attempt.js'
import { commandFiles } from './commands/file-commands.js'
import type { ReplayEffects } from './effects.js'
import { processEnvironment } from './environment.js'
import { inSandbox } from './fresh-sandbox.js'
import { ask } from './guest.js'
import type { RunningJob } from './job.js'
import { prepareJob } from './run-job.js'
import { StepError } from './step-error.js'
import { jobFrame } from './steps/frame.js'
import { evaluateScript } from './steps/script.js'
import { parseShell } from './steps/shell.js'
import { enterStep } from './steps/step-run.js'

/** A job that has been brought to its failing step, or as near as it would go. */
export interface ShellSession {
  readonly preparation: Pick<ReplayResult, 'steps' | 'obstacles' | 'notes' | 'emptySecrets'>
  readonly reachedStep: boolean
  /** What runs the failing step as the runner did. Absent for an action. */
  readonly command?: string
  readonly hasHistory: boolean
  /** Resolves when the person leaves the shell. `term` is what `TERM` is to say. */
  enter(terminal: TerminalStreams, term: string): Promise<readonly Obstacle[]>
}

interface Stage extends Pick<Command, 'cwd' | 'env'> {
  readonly files: readonly SandboxFile[]
  /** Oldest first. The first is the runner's own command line. */
  readonly history: readonly string[]
}

export function withShellSession<T>(
  { request, effects, timeoutSeconds }: { request: ReplayRequest; effects: ReplayEffects; timeoutSeconds: number },
  work: (session: ShellSession) => Promise<T>,
): Promise<T> {
  return inSandbox({ request, effects }, async (setting) => {
    const { sandbox } = setting
    const interact = sandbox.interact?.bind(sandbox)
    if (!interact) throw new RefailError('input', 'A shell needs the sandbox. Leave out --no-sandbox.')
    const { job, stopped } = await prepareJob(setting, effects.now() + timeoutSeconds * 1000)
    const { cwd, env, files, history } = await stageOf(job)
    const { bash } = job.system
    const folder = posix.join(job.folders.temp, 'history')
    await sandbox.writeFiles([...files, ...history.map((content, index) => ({ path: `${folder}/${index}`, content }))])
    const hasFolder = (await ask(sandbox, ['/bin/sh', '-c', 'cd "$0"', cwd])).exitCode === 0
    const shell = {
      argv: bash ? [bash, '--rcfile', posix.join(sandbox.paths.guest, 'shell/bashrc'), '-i'] : ['/bin/sh', '-i'],
      cwd: hasFolder ? cwd : job.folders.workspace,
      timeoutSeconds: request.lifetimeSeconds,
    }
    return work({
      preparation: attemptOf(job, stopped ?? 'not-reached'),
      reachedStep: stopped === undefined,
      command: history[0],
      hasHistory: bash !== undefined,
      enter: (terminal, TERM) => interact({ ...shell, env: { ...env, TERM, REFAIL_HISTORY: folder } }, terminal),
    })
  })
}

/** All that the failing step would be started with. Where that cannot be evaluated, the job's own will do. */
async function stageOf(job: RunningJob): Promise<Stage> {
  const { workspace, temp } = job.folders
  const paths = commandFiles(temp)
  const files = Object.values(paths).map((path) => ({ path, content: '' }))
  const plain = { cwd: workspace, env: processEnvironment(job, { ...job.github, ...paths }), files, history: [] }
  const planned = failingStep(job.request.plan)
  if (!planned) return plain
  try {
    const run = await enterStep(job, planned, jobFrame(job, planned, Infinity))
    const env = processEnvironment(job, { ...run.frame.github, ...paths }, run.frame.env)
    if (planned.step.kind !== 'run') return { ...plain, env }
    const { script, shellOption, cwd } = await evaluateScript(run, planned.step)
    const shell = parseShell(shellOption)
    const path = posix.join(temp, `failing-step${shell.extension}`)
    const history = [
      shell.argv(path).map(quote).join(' '),
      ...(isTypable(script, shell.program) ? [script.trim()] : []),
    ]
    return { cwd, env, history, files: [...files, { path, content: shell.wrap(script) }] }
  } catch (error) {
    if (error instanceof StepError) return plain
    throw error
  }
}

/** Typed at a prompt, a longer script would go on past an error, and one that exits would end the session. */
function isTypable(script: string, program: string): boolean {
  return /(?:^|\/)(?:ba)?sh$/.test(program) && !/\n|\b(?:exit|exec|set)\b/.test(script.trim())
}
