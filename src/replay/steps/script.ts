import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { RunStep, Template } from '../../model/workflow.js'
import { interpolate } from '../../workflow/expressions.js'
import { processEnvironment } from '../environment.js'
import { ask } from '../guest.js'
import type { RunningJob } from '../job.js'
import { runProcess } from './process.js'
import { parseShell } from './shell.js'
import { evaluate, type Ending, type StepRun } from './step-run.js'

/** Runs a `run` step from a script file. */
export async function runScript(run: StepRun, step: RunStep): Promise<Ending> {
  const { job } = run
  const { workspace, temp } = job.folders
  const { script, shellOption, folder, cwd } = await evaluateScript(run, step)
  const shell = parseShell(shellOption)
  const path = posix.join(temp, randomUUID() + shell.extension)

  const { outcome, exitCode, output, outputSeconds, outputs } = await runProcess(run, {
    argv: [...ignoringSigpipe(job), ...shell.argv(path)],
    cwd,
    files: [{ path, content: shell.wrap(script) }],
  })
  const place = { header: scriptHeader(script), script, workingDirectory: posix.relative(workspace, cwd) || '.' }
  if (exitCode === 127 && !(await isFolder(job, cwd))) return { ...place, ...notStarted(job, shell.program, folder) }
  if (exitCode === 127 && !(await isOnPath(run, shell.program))) {
    return { ...place, outcome: 'failure', output: [`##[error]${shell.program}: command not found`] }
  }
  return {
    ...place,
    outcome,
    exitCode,
    outputs,
    outputSeconds,
    shell: shell.argv('{0}'),
    variables: variablesOf(run, script),
    output: exitCode ? [...output, `##[error]Process completed with exit code ${exitCode}.`] : output,
  }
}

export function evaluateScript(
  run: StepRun,
  step: RunStep,
): Promise<Record<'script' | 'shellOption' | 'folder' | 'cwd', string>> {
  const { job, frame } = run
  if (frame.substitute !== undefined) {
    const cwd = job.folders.workspace
    return Promise.resolve({ script: frame.substitute, shellOption: defaultShell(job), folder: '', cwd })
  }
  const defaults = frame.depth === 0 ? job.request.plan.defaults : {}
  return evaluate(run, (scope) => {
    const text = (template: Template = ''): string => interpolate(template, scope)
    const folder = text(step.workingDirectory ?? defaults.workingDirectory)
    const shellOption = text(step.shell) || text(defaults.shell) || defaultShell(job)
    return { script: text(step.script), shellOption, folder, cwd: posix.resolve(job.folders.workspace, folder) }
  })
}

/** The runner ignores SIGPIPE and its steps inherit that, so `yes | head` ends with a write error. Container jobs do not. */
function ignoringSigpipe({ request, system }: RunningJob): string[] {
  return system.env === undefined || request.plan.container ? [] : [system.env, '--ignore-signal=PIPE', '--']
}

function variablesOf({ job, frame }: StepRun, script: string): Variables {
  const { env, exported } = job.state
  const named = new Set(script.match(/\b(?:GITHUB|RUNNER)_\w+/g))
  return Object.fromEntries([
    ...Object.entries(processEnvironment(job, frame.github)).filter(([name]) => named.has(name)),
    ...Object.entries(job.request.plan.container?.env ?? {}),
    ...[...env].filter(([name]) => !exported.has(name)),
    ...Object.entries(frame.env),
  ])
}

async function isFolder({ sandbox }: RunningJob, path: string): Promise<boolean> {
  return (await ask(sandbox, ['/bin/sh', '-c', 'test -d "$0"', path])).exitCode === 0
}

async function isOnPath({ job, frame }: StepRun, program: string): Promise<boolean> {
  const env = processEnvironment(job, frame.github, frame.env)
  return (await ask(job.sandbox, ['/bin/sh', '-c', 'command -v "$0"', program], { env })).exitCode === 0
}

/** The failure for a missing working directory. It uses the runner's wording, so that it matches the original's. */
function notStarted({ system, folders }: RunningJob, program: string, folder: string): Ending {
  const file = program === 'bash' ? (system.bash ?? program) : program
  const cwd = posix.isAbsolute(folder) ? folder : `${folders.workspace}/${folder}`
  const error = `An error occurred trying to start process '${file}' with working directory '${cwd}'.`
  return { outcome: 'failure', output: [`##[error]${error} No such file or directory`] }
}

export function scriptHeader(script: string): string {
  return script.trimStart().split(/[\r\n]/, 1)[0] ?? ''
}

/** The runner's default shell. Unlike `shell: bash`, it does not set pipefail. */
function defaultShell({ request, system }: RunningJob): string {
  return system.bash !== undefined && !request.plan.container ? 'bash -e {0}' : 'sh'
}
