import type { Variables } from '../../model/json.js'
import type { PlannedStep } from '../../model/plan.js'
import type { StepRecord } from '../../model/replay.js'
import type { Step, TemplateMap } from '../../model/workflow.js'
import { parseStep } from '../../plan/steps/parse-step.js'
import { treatmentOf } from '../../plan/steps/treatment.js'
import { evaluateMap } from '../../workflow/expressions.js'
import type { RunningJob, StepResult } from '../job.js'
import { StepError } from '../step-error.js'
import type { Frame } from './frame.js'
import { scriptHeader } from './script.js'
import { evaluate, type Ending, type StepRun } from './step-run.js'

/** The runner's own limit on nested composite actions. */
const MAX_DEPTH = 9
/** Even within that depth, a few small actions that use each other can expand to billions of steps. */
const MAX_STEPS = 1000

export interface FinishedStep {
  readonly record: StepRecord
  /** The outcome after `continue-on-error`. */
  readonly conclusion: StepResult['conclusion']
}

export type StepRunner = (job: RunningJob, planned: PlannedStep, frame: Frame) => Promise<FinishedStep>

interface Composite {
  readonly folder: string
  readonly inputs: Variables
  readonly steps: readonly Step[]
  readonly outputs: TemplateMap
}

export async function runComposite(run: StepRun, composite: Composite, runChild: StepRunner): Promise<Ending> {
  const { job, planned, frame: outer } = run
  if (outer.depth >= MAX_DEPTH) throw new StepError(`Composite action depth exceeded max depth ${MAX_DEPTH}.`)
  job.state.compositeSteps += composite.steps.length
  if (job.state.compositeSteps > MAX_STEPS) {
    throw new StepError(`A replay runs at most ${MAX_STEPS} steps of composite actions.`, 'unsupported')
  }

  const inner = { ...outer, results: new Map(), inputs: composite.inputs, depth: outer.depth + 1 }
  const children: StepRecord[] = []
  let failed: StepRecord | undefined
  let notRun: StepRecord | undefined
  const frame = (): Frame => {
    const status = failed ? 'failure' : 'success'
    return { ...inner, status, github: { ...outer.github, action_path: composite.folder, action_status: status } }
  }
  for (const step of composite.steps) {
    const child = planChild(step, outer.failing)
    const { record, conclusion } = await runChild(job, child, frame())
    children.push(record)
    if (conclusion === 'failure') failed ??= record
    if (record.outcome === 'left-out') {
      job.state.notes.push(`"${record.name}" in "${planned.name}" was left out. ${record.note ?? ''}`)
      if (child.treatment.kind !== 'skip') notRun ??= record
    }
  }

  // The values recorded from the log belong to the workflow. Inside the action, `inputs.name` means something else.
  const ended = { job, planned: { ...planned, recorded: {} }, frame: frame() }
  const outputs = await evaluate(ended, (scope) => evaluateMap(composite.outputs, scope))
  // A step that the replay could not run may be the one that failed in the original job.
  if (!failed && notRun && outer.failing) return { outcome: 'left-out', note: notRun.note, outputs, children }
  if (!failed) return { outcome: 'success', outputs, children }
  const { script, output, outputSeconds, exitCode, workingDirectory } = failed
  return { outcome: 'failure', outputs, children, script, output, outputSeconds, exitCode, workingDirectory }
}

/** Plans a step of a composite action. Inside the failing step, only harmless steps are skipped. */
function planChild(step: Step, failing: boolean): PlannedStep {
  const usual = treatmentOf(step, { failed: false })
  const treatment = failing && usual.kind === 'skip' && !usual.harmless ? treatmentOf(step, { failed: true }) : usual
  const name = step.name ?? `Run ${headerOf(step)}`
  return { step, name, failed: false, treatment, recorded: {}, secrets: [], ...parseStep(step) }
}

/** What follows "Run " in the log, before expressions are evaluated. */
export function headerOf(step: Step): string {
  if (step.kind === 'run') return scriptHeader(step.script)
  return step.kind === 'uses' ? step.uses : step.keyword
}
