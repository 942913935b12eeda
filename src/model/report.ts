import { z } from 'zod'
import { categorySchema, failureSchema, platformFaultSchema } from './diagnosis.js'
import { inspectionSchema } from './inspection.js'
import type { DeepReadonly } from './json.js'
import { blockerSchema, riskSchema } from './plan.js'
import { postMortemSchema } from './post-mortem.js'
import { obstacleSchema, receiptSchema } from './sandbox.js'

/** In order of precedence: with several jobs, the outputs and the exit code follow the first that occurs. */
export const verdictSchema = z.enum([
  'reproduced',
  'failed-again',
  'flaky',
  'partly-reproduced',
  'different-failure',
  'blocked',
  'not-reproduced',
  'not-replayed',
])
export type Verdict = z.infer<typeof verdictSchema>

const changeSchema = z.object({
  subject: z.string(),
  before: z.string().optional(),
  after: z.string().optional(),
})
/** A file that changed has neither a `before` nor an `after`. */
export type Change = DeepReadonly<z.infer<typeof changeSchema>>

const guiltyHunkSchema = z.object({
  path: z.string(),
  line: z
    .int()
    .positive()
    .describe('The first line of the hunk on the head commit. For a deletion, the line after it.'),
  endLine: z.int().positive(),
  diff: z.string().optional().describe('The hunk as a unified diff. Absent for a binary file or a very large hunk.'),
})
export type GuiltyHunk = DeepReadonly<z.infer<typeof guiltyHunkSchema>>

const causeSchema = z.object({
  kind: z.enum(['this-change', 'already-broken', 'merge-only', 'drift', 'flaky', 'infrastructure', 'unknown']),
  explanation: z.string().optional().describe('One sentence on what was shown.'),
  commit: z.string().optional().describe('The commit that brought the failure, when one is proven.'),
  subject: z.string().optional(),
  files: z.array(z.string()).optional().describe('What that commit touched.'),
  range: z
    .object({ good: z.string(), bad: z.string() })
    .optional()
    .describe('When no single commit is proven: the failure came after `good`, and with `bad` or before it.'),
  hunks: z
    .array(guiltyHunkSchema)
    .optional()
    .describe('The guilty lines: the failure passes when these hunks alone are reverted.'),
  packages: z
    .array(changeSchema)
    .optional()
    .describe('The packages that differ, for proven drift or for guilty lines in a lock file.'),
  doubt: z.string().optional().describe('What is not confirmed, such as a result that could be chance.'),
})
export type Cause = DeepReadonly<z.infer<typeof causeSchema>>

const reportedFailureSchema = failureSchema.extend({
  step: z.string().optional().describe('The step that it is in, when several steps of the job failed.'),
  completedFrom: z
    .enum(['replay', 'artifact', 'annotation', 'manifest'])
    .optional()
    .describe("Where the test, place or message comes from, when the job's log does not show it."),
  cause: causeSchema.optional().describe("This failure's own cause. Absent when only the log was read."),
  seenElsewhere: z
    .object({ runs: z.int().positive(), of: z.int().positive() })
    .optional()
    .describe("In how many of the job's other recent failed runs the same failure was found, and how many were read."),
})
export type ReportedFailure = DeepReadonly<z.infer<typeof reportedFailureSchema>>

const replaySchema = z.object({
  purpose: z.string().describe('Why it ran, such as `reproduce`, `repeat`, `base` or `bisect`.'),
  commit: z.string(),
  scope: z
    .enum(['job', 'step', 'test'])
    .optional()
    .describe('What ran: the job from its start, the failing step from a checkpoint, or only the failing test.'),
  variation: z.string().optional().describe('What was changed for this replay, such as `TZ=Asia/Tokyo`.'),
  outcome: z.enum(['passed', 'same-failure', 'partly-same-failure', 'other-failure', 'failed', 'blocked']),
  seconds: z.number().nonnegative(),
})
export type ReplaySummary = DeepReadonly<z.infer<typeof replaySchema>>

const nextStepSchema = z.object({
  text: z.string(),
  paste: z.object({ language: z.enum(['yaml', 'sh']), code: z.string() }).optional(),
})
export type NextStep = DeepReadonly<z.infer<typeof nextStepSchema>>

const differenceSchema = z.object({
  subject: z.string(),
  original: z.string().optional(),
  replay: z.string().optional(),
})
export type Difference = DeepReadonly<z.infer<typeof differenceSchema>>

