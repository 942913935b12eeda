import { isDriftProven } from '../../experiments/drift.js'
import type { Study } from '../../experiments/lab.js'
import { causeOf } from '../../experiments/policy.js'
import { byMention, versionChanges } from '../../experiments/versions.js'
import { optional } from '../../model/errors.js'
import type { Cause, Change } from '../../model/report.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import type { ReplayTarget } from '../investigate/replays.js'

const FILES_TO_NAME = 50
const PACKAGES_TO_NAME = 20

/** What the study has shown, with the commit or the packages that it points to. */
export async function describeCause(study: Study, subject: ReplayTarget, context: Context): Promise<Cause> {
  const cause = causeOf(study.evidence)
  if (cause.commit !== undefined) return { ...cause, ...(await optional(commitFacts(cause.commit, subject, context))) }
  if (cause.kind === 'drift' && isDriftProven(study.evidence)) return { ...cause, packages: driftedPackages(study) }
  if (cause.kind !== 'unknown' || !study.ranOutOfTime) return cause
  return { ...cause, explanation: `${cause.explanation ?? ''} The time-budget ran out before more was shown.`.trim() }
}

async function commitFacts(
  sha: string,
  { run }: ReplayTarget,
  { sources }: Context,
): Promise<Pick<Cause, 'subject' | 'files'>> {
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: run.repository, revision })
  const commit = await fetch(sha)
  const files = await sources.changedFiles(await fetch(commit.parents[0] ?? sha), commit)
  return { subject: commit.subject, files: files.slice(0, FILES_TO_NAME) }
}

/** Both installs are of the last green commit, so all that differs between them is the date. */
function driftedPackages({ evidence, observations }: Study): Change[] | undefined {
  const listed = observations.filter(({ commit, packages }) => commit === evidence.lastGreen && packages?.size)
  const then = listed.find(({ purpose }) => purpose === 'as-of')
  const now = listed.find(({ purpose }) => purpose !== 'as-of')
  if (!then?.packages || !now?.packages) return undefined
  const { named, others } = byMention(versionChanges(then.packages, now.packages), now.diagnosis?.excerpt ?? [])
  const changes = [...named, ...others].slice(0, PACKAGES_TO_NAME)
  return changes.length > 0 ? changes : undefined
}
