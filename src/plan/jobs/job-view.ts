import type { Json } from '../../model/json.js'
import type { LogFacts } from '../../model/log.js'
import type { Job } from '../../model/run.js'
import type { Step, TemplateMap } from '../../model/workflow.js'
import {
  knownCondition,
  knownValue,
  withContexts,
  withEnv,
  type PartialScope,
} from '../../workflow/partial-evaluation.js'
import { isMapping, leavesOf, textOf, valueAt } from '../../workflow/values.js'
import type { StepsJob } from '../../workflow/workflow-definition.js'
import type { Leg } from './legs.js'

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
  const env = [leg.workflow.env, leg.job.env]
  return { ...leg, labels, os, env, scope: withRunner(leg.scope, os) }
}

/** The scope of a step's expressions. Its `env` is the YAML's, although an earlier step may have changed that. */
export function scopeAt({ scope, env }: JobView, step: Step): PartialScope {
  return withEnv(scope, [...env, step.env])
}

/** Whether the step's `if` holds, or undefined if that is decided only while the job runs. */
export function wouldRun({ scope }: JobView, step: Step): boolean | undefined {
  return knownCondition(step.if, scope)
}

export type OperatingSystem = NonNullable<LogFacts['os']>

export const OS_NAMES: Readonly<Record<OperatingSystem, string>> = {
  linux: 'Linux',
  windows: 'Windows',
  macos: 'macOS',
}

/** The labels of `runs-on`, in any of its forms. Returns undefined if they are computed while the workflow runs. */
function labelsOf(runsOn: Json, scope: PartialScope): string[] | undefined {
  const value = knownValue(runsOn, scope)
  if (value === undefined) return undefined
  return leavesOf(isMapping(value) ? (valueAt(value, ['labels']) ?? null) : value)
    .map((label) => textOf(label).trim())
    .filter(Boolean)
}

/** Hosted, third-party and self-hosted runners all name their operating system in a label. */
function osOf(labels: readonly string[]): OperatingSystem | undefined {
  const has = (pattern: RegExp): boolean => labels.some((label) => pattern.test(label))
  if (has(/ubuntu|linux|debian/i)) return 'linux'
  if (has(/windows|(?:^|[-_.])win(?:\d|[-_.]|$)/i)) return 'windows'
  return has(/macos|osx|darwin|xcode|(?:^|[-_.])mac(?:\d|[-_.]|$)/i) ? 'macos' : undefined
}

function withRunner(scope: PartialScope, os: OperatingSystem | undefined): PartialScope {
  return os ? withContexts(scope, { runner: { os: OS_NAMES[os] } }) : scope
}
