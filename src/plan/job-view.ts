import type { LogFacts } from '../model/log.js'
import type { Job } from '../model/run.js'
import type { Step, TemplateMap } from '../model/workflow.js'
import { knownCondition, withEnv, type Knowledge } from '../workflow/knowledge.js'
import type { StepsJob } from '../workflow/workflow-definition.js'
import type { Leg } from './legs.js'
import { labelsOf, osOf, withRunner, type OperatingSystem } from './runner.js'

/** A leg with steps, on its runner. */
export interface JobView extends Leg<StepsJob> {
  /** Undefined when `runs-on` is computed while the workflow runs. */
  readonly labels?: readonly string[]
  readonly os?: OperatingSystem
  /** The workflow's `env`, then the job's. */
  readonly env: readonly TemplateMap[]
}

export function hasSteps(leg: Leg): leg is Leg<StepsJob> {
  return leg.job.kind === 'steps'
}

/** What the API or the log says of the runner comes before what the YAML asks for. */
export function viewOf(leg: Leg<StepsJob>, seen: { labels?: Job['labels']; os?: LogFacts['os'] } = {}): JobView {
  const labels = seen.labels?.length ? seen.labels : labelsOf(leg.job.runsOn, leg.knowledge)
  const os = seen.os ?? osOf(labels ?? [])
  return { ...leg, labels, os, env: [leg.workflow.env, leg.job.env], knowledge: withRunner(leg.knowledge, os) }
}

/** The `env` context is as the YAML sets it, which is a good guess: an earlier step may have changed it. */
export function knowledgeAt({ knowledge, env }: JobView, step: Step): Knowledge {
  return withEnv(knowledge, [...env, step.env])
}

/** Undefined when only the run can tell. */
export function wouldRun({ knowledge }: JobView, step: Step): boolean | undefined {
  return knownCondition(step.if, knowledge)
}
