import { z } from 'zod'
import { fullName, isSameRepository, parseRepository, shaSchema, type Repository } from '../model/names.js'
import type { Artifact, Job, JobStep, Run } from '../model/run.js'
import { containedPath } from '../text/paths.js'

// Replies differ between GitHub's versions and from its own description, so only what refail relies on is required.

export function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined)
}

export function listOf<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(schema)
    .nullish()
    .transform((items) => items ?? [])
}

export const id = z.int().nonnegative()
export const text = optional(z.string())
/** A deleted account is null in the API, and has this name on the site. */
const GHOST = 'ghost'
export const login = optional(z.object({ login: z.string() })).transform((user) => user?.login ?? GHOST)

const account = optional(z.object({ login: text, id: optional(id) }))

export const repositorySchema = z
  .object({ id: optional(id), full_name: z.string(), owner: account })
  .transform((reply, context) => {
    const names = parseRepository(reply.full_name)
    if (names) return { id: reply.id, ownerId: reply.owner?.id, names }
    context.addIssue('is not a repository name')
    return z.NEVER
  })

export const runSchema = z
  .object({
    id,
    run_attempt: id.default(1),
    run_number: id,
    html_url: z.string(),
    workflow_id: id,
    workflow_url: text,
    name: text,
    path: text,
    event: z.string(),
    status: text,
    conclusion: text,
    head_sha: shaSchema,
    head_branch: text,
    head_commit: optional(z.object({ message: text })),
    repository: repositorySchema,
    head_repository: optional(repositorySchema),
    display_title: text,
    actor: account,
    triggering_actor: account,
    created_at: z.string(),
    referenced_workflows: listOf(z.object({ path: z.string(), sha: shaSchema })),
    pull_requests: optional(z.array(z.object({ number: id }))),
  })
  .transform((run): Run => {
    const { repository, head_repository: head } = run
    const isRequiredElsewhere = run.workflow_url?.includes('/actions/required_workflows/')
    return {
      repository: repository.names,
      id: run.id,
      attempt: run.run_attempt,
      number: run.run_number,
      url: run.html_url,
      workflowId: run.workflow_id,
      workflowName: run.name ?? run.path ?? '',
      workflowPath: isRequiredElsewhere ? undefined : workflowPath(run.path ?? '', repository.names),
      event: run.event,
      status: run.status ?? 'unknown',
      conclusion: run.conclusion,
      headSha: run.head_sha,
      headBranch: run.head_branch,
      headMessage: run.head_commit?.message,
      headRepository: head?.names,
      fromFork: !(head && head.id === repository.id && isSameRepository(head.names, repository.names)),
      actor: run.actor?.login ?? GHOST,
      triggeringActor: run.triggering_actor?.login,
      ids: { repository: repository.id, owner: repository.ownerId, actor: run.actor?.id },
      title: run.display_title,
      createdAt: run.created_at,
      referencedWorkflows: run.referenced_workflows,
      likelyPullRequest: run.pull_requests?.length === 1 ? run.pull_requests[0]?.number : undefined,
    }
  })

/** The API's path may have `owner/repo/` before it and `@ref` after it, or be `dynamic/...`, which is no file. */
function workflowPath(path: string, repository: Repository): string | undefined {
  const prefix = `${fullName(repository)}/`
  const relative = path.toLowerCase().startsWith(prefix.toLowerCase()) ? path.slice(prefix.length) : path
  const file = /^(\.github\/workflows\/[^/]+?\.ya?ml)(?:@|$)/i.exec(relative)?.[1]
  return file && containedPath(file)
}

export const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs)

const progress = { name: z.string(), status: z.string(), conclusion: text, started_at: text, completed_at: text }

const stepSchema = z
  .object({ ...progress, number: z.int() })
  .transform(({ started_at, completed_at, ...step }): JobStep => {
    return { ...step, startedAt: started_at, completedAt: completed_at }
  })

const jobSchema = z
  .object({
    ...progress,
    id,
    check_run_url: text,
    html_url: text,
    labels: listOf(z.string()),
    runner_name: text,
    steps: listOf(stepSchema),
  })
  .transform(({ check_run_url = '', html_url, runner_name, started_at, completed_at, ...job }): Job => ({
    ...job,
    checkRunId: Number(/\/check-runs\/(\d{1,15})$/.exec(check_run_url)?.[1] ?? job.id),
    url: html_url,
    runnerName: runner_name === '' ? undefined : runner_name,
    startedAt: started_at,
    completedAt: completed_at,
  }))

export const jobsSchema = z.object({ jobs: z.array(jobSchema) }).transform((page) => page.jobs)

const artifactSchema = z
  .object({ id, name: z.string(), size_in_bytes: z.number(), expired: z.boolean() })
  .transform(({ size_in_bytes, ...artifact }): Artifact => ({ ...artifact, bytes: size_in_bytes }))

export const artifactsSchema = z.object({ artifacts: z.array(artifactSchema) }).transform((page) => page.artifacts)

export const annotationsSchema = z.array(
  z.object({ path: text, start_line: optional(z.int()), annotation_level: text, title: text, message: text }),
)