const failureRateSchema = z.object({
  failed: z.int().nonnegative(),
  total: z.int().positive(),
  low: z.number().describe("The lower end of the failure rate's 95% Wilson interval, from 0 to 1."),
  high: z.number(),
})
export type FailureRate = DeepReadonly<z.infer<typeof failureRateSchema>>

const repeatsSchema = failureRateSchema.extend({ tests: z.array(failureRateSchema.extend({ test: z.string() })) })
export type Repeats = DeepReadonly<z.infer<typeof repeatsSchema>>

const lastGreenSchema = z.object({
  url: z.string(),
  commit: z.string(),
  changes: z.array(changeSchema).describe('What differs between that run and the failed one, most telling first.'),
  changesLeftOut: z.int().nonnegative(),
})
export type LastGreen = DeepReadonly<z.infer<typeof lastGreenSchema>>

const replayDetailsSchema = z.object({
  otherFailure: z
    .object({ step: z.string(), excerpt: z.array(z.string()), failures: z.array(failureSchema) })
    .optional()
    .describe('How the replay failed, when that is not how the job failed.'),
  extraFailures: z
    .array(failureSchema)
    .optional()
    .describe("Failures that the replay had beside the job's own, and that the job did not have."),
  environment: z.array(differenceSchema).describe('The failed job beside the replay. Equal values are listed too.'),
  skippedSteps: z.array(z.object({ name: z.string(), reason: z.string() })),
  emptySecrets: z.array(z.string()),
  deniedHosts: z.array(z.string()),
  obstacles: z.array(obstacleSchema),
  notes: z.array(z.string()),
  receipt: receiptSchema,
})
export type ReplayDetails = DeepReadonly<z.infer<typeof replayDetailsSchema>>

const jobReportSchema = z.object({
  name: z.string(),
  id: z.int().optional(),
  url: z.string().optional(),
  commit: z.string().optional().describe('The commit that was tested: for a pull request, the test merge.'),
  failedStep: z.object({
    name: z.string().optional(),
    header: z.string().describe('The text after "Run " in the header of the step in the log.'),
    exitCode: z.int().optional(),
  }),
  category: categorySchema,
  excerpt: z.array(z.string()).max(30),
  failures: z
    .array(reportedFailureSchema)
    .describe('Those that are new with this change come first. Lines are those of the head commit.'),
  failureCount: z.int().positive().optional().describe('How many failures there are, when `failures` lists only some.'),
  signature: z.string().describe('Equal for jobs that failed in the same way.'),
  tolerated: z
    .boolean()
    .optional()
    .describe('Set when the job has `continue-on-error`, so that it did not fail the run.'),
  platformFault: platformFaultSchema.optional(),
  verdict: verdictSchema,
  reason: z.string(),
  replayedAs: z.string().optional().describe('The job with the same failure whose replay stands for this one.'),
  cause: causeSchema,
  nextSteps: z.array(nextStepSchema),
  replays: z.array(replaySchema),
  repeats: repeatsSchema
    .optional()
    .describe('How often the tested commit failed, when it was replayed more than once.'),
  lastGreen: lastGreenSchema.optional().describe('The last run in which this job passed.'),
  blockers: z.array(blockerSchema),
  risks: z.array(riskSchema),
  details: replayDetailsSchema.optional().describe('Present when a replay ran.'),
  postMortem: postMortemSchema
    .optional()
    .describe('What the replay saw inside a step that hung, crashed or ran out of memory.'),
  inspection: inspectionSchema.optional().describe('What further replays showed about a failure that came back.'),
})
export type JobReport = DeepReadonly<z.infer<typeof jobReportSchema>>

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  run: z
    .object({
      repository: z.string(),
      id: z.int(),
      attempt: z.int(),
      url: z.string(),
      workflow: z.string(),
      event: z.string(),
      headSha: z.string(),
      headBranch: z.string().optional(),
      pullRequest: z.int().optional(),
    })
    .optional()
    .describe('Absent when a log file was read on its own.'),
  status: z
    .enum(['in-progress', 'interrupted'])
    .optional()
    .describe('Absent once the investigation has ended by itself. Otherwise the report holds what was known so far.'),
  jobs: z.array(jobReportSchema),
  warnings: z.array(z.string()),
})
export type Report = DeepReadonly<z.infer<typeof reportSchema>>
