import { optional } from '../model/errors.js'
import { sha256Of } from '../model/inspection.js'
import { fullName } from '../model/names.js'
import type { JobReport } from '../model/report.js'
import type { Rerun } from '../model/rerun.js'
import type { Run } from '../model/run.js'
import { renderJson } from '../report/artifact.js'
import { LastResults, type LastResult, type ResultKind } from '../store/last-results.js'
import { cloneOf, defaultRepositories } from './find-run.js'
import type { Invocation } from './invocation.js'
import type { RunContext } from './with-run.js'

/** The settings that can decide whether a job fails. */
const DECIDING_SETTINGS = [
  'image',
  'allow-hosts',
  'offline',
  'credentials',
  'allow-root',
  'allow-docker-socket',
  'memory',
  'cpus',
  'processes',
  'disk',
] as const

/** Saves a command's result for `status` and `apply`, and its run's address as the default for the next command. */
export async function saveResult<Kind extends ResultKind>(
  kind: Kind,
  content: Omit<LastResult<Kind>, 'finishedAt' | 'address'>,
  { run, context, env }: { run: Run; context: RunContext; env: NodeJS.ProcessEnv },
): Promise<void> {
  const { sanitizer, logger, now } = context
  const result = { finishedAt: new Date(now()).toISOString(), address: addressOf(run, context), ...content }
  const saving = new LastResults(env, logger).save(kind, run.repository, renderJson(sanitizer.data(result)))
  await optional(saving, ({ message }) => logger.warn(message))
}

/** What the last rerun found, if it was of this run in the same kind of sandbox. */
export async function lastRerunsOf(run: Run, context: RunContext, env: NodeJS.ProcessEnv): Promise<readonly Rerun[]> {
  const last = await new LastResults(env, context.logger).newest('rerun', [run.repository])
  return last?.conditions === conditionsOf(run, context) ? last.reruns : []
}

/** A digest of the run and the settings. The run's address would not do: a saved run's folder can come to hold another. */
export function conditionsOf({ id, attempt, headSha }: Run, { settings }: RunContext): string {
  return sha256Of(JSON.stringify([id, attempt, headSha, DECIDING_SETTINGS.map((name) => settings[name])]))
}

function addressOf({ repository, id, attempt }: Run, { folder, github }: RunContext): string {
  return folder ?? `${github.serverUrl}/${fullName(repository)}/actions/runs/${id}/attempts/${attempt}`
}

/** The last result for this clone's repositories. Outside a clone, it is the last result for any repository. */
export async function findLastResult<Kind extends ResultKind>(
  kind: Kind,
  invocation: Invocation,
): Promise<LastResult<Kind> | undefined> {
  const repositories = defaultRepositories(await cloneOf(invocation), invocation)
  return new LastResults(invocation.env, invocation.logger).newest(kind, repositories)
}

/** The id of a result's first job, if all of its jobs failed in the same way. */
export function jobOf({ report: { jobs } }: LastResult): string | undefined {
  const [lead, ...others] = jobs
  const isAlike = ({ signature }: JobReport): boolean => signature !== '' && signature === lead?.signature
  return others.every(isAlike) ? lead?.id?.toString() : undefined
}
