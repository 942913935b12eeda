import { z } from 'zod'
import type { DeepReadonly, JsonObject, Variables } from './json.js'
import type { Run } from './run.js'
import type { ServiceSpec } from './sandbox.js'
import type { ShellCommand } from './shell.js'
import type { ExpressionReference, Step, Template, TemplateMap } from './workflow.js'

export const blockerSchema = z.object({
  code: z.string().describe('A stable identifier, such as `other-os` or `docker-daemon`.'),
  message: z.string(),
  path: z.string().optional(),
  line: z.int().positive().optional(),
  setting: z.string().optional().describe('The setting that lifts it, where one does.'),
})
export type Blocker = DeepReadonly<z.infer<typeof blockerSchema>>

export const riskSchema = z.object({
  kind: z.enum(['elevation', 'destructive', 'download-to-shell', 'obfuscation', 'deployment']),
  message: z.string(),
  code: z.string().describe('The line that was found, after substitution.'),
  path: z.string(),
  line: z.int().positive(),
  needsConfirmation: z.boolean(),
})
export type Risk = DeepReadonly<z.infer<typeof riskSchema>>

/** What a replay does with a step. */
export type Treatment =
  | { readonly kind: 'run' }
  | { readonly kind: 'stand-in'; readonly standIn: 'checkout' | 'download-artifact' | 'toolchain' }
  /** `harmless` is false when leaving the step out could change how a later one ends. */
  | { readonly kind: 'skip'; readonly reason: string; readonly harmless: boolean }

export interface PlannedStep {
  readonly step: Step
  /** GitHub's display name. */
  readonly name: string
  readonly failed: boolean
  readonly treatment: Treatment
  /**
   * The shell commands of a `run` step. Expressions whose values the plan knows are substituted if the step may run,
   * and the others become `…`. A script in another language, such as `shell: python`, has no commands.
   */
  readonly commands: readonly ShellCommand[]
  /** What the expressions in the step's own fields read or call. */
  readonly references: readonly ExpressionReference[]
  /** Whether it ran in the original job, where the API or the log shows that. */
  readonly ranOriginally?: boolean
  /** Values that the log shows for expressions that no replay can evaluate, by the expression's trimmed source. */
  readonly recorded: Variables
  /** For a checkout step, the commit that the log shows. */
  readonly checkedOutSha?: string
  /** Names of the secrets that reach the step. They are empty in a replay. */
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
  readonly blockers: readonly Blocker[]
  readonly risks: readonly Risk[]
  /** What the replay will do otherwise than the runner did, such as dropping a container option. */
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
  /** Every step of the job. A replay stops after the failed one. */
  readonly steps: readonly PlannedStep[]
  /** `owner/repo@ref` to the SHA that ran originally. */
  readonly actionShas: Variables
  readonly toolVersions: Variables
  /** The called workflows of the original run, so that another commit's plan reads them at the same SHAs. */
  readonly referencedWorkflows?: Run['referencedWorkflows']
}

type Steps = Pick<JobPlan, 'steps'>

export function failingStep({ steps }: Steps): PlannedStep | undefined {
  return steps.find(({ failed }) => failed)
}

/** The steps that a replay comes to, the failing one last. None when no step has failed. */
export function stepsToFailure({ steps }: Steps): PlannedStep[] {
  return steps.slice(0, steps.findIndex(({ failed }) => failed) + 1)
}

export function isCheckout({ treatment }: PlannedStep): boolean {
  return treatment.kind === 'stand-in' && treatment.standIn === 'checkout'
}

export function checkoutSteps({ steps }: Steps): PlannedStep[] {
  return steps.filter(isCheckout)
}
