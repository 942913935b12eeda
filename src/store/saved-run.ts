import { createReadStream, existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { messageOf, RefailError } from '../model/errors.js'
import { ownerSchema, repositoryNameSchema, shaSchema } from '../model/names.js'
import type { Job, PullRequest, Run, RunReader } from '../model/run.js'

const FORMAT_VERSION = 1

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

const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  run: runSchema,
  jobs: z.array(jobSchema),
  pullRequest: pullRequestSchema.optional(),
  jobMessages: z.record(text, z.array(text)).default({}),
})

export interface SavedRun {
  readonly run: Run
  readonly runs: RunReader
  /** A git bundle with the run's commits, if the folder has one. */
  readonly bundle?: string
}

/** Opens a folder of `run.json`, `logs/JOB_ID.log` and, optionally, `source.bundle`. */
export async function openSavedRun(folder: string): Promise<SavedRun> {
  const { run, jobs, pullRequest, jobMessages } = await readManifest(folder)
  const runs: RunReader = {
    run: () => Promise.resolve(run),
    jobs: ({ attempt }) => Promise.resolve(attempt === run.attempt ? jobs : []),
    log: async (_, job, read) => {
      const path = join(folder, 'logs', `${job.id}.log`)
      return existsSync(path) ? { log: await read(createReadStream(path)) } : { missing: 'unavailable' }
    },
    jobMessages: (_, job) => Promise.resolve(jobMessages[job.id] ?? []),
    pullRequest: () => Promise.resolve(pullRequest),
    earlierRuns: () => Promise.resolve([]),
    artifacts: () => Promise.resolve([]),
    artifactFiles: () => Promise.resolve(new Map()),
  }
  const bundle = join(folder, 'source.bundle')
  return { run, runs, bundle: existsSync(bundle) ? bundle : undefined }
}

async function readManifest(folder: string): Promise<z.infer<typeof manifestSchema>> {
  const path = join(folder, 'run.json')
  if (!existsSync(path)) throw new RefailError('input', `${folder} is not a saved run: it has no run.json.`)
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)))
  } catch (error) {
    throw new RefailError('input', `${path} is damaged: ${messageOf(error)}`)
  }

  const version = z.object({ formatVersion: z.int() }).safeParse(json).data?.formatVersion ?? FORMAT_VERSION
  if (version > FORMAT_VERSION) {
    throw new RefailError(
      'input',
      `${path} has format ${version}, and this refail reads up to ${FORMAT_VERSION}. Upgrade refail.`,
    )
  }
  const parsed = manifestSchema.safeParse(json)
  if (parsed.success) return parsed.data
  throw new RefailError('input', `${path} is damaged:\n${z.prettifyError(parsed.error)}`)
}
