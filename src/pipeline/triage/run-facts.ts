import { optional, type RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import { workflowNameIn } from '../../workflow/workflow-definition.js'
import type { Context } from '../context.js'
import { defaultCheckoutOf } from './commits.js'

// The API's record of a run lacks parts of the `github` context. These functions find them in other places.

const LOOKUP_SECONDS = 10
const MAX_WORKFLOW_BYTES = 1024 * 1024

/** Adds the default branch, whether a push was of a tag, and the commit before a push. A saved run has them already. */
export async function withRepositoryFacts(
  run: Run,
  { runs, sources, logger }: Pick<Context, 'runs' | 'sources' | 'logger'>,
): Promise<Run> {
  if (run.defaultBranch !== undefined) return run
  const { repository, event, headBranch = '' } = run
  const debug = ({ message }: RefailError): void => logger.debug(message)
  const [refs, earlier] = await Promise.all([
    optional(sources.within(LOOKUP_SECONDS).lookUpRefs(repository, headBranch), debug),
    event === 'push' && headBranch !== '' ? optional(runs.earlierRuns(run, headBranch), debug) : undefined,
  ])
  const isTag = refs?.isOnlyTag === true && !event.startsWith('pull_request')
  return {
    ...run,
    defaultBranch: refs?.defaultBranch,
    ref: run.ref ?? (isTag ? `refs/tags/${headBranch}` : undefined),
    before: earlier?.find((other) => other.event === event && other.headSha !== run.headSha)?.headSha,
  }
}

/** The log knows what the ref was at the time. It can be forged, so only a ref that fits the run is taken. */
export function withLoggedRef(
  run: Run,
  pullRequest: PullRequest | undefined,
  logs: readonly (JobLog | undefined)[],
): Run {
  const fitting = pullRequest
    ? [`refs/heads/${pullRequest.baseRef}`]
    : [`refs/tags/${run.headBranch}`, `refs/heads/${run.headBranch}`]
  const ref = logs.map((log) => defaultCheckoutOf(run, log)?.ref).find((each) => fitting.includes(each ?? ''))
  return ref === undefined ? run : { ...run, ref }
}

/** With `run-name`, the API gives the run's title in place of the workflow's name. */
export async function withWorkflowName(
  run: Run,
  commit: Commit | undefined,
  { sources, logger }: Pick<Context, 'sources' | 'logger'>,
): Promise<Run> {
  const { workflowPath: path } = run
  if (!commit || path === undefined || run.workflowName !== run.title) return run
  const reading = sources
    .readFile(commit, path, MAX_WORKFLOW_BYTES)
    .then((bytes) => bytes && workflowNameIn(bytes, path))
  return { ...run, workflowName: (await optional(reading, ({ message }) => logger.debug(message))) ?? run.workflowName }
}
