import { isDriftProven } from '../../experiments/drift.js'
import type { Experiments } from '../../experiments/lab.js'
import { causeOf } from '../../experiments/policy.js'
import { byMention, versionChanges } from '../../experiments/versions.js'
import { optional } from '../../model/errors.js'
import type { Repository } from '../../model/names.js'
import type { Cause, Change } from '../../model/report.js'
import type { Commit, Sources } from '../../model/source.js'
import type { Context } from '../context.js'

const FILES_TO_NAME = 50
const PACKAGES_TO_NAME = 20

/** What the experiments have shown, with the commit or the packages that they point to. */
export async function describeCause(
  experiments: Experiments,
  repository: Repository,
  { sources, logger }: Pick<Context, 'sources' | 'logger'>,
): Promise<Cause> {
  const { evidence, ranOutOfTime } = experiments
  const cause = causeOf(evidence)
  if (cause.commit !== undefined) {
    const reading = commitFacts(cause.commit, repository, sources)
    return { ...cause, ...(await optional(reading, ({ message }) => logger.warn(message))) }
  }
  if (cause.kind === 'drift' && isDriftProven(evidence)) return { ...cause, packages: driftedPackages(experiments) }
  if (cause.kind !== 'unknown' || !ranOutOfTime) return cause
  return { ...cause, explanation: `${cause.explanation ?? ''} The time-budget ran out before more was shown.`.trim() }
}

async function commitFacts(
  sha: string,
  repository: Repository,
  sources: Sources,
): Promise<Pick<Cause, 'subject' | 'files'>> {
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository, revision })
  const commit = await fetch(sha)
  const files = await sources.changedFiles(await fetch(commit.parents[0] ?? sha), commit)
  return { subject: commit.subject, files: files.slice(0, FILES_TO_NAME) }
}

/** Both installs are of the last green commit, so all that differs between them is the date. */
function driftedPackages({ evidence, results }: Experiments): Change[] | undefined {
  const listed = results.filter(({ commit, replay }) => commit === evidence.lastGreen && replay.packages?.size)
  const then = listed.find(({ purpose }) => purpose === 'as-of')?.replay
  const now = listed.find(({ purpose }) => purpose !== 'as-of')?.replay
  if (!then?.packages || !now?.packages) return undefined
  const { named, others } = byMention(versionChanges(then.packages, now.packages), now.diagnosis?.excerpt ?? [])
  const changes = [...named, ...others].slice(0, PACKAGES_TO_NAME)
  return changes.length > 0 ? changes : undefined
}
