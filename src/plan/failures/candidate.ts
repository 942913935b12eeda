import { addedByRunner } from '../../log/api-steps.js'
import { stepIn } from '../../log/recorded-failures.js'
import type { JobRecords, LoggedStep, RecordedFailure } from '../../model/log.js'
import type { ShellCommand } from '../../model/shell.js'
import type { Step } from '../../model/workflow.js'
import { commandsOf } from '../../shell/script.js'

/** A step that failed, which may or may not be one of the job's real failures. */
export interface FailureCandidate extends RecordedFailure {
  readonly name?: string
  readonly logged?: LoggedStep
  /** Whether the runner added the step, as it does an action's post step. */
  readonly isRunnerStep: boolean
  /** The workflow's step, if the workflow was read and the step was found in it. */
  readonly step?: Step
  readonly work: StepWork
}

/** What a step did. For a composite action, the log shows that of the step within it that failed. */
export interface StepWork {
  /** `owner/repo[/path]` in lower case. It is empty for a script and for a local action. */
  readonly action: string
  /** The step's script, or the action's `script` input. */
  readonly script: string
  readonly commands: readonly ShellCommand[]
}

export function candidateOf(failure: RecordedFailure, { job, log }: JobRecords): FailureCandidate {
  const { apiStep = -1, span } = failure
  const logged = log && span && stepIn(log, span)
  const isRunnerStep = logged?.kind === 'runner' || addedByRunner(job?.steps ?? [])[apiStep] === true
  return { ...failure, name: job?.steps[apiStep]?.name, logged, isRunnerStep, work: loggedWork(logged) }
}

function loggedWork(logged: LoggedStep | undefined): StepWork {
  if (logged?.kind === 'uses') {
    const action = logged.header.startsWith('.') ? '' : logged.header.toLowerCase().replace(/@.*/, '')
    return { action, script: logged.with.script ?? '', commands: [] }
  }
  const { script = '', shell = 'bash' } = logged ?? {}
  // On Windows the log gives the shell's path unquoted, with its spaces.
  return { action: '', script, commands: commandsOf(script, /(\w+)\.exe\b/i.exec(shell)?.[1] ?? shell) }
}
