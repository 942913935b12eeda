import type { JobPlan } from '../model/plan.js'
import type { StepRecord } from '../model/replay.js'
import type { UserInterface } from '../pipeline/context.js'
import { planDocument, renderPlan } from '../report/plan-text.js'
import { deriveTerminalText, quoted, styled, type Style } from '../sanitize/terminal-lines.js'
import { firstLine } from '../text/clip.js'
import { stepLine } from '../wiring/progress.js'
import type { Invocation } from './invocation.js'

const STYLES: Readonly<Record<StepRecord['outcome'], Style>> = {
  success: 'green',
  failure: 'red',
  skipped: 'dim',
  'left-out': 'dim',
}

export function terminalInterface(invocation: Invocation): UserInterface {
  const { sanitizer, terminal } = invocation
  return {
    settingStyle: 'flags',
    stepStarted: (name) => terminal.busy(sanitizer.text(firstLine(sanitizer.text(name)))),
    stepEnded: (step) => showStep(step, invocation),
    reviewRisks: (plan) => reviewRisks(plan, invocation),
  }
}

function showStep(step: StepRecord, { verbose, sanitizer, terminal }: Invocation): void {
  const shown = sanitizer.data({ summary: stepLine(step), output: verbose ? step.output : [] })
  terminal.idle()
  terminal.note(
    deriveTerminalText(shown, terminal.notesHaveColour, ({ summary, output }) => [
      styled(STYLES[step.outcome], summary),
      ...output.flatMap(quoted),
    ]),
  )
}

async function reviewRisks(plan: JobPlan, { settings, sandbox, sanitizer, terminal }: Invocation): Promise<boolean> {
  const isAccepted = settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation)
  // The plan must not say "needs accept-risks" when it is about to run, or when the user is about to be asked.
  const jobs = planDocument([plan]).jobs.map((job) => ({ ...job, replayable: isAccepted || terminal.canAsk }))
  terminal.note(renderPlan(sanitizer.data({ jobs }), { colour: terminal.notesHaveColour }))
  if (isAccepted) return true
  const question = sandbox ? 'Replay it in the sandbox, with these risks?' : 'Run these steps with no sandbox?'
  return terminal.canAsk && terminal.confirm(sanitizer.text(question))
}
