import type { LogFacts } from '../model/log.js'
import type { Job } from '../model/run.js'
import type { Step, TemplateMap } from '../model/workflow.js'
import { knownCondition, withEnv, type PartialScope } from '../workflow/knowledge.js'
import type { StepsJob } from '../workflow/workflow-definition.js'
import type { Leg } from './legs.js'
import { labelsOf, osOf, withRunner, type OperatingSystem } from './runner.js'

/** A leg that has steps, together with what is known of its runner. */
export interface JobView extends Leg<StepsJob> {
  /** The runner's labels. They are undefined when `runs-on` is computed while the workflow runs. */
  readonly labels?: readonly string[]
  readonly os?: OperatingSystem
  /** The workflow's `env`, then the job's. */
  readonly env: readonly TemplateMap[]
}

export function hasSteps(leg: Leg): leg is Leg<StepsJob> {
  return leg.job.kind === 'steps'
}

/** What the API or the log shows of the runner takes precedence over the YAML's `runs-on`. */
export function viewOf(leg: Leg<StepsJob>, seen: { labels?: Job['labels']; os?: LogFacts['os'] } = {}): JobView {
  const labels = seen.labels?.length ? seen.labels : labelsOf(leg.job.runsOn, leg.scope)
  const os = seen.os ?? osOf(labels ?? [])
  return { ...leg, labels, os, env: [leg.workflow.env, leg.job.env], scope: withRunner(leg.scope, os) }
}

/** The scope of a step's expressions. Its `env` is the YAML's, although an earlier step may have changed that. */
export function scopeAt({ scope, env }: JobView, step: Step): PartialScope {
  return withEnv(scope, [...env, step.env])
}

/** Whether the step's `if` holds, or undefined if that is decided only while the job runs. */
export function wouldRun({ scope }: JobView, step: Step): boolean | undefined {
  return knownCondition(step.if, scope)
}
