import { z } from 'zod'
import type { DeepReadonly } from './json.js'

export const categorySchema = z.enum([
  'test',
  'compile',
  'lint',
  'typecheck',
  'dependency',
  'network',
  'timeout',
  'oom',
  'config',
  'infra',
  'other',
])
export type Category = z.infer<typeof categorySchema>

export const failureSchema = z.object({
  tool: z.string(),
  message: z.string(),
  test: z.string().optional(),
  path: z.string().optional().describe('Relative to the repository.'),
  line: z.int().positive().optional(),
})
export type Failure = DeepReadonly<z.infer<typeof failureSchema>>

/** What holds a test or an error, as far as the output shows it. A part that one run does not show is not compared. */
export interface Scope {
  /** The file as the output names it. A leading slash stands for the workspace. */
  readonly file?: string
  /** The same file in the commit's tree, when the tree was known. */
  readonly fileInTree?: string
  /** A Go package, a Rust test binary, a Java class or a Gradle task. */
  readonly package?: string
  /** The suites around a test whose name omits them. */
  readonly suite?: string
  /** The package of a monorepo whose task printed the line. */
  readonly task?: string
}

/** Facts about a failure that only some reporters print. Each is compared when both runs show it. */
export interface FailureDetails {
  /** The repository's file in which the error was raised. */
  readonly raisedIn?: string
  /** The source line that failed. Unlike its number, it survives edits elsewhere in the file. */
  readonly statement?: string
  /** The full difference between an expected and an actual value. */
  readonly diff?: string
  /** The test during which a step hung or ran out of memory. */
  readonly runningTest?: string
}

/** A failure, with what it takes to recognise it in another run. Reports hold only its `publicFailure`. */
export interface DiagnosedFailure extends Failure {
  /** Only a monitored replay shows a `hang` or a lack of `memory`. In a log, they are `text`. */
  readonly kind: 'test' | 'error' | 'text' | 'hang' | 'memory'
  /**
   * What failed: a test with its file or package, an error with its file, or the step's output. Each test and error of
   * a diagnosis has its own. Reporters spell it differently, so use `outcomeOf` to find a failure in another run.
   */
  readonly identity: string
  /** How it failed: the whole message, without what varies between two runs of the same thing. */
  readonly symptom: string
  /** The identity without its scope. It is empty for a test file that failed to load. */
  readonly name?: string
  readonly scope?: Scope
  readonly details?: FailureDetails
  /** A checker reports every error that it finds. A compiler may stop before it reaches one. */
  readonly reportedBy?: 'checker' | 'compiler'
  /** Set when the output gives no reason for the failure, so that an equal symptom proves little. */
  readonly unexplained?: true
  /** Where the test, place or message comes from, if the step's output does not show it. */
  readonly completedFrom?: 'replay' | 'artifact' | 'annotation' | 'manifest'
}

export interface TestCounts {
  readonly passed: number
  readonly failed: number
  readonly skipped: number
}

/** A test that a runner named, and that did not fail. */
export interface ListedTest {
  readonly name: string
  readonly scope: Scope
  readonly outcome: 'passed' | 'skipped'
}

/** A file, package or class of tests that a runner named. A `broken` one did not load, or crashed before its end. */
export interface ListedGroup {
  readonly scope: Scope
  readonly outcome: 'passed' | 'failed' | 'broken' | 'empty'
  readonly skipped?: number
}

/** What one test runner printed about a step's tests, over all the times that the step ran it. */
export interface TestResults {
  /** The `tool` of this runner's failures. */
  readonly tool: string
  /** How many times the runner reached its closing summary. */
  readonly summaries: number
  readonly counts?: TestCounts
  readonly tests: readonly ListedTest[]
  readonly groups: readonly ListedGroup[]
  /** `unknown` is for a runner that prints nothing when it stops at the first failure. */
  readonly stoppedEarly: 'yes' | 'no' | 'unknown'
  readonly foundNoTests: boolean
}

/** What a step's output shows about the work that did not fail. */
export interface StepActivity {
  readonly command: string
  readonly testResults: readonly TestResults[]
  /** `abridged` output has lost lines, so what it does not mention may still have happened. */
  readonly output: 'none' | 'whole' | 'abridged'
  /** The lines in which a script says that it skips something. */
  readonly skipNotices: readonly string[]
  /** The failures that a passing step printed and ignored, as with `|| true`. */
  readonly ignoredFailures: readonly DiagnosedFailure[]
}

export function publicFailure({ tool, message, test, path, line }: Failure): Failure {
  return {
    tool,
    message,
    ...(test !== undefined && { test }),
    ...(path !== undefined && { path }),
    ...(line !== undefined && { line }),
  }
}

export const platformFaultSchema = z.object({
  kind: z.string().describe('Such as `network`, `rate-limit`, `disk-full`, `lost-runner`, `cancelled` or `gate`.'),
  explanation: z.string(),
  advice: z.string().describe('The next thing to try.'),
  suspected: z
    .boolean()
    .optional()
    .describe("Set when only the step's own output suggests the fault, so that the code may be the cause instead."),
})
export type PlatformFault = DeepReadonly<z.infer<typeof platformFaultSchema>>

/** A suspicion may be wrong, and a step that reached its time limit may have hung. A replay can settle either. */
export function mayBeTheCode(fault: PlatformFault | undefined): boolean {
  return fault === undefined || fault.suspected === true || fault.kind === 'timeout'
}

/** What one step's output says about why it failed, and about the tests that did not. */
export interface Diagnosis {
  /** Set when the step passed. It then has no failures. */
  readonly passed?: boolean
  readonly category: Category
  /** The 30 lines or fewer that explain the failure. */
  readonly excerpt: readonly string[]
  /** The first 200 failures, most informative first. A failed step has at least one. */
  readonly failures: readonly DiagnosedFailure[]
  /** How many failures there are, when `failures` lists only some. */
  readonly failureCount?: number
  /** The failures after the first 200. They are compared, but never shown. */
  readonly unlistedFailures?: readonly DiagnosedFailure[]
  /** Set when the platform failed, or may have, and no test, compile or lint failure was found as well. */
  readonly platformFault?: PlatformFault
  /** Set when the step printed nothing that tells its failure from another, so that no run can match it. */
  readonly inconclusive?: true
  readonly activity?: StepActivity
  /** Set when only the step's text says why it failed: its errors and the lines around them, normalised. */
  readonly errorReport?: readonly string[]
  /** Set when the step passed: its last lines, in which to look for another run's `errorReport`. */
  readonly passingOutput?: readonly string[]
  /** The step's own last two lines, without their numbers. They show how far a step had come when it was stopped. */
  readonly lastLines?: readonly string[]
  /** A digest of the failures: equal for the same failures, on any leg or run. */
  readonly signature: string
}

export function allFailures({ failures, unlistedFailures = [] }: Diagnosis): readonly DiagnosedFailure[] {
  return unlistedFailures.length === 0 ? failures : [...failures, ...unlistedFailures]
}

/**
 * What happened to one failure in another run of its step.
 *
 * - `same`: it failed in the same way.
 * - `other`: it failed in another way.
 * - `passed`: it is known to have run and passed.
 * - `skipped`: the output shows that it was skipped, or cannot exclude that.
 * - `absent`: the runner listed all its tests, and this one is not among them.
 * - `not-reached`: nothing shows that it ran.
 */
export type FailureOutcome = 'same' | 'other' | 'passed' | 'skipped' | 'absent' | 'not-reached'

/** How a replay's failure compares with the original: `partial` when only some of the original failures recurred. */
export type Match = 'same' | 'partial' | 'different'
