import { z } from 'zod'
import type { DeepReadonly, JsonObject, Variables } from './json.js'
import type { Run } from './run.js'
import type { ServiceSpec } from './sandbox.js'
import type { ShellCommand } from './shell.js'
import type { ExpressionReference, Step, Template, TemplateMap } from './workflow.js'

/** Every code that refail gives a blocker. docs/when-blocked.md explains each. */
export const BLOCKER_CODES = [
  'ambiguous-job',
  'ambiguous-step',
  'bad-expression',
  'docker-daemon',
  'invalid-image',
  'invalid-workflow',
  'job-not-found',
  'max-replays',
  'needs-github',
  'no-engine',
  'no-failed-step',
  'no-workflow-file',
  'nothing-to-run',
  'other-os',
  'out-of-time',
  'replay-lost',
  'root',
  'runner-step',
  'setup-failed',
  'step-not-found',
  'too-many-failures',
  'unknown-value',
  'unsupported-step',
  'virtual-machine',
  'workflow-unreadable',
] as const
export type BlockerCode = (typeof BLOCKER_CODES)[number]

/** In a report the code is any string, so that a report from a later version can still be read. */
export const blockerSchema = z.object({
  code: z.string().describe('A stable identifier, such as `other-os` or `docker-daemon`.'),
  message: z.string(),
  path: z.string().optional(),
  line: z.int().positive().optional(),
  setting: z.string().optional().describe('The setting that removes the blocker, if there is one.'),
})

/** A reason why a job cannot be replayed. */
export type Blocker = DeepReadonly<z.infer<typeof blockerSchema>> & { readonly code: BlockerCode }

export const riskSchema = z.object({
  kind: z.enum(['elevation', 'destructive', 'download-to-shell', 'obfuscation', 'deployment']),
  message: z.string(),
  code: z.string().describe('The risky line of the script, with expressions substituted.'),
  path: z.string(),
  line: z.int().positive(),
  needsConfirmation: z.boolean(),
})
export type Risk = DeepReadonly<z.infer<typeof riskSchema>>

/** What a replay does with a step. */
export type Treatment =
  | { readonly kind: 'run' }
  | { readonly kind: 'stand-in'; readonly standIn: 'checkout' | 'download-artifact' | 'toolchain' | 'compiler-cache' }
  /** `harmless` is false when leaving the step out could change how a later one ends. */
  | { readonly kind: 'skip'; readonly reason: string; readonly harmless: boolean }

export interface PlannedStep {
  readonly step: Step
  /** GitHub's display name. */
  readonly name: string
  /**
   * Whether the step is one of the original job's failures. That includes a step with `continue-on-error` for which a
   * later step failed the job, and excludes that later step.
   */
  readonly failed: boolean
  /** A failed step's position among the original job's failed steps. It is the same in every commit's plan. */
  readonly failedOrdinal?: number
  /** Set on a step that failed only because an earlier one did, such as a gate or the upload of a missing report. */
  readonly followsFailure?: true
  /** A failed step after the first is skipped if it cannot be replayed. */
  readonly treatment: Treatment
  /**
   * The shell commands of a `run` step. Expressions whose values the plan knows are substituted if the step may run,
   * and the others become `…`. A script in another language, such as `shell: python`, has no commands.
   */
  readonly commands: readonly ShellCommand[]
  /** What the expressions in the step's own fields read or call. */
  readonly references: readonly ExpressionReference[]
  /** Whether the step ran in the original job, if the API or the log shows that. */
  readonly ranOriginally?: boolean
  /** Values that the log shows for expressions that no replay can evaluate, by the expression's trimmed source. */
  readonly recorded: Variables
  /** The variables that the log shows the step's action to have exported. */
  readonly loggedExports?: Variables
  /** For a checkout step, the commit that the log shows. */
  readonly checkedOutSha?: string
  /** The names of the secrets that reach the step. They are empty in a replay. */
  readonly secrets: readonly string[]
}

/** One matrix leg of one job, ready to replay. */
export interface JobPlan {
  /** The job's key in its YAML file. */
  readonly key: string
  /** GitHub's display name. */
  readonly name: string
  /** The file that defines the job. */
  readonly workflowPath: string
  readonly runsOn: readonly string[]
  readonly timeoutMinutes?: number
  /** Set when `continue-on-error` keeps a failure from failing the run: for every leg of the job, or for this one. */
  readonly tolerated?: 'job' | 'leg'
  readonly blockers: readonly Blocker[]
  readonly risks: readonly Risk[]
  /** How the replay will differ from the original job, such as by dropping a container option. */
  readonly notes: readonly string[]
  /** `matrix`, `strategy`, `inputs`, `needs` and `vars`, as far as they are known. */
  readonly contexts: JsonObject
  /** The workflow's `env`, then the job's. */
  readonly env: readonly TemplateMap[]
  /** What the expressions in `env` read or call. */
  readonly references: readonly ExpressionReference[]
  readonly defaults: { readonly shell?: Template; readonly workingDirectory?: Template }
  readonly container?: { readonly image: string; readonly env: Variables }
  readonly services: readonly ServiceSpec[]
  /** Every step of the job. A replay stops after the last failed one. */
  readonly steps: readonly PlannedStep[]
  /** Maps each action's `owner/repo@ref` to the SHA that ran originally. */
  readonly actionShas: Variables
  readonly toolVersions: Variables
  /** The called workflows of the original run, so that another commit's plan reads them at the same SHAs. */
  readonly referencedWorkflows?: Run['referencedWorkflows']
}

type Steps = Pick<JobPlan, 'steps'>

export function failedSteps({ steps }: Steps): PlannedStep[] {
  return steps.filter(({ failed }) => failed)
}

/** The first failed step. */
export function failingStep({ steps }: Steps): PlannedStep | undefined {
  return steps.find(({ failed }) => failed)
}

/** The steps up to and including the last failed one. The list is empty if no step has failed. */
export function stepsToFailure({ steps }: Steps): PlannedStep[] {
  return steps.slice(0, steps.findLastIndex(({ failed }) => failed) + 1)
}

export function isCheckout({ treatment }: PlannedStep): boolean {
  return treatment.kind === 'stand-in' && treatment.standIn === 'checkout'
}

export function checkoutSteps({ steps }: Steps): PlannedStep[] {
  return steps.filter(isCheckout)
}
