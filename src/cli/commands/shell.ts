import { RefailError } from '../../model/errors.js'
import { failingStep } from '../../model/plan.js'
import type { Obstacle } from '../../model/sandbox.js'
import { replayEffects, replayRequest } from '../../pipeline/investigate/replays.js'
import { checkPlan, localTarget, type NotRun } from '../../pipeline/local/local-target.js'
import { triage } from '../../pipeline/triage/triage.js'
import { withShellSession, type ShellSession } from '../../replay/shell-session.js'
import { chooseFailure } from '../choose-failure.js'
import { EXIT, exitCodeOfLocalResult } from '../exit-codes.js'
import { say, type Invocation } from '../invocation.js'
import { lendTerminal } from '../local/lend-terminal.js'
import { withRun } from '../with-run.js'

export async function shellCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  // What the shell prints is not redacted, so it must never end up in a pipe, a file or a job's log.
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new RefailError('input', 'A shell needs a terminal. Without one, use refail replay or refail rerun.')
  }
  const refuse = (notRun: NotRun): number => {
    say(`There is no shell. ${notRun.reason}`, invocation)
    return exitCodeOfLocalResult(notRun)
  }
  return withRun(
    run,
    invocation,
    async (selection, context) => {
      const found = await triage(selection, context)
      const target = await localTarget(await chooseFailure(found, invocation), found, context)
      if ('verdict' in target) return refuse(target)
      const notRun = await checkPlan(target.plan, context.ui)
      if (notRun) return refuse(notRun)
      const step = failingStep(target.plan)?.name ?? ''
      return withShellSession(
        replayRequest(target, context),
        replayEffects(context),
        target.timeoutSeconds,
        (session) => enterShell(session, step, invocation),
      )
    },
    { preferLastResult: true },
  )
}

async function enterShell(session: ShellSession, step: string, invocation: Invocation): Promise<number> {
  invocation.terminal.idle()
  say(welcome(session, step).join('\n'), invocation)
  const term = invocation.env.TERM === 'dumb' ? 'dumb' : 'xterm-256color'
  const obstacles = await lendTerminal((terminal) => session.enter(terminal, term), invocation.logger)
  say([...obstacles.map(warning), 'Left the sandbox. Nothing that was changed in it is kept.'].join('\n'), invocation)
  return EXIT.passed
}

function welcome({ earlierSteps, reachedStep, command, hasHistory }: ShellSession, step: string): string[] {
  const { steps, obstacles, notes, emptySecrets } = earlierSteps
  const last = steps.at(-1)
  const lastLines = last?.outcome === 'failure' && !reachedStep ? last.output.slice(-10) : []
  return [
    ...lastLines.map((text) => `  │ ${text}`),
    ...obstacles.map(warning),
    ...notes,
    ...(emptySecrets.length > 0 ? [`These secrets are empty: ${emptySecrets.join(', ')}.`] : []),
    '',
    reachedStep
      ? `You are in the sandbox, just before "${step}".`
      : `You are in the sandbox, but the job did not get as far as "${step}".`,
    command === undefined
      ? 'That step has no command to type. refail replay runs it.'
      : `${hasHistory ? 'The up arrow has its command.' : 'This image has no bash.'} As CI ran it: ${command}`,
    "The job's code can read what you type here. Leave with exit or Ctrl-D.",
  ]
}

function warning({ detail, setting }: Obstacle): string {
  return `! ${detail}${setting ? ` See --${setting}.` : ''}`
}
