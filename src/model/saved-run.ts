import { z } from 'zod'
import type { DeepReadonly } from './json.js'
import { fullName, ownerSchema, repositoryNameSchema, shaSchema, type Repository } from './names.js'
import type { Job, PullRequest, Run } from './run.js'

// Every later release must open this format. A new field has to be optional, and any other change needs a new version.
export const SAVED_RUN_VERSION = 1

export const MANIFEST_FILE = 'run.json'

/** How many commits of history are saved: enough to find where most branches left their base, and to bisect them. */
export const SAVED_DEPTH = 100

export function logFileOf({ id }: Pick<Job, 'id'>): string {
  return `logs/${id}.jsonl`
}

export function bundleFileOf(repository: Repository): string {
  return `sources/${fullName(repository).replace('/', '+').toLowerCase()}.bundle`
}

const text = z.string()
const repository = z.object({ owner: ownerSchema, name: repositoryNameSchema })
const progress = { status: text, conclusion: text.optional(), startedAt: text.optional(), completedAt: text.optional() }

const runSchema: z.ZodType<Run> = z.object({
  repository,
  id: z.int(),
  attempt: z.int(),
  number: z.int(),
  url: text,
  workflowId: z.int(),
  workflowName: text,
  workflowPath: text.optional(),
  event: text,
  status: text,
  conclusion: text.optional(),
  headSha: shaSchema,
  headBranch: text.optional(),
  headMessage: text.optional(),
  headRepository: repository.optional(),
  fromFork: z.boolean(),
  actor: text,
  createdAt: text,
  triggeringActor: text.optional(),
  ids: z.object({ repository: z.int(), owner: z.int(), actor: z.int() }).partial().optional(),
  defaultBranch: text.optional(),
  ref: text.optional(),
  before: shaSchema.optional(),
  referencedWorkflows: z.array(z.object({ path: text, sha: shaSchema })),
})

const jobSchema: z.ZodType<Job> = z.object({
  id: z.int().nonnegative(),
  checkRunId: z.int(),
  name: text,
  url: text.optional(),
  labels: z.array(text),
  ...progress,
  steps: z.array(z.object({ number: z.int(), name: text, ...progress })),
})

const pullRequestSchema: z.ZodType<PullRequest> = z.object({
  number: z.int(),
  title: text,
  author: text,
  draft: z.boolean(),
  labels: z.array(text),
  headRef: text,
  headSha: shaSchema,
  baseRef: text,
  baseSha: shaSchema,
})

const savedJobSchema = z.object({
  job: jobSchema,
  messages: z.array(text),
  /** The number of lines is stored so that a truncated log file is detected. */
  log: z.union([
    z.object({ lines: z.int().nonnegative() }),
    z.object({
      missing: z.enum(['job-running', 'never-started', 'expired', 'forbidden', 'unavailable', 'incomplete']),
    }),
  ]),
})
export type SavedJob = DeepReadonly<z.infer<typeof savedJobSchema>>

/** A bundle's history may be cut off: `shallow` lists the commits whose parents it lacks. */
const savedSourceSchema = z.object({ repository, shallow: z.array(shaSchema) })
export type SavedSource = DeepReadonly<z.infer<typeof savedSourceSchema>>

export const manifestSchema = z.object({
  formatVersion: z.literal(SAVED_RUN_VERSION),
  run: runSchema,
  pullRequest: pullRequestSchema.optional(),
  /** Only the failed jobs are saved. */
  jobs: z.array(savedJobSchema),
  jobsLeftOut: z.int().nonnegative(),
  /** The commits that a replay needs. When there are no `sources`, they are looked for in a local clone. */
  commits: z.array(shaSchema),
  sources: z.array(savedSourceSchema),
})
export type Manifest = DeepReadonly<z.infer<typeof manifestSchema>>
