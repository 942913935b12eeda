import type { Blocker, JobPlan, PlannedStep, Risk, Treatment } from '../model/plan.js'
import type { Safe, SafeText } from '../model/safe.js'
import { deriveTerminalText, line, quoted, styled, type TerminalLine } from '../sanitize/terminal-lines.js'
import { firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { locationOf, withSetting } from './wording.js'

interface StepEntry {
  readonly name: string
  /** The step's index in the job's YAML, from 0. */
  readonly index: number
  readonly failed: boolean
  readonly treatment: Treatment
}

interface JobEntry extends Pick<JobPlan, 'key' | 'name' | 'runsOn' | 'blockers' | 'risks' | 'notes'> {
  /** The job has no blocker, and no risk that needs confirmation. */
  readonly replayable: boolean
  readonly steps: readonly StepEntry[]
}

/** What `refail plan --json` prints: one entry for each matrix leg. */
export interface PlanDocument {
  readonly jobs: readonly JobEntry[]
}

export function planDocument(plans: readonly JobPlan[]): PlanDocument {
  return {
    jobs: plans.map(({ key, name, runsOn, blockers, risks, notes, steps }) => ({
      key,
      name,
      runsOn,
      replayable: blockers.length === 0 && !risks.some((risk) => risk.needsConfirmation),
      blockers,
      risks,
      notes,
      steps: steps.map(stepEntry),
    })),
  }
}

function stepEntry({ name, step, failed, treatment }: PlannedStep): StepEntry {
  return { name, index: step.index, failed, treatment }
}

export function renderPlan(document: Safe<PlanDocument>, options: { colour: boolean }): SafeText {
  return deriveTerminalText(document, options.colour, ({ jobs }) => [
    ...jobs.flatMap((job) => [...jobLines(job), line``]),
    line`${jobs.filter((job) => job.replayable).length} of ${count(jobs.length, 'job')} can be replayed.`,
  ])
}

function jobLines(job: JobEntry): TerminalLine[] {
  const failedAt = job.steps.find((step) => step.failed)?.index ?? Infinity
  return [
    line`${styled('bold', job.name)} ${styled('dim', job.runsOn.join(', '))} · ${status(job)}`,
    ...job.steps.map((step) => stepLine(step, step.index > failedAt)),
    ...job.blockers.map(blockerLine),
    ...job.risks.flatMap(riskLines),
    ...job.notes.map((note) => line`  ${styled('dim', `Note: ${note}`)}`),
  ]
}

function status({ replayable, blockers }: JobEntry): TerminalLine {
  if (replayable) return styled('green', 'replayable')
  return blockers.length > 0 ? styled('red', 'not replayable') : styled('yellow', 'needs accept-risks')
}

function stepLine({ name, index, failed, treatment }: StepEntry, isAfterFailure: boolean): TerminalLine {
  const label = `${String(index + 1).padStart(2)}. ${firstLine(name)}`
  if (isAfterFailure) return line`  ${styled('dim', `${label} (after the failure)`)}`
  return line`  ${label}${styled('dim', treatmentText(treatment))}${styled('red', failed ? ' ✗ failed' : '')}`
}

function treatmentText(treatment: Treatment): string {
  if (treatment.kind === 'skip') return ` (skipped: ${treatment.reason})`
  return treatment.kind === 'stand-in' ? ` (replaced by refail's own ${treatment.standIn})` : ''
}

function blockerLine(blocker: Blocker): TerminalLine {
  const message = withSetting(blocker.message, blocker.setting)
  return line`  ${styled('red', 'Blocker:')} ${message} ${styled('dim', locationOf(blocker) ?? '')}`
}

function riskLines({ kind, message, code, path, line: number, needsConfirmation }: Risk): TerminalLine[] {
  const label = styled(needsConfirmation ? 'yellow' : 'dim', `Risk (${kind}):`)
  return [line`  ${label} ${message} ${styled('dim', `${path}:${number}`)}`, ...quoted(code)]
}
