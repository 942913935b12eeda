import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { EvidenceRow } from '../evidence-row.js'
import { answerTo, type Evidence } from '../evidence.js'
import { withDoubt, type Assessment } from './assessment.js'
import { bisect } from './bisect.js'
import { canRepeat } from './chance.js'

export interface CommitRange {
  readonly good: string
  readonly bad: string
}

/**
 * Looks for the commit that turned `good` into `bad`. `shown` is what those two show by themselves, and `suspect` is
 * the commit that wrote the guilty lines.
 */
export function findCulprit(row: EvidenceRow, range: CommitRange, shown: Cause, suspect?: string): Assessment {
  const { evidence } = row
  const lookup = { kind: 'commits', from: range.good, to: range.bad } as const
  const commits = answerTo(evidence, lookup)
  if (!commits) return { cause: { ...shown, range }, wanted: [lookup] }

  // The history may have forked or been rewritten, so the line starts at the last commit that both ends have.
  const line = [commits[0]?.parents[0] ?? [], commits.map(({ sha }) => sha)].flat()
  const { lastGood, suspects, next, isHinted } = bisect(line, (commit) => row.state(commit), suspect)
  // The guilty lines predict the results of their commit and its parent, so those results confirm rather than search.
  const wanted =
    next !== undefined && evidence.enabled.includes('bisect') ? [row.run(isHinted ? 'confirm' : 'bisect', next)] : []
  const [culprit] = suspects
  const firstBad = suspects.at(-1)
  if (lastGood === undefined || culprit === undefined || firstBad === undefined)
    return { cause: { ...shown, range }, wanted }

  const kind = shown.kind === 'unknown' ? sideOf(evidence, line, suspects) : shown.kind
  const found = { ...shown, kind }
  if (suspects.length > 1) {
    const why = next === undefined ? ' The earlier ones fail in another way or cannot be replayed.' : ''
    const doubt = `One of ${suspects.length} commits brought the failure.${why}`
    return { cause: withDoubt({ ...found, range: { good: lastGood, bad: firstBad } }, doubt), wanted }
  }

  const merged = commits.find(({ sha }) => sha === culprit)?.parents[1]
  const inBranch =
    merged === undefined ? undefined : inMergedBranch(row, { good: lastGood, bad: merged }, found, suspect)
  return inBranch ?? nameCulprit(row, { good: lastGood, bad: culprit }, found, culprit === suspect)
}

/** A commit that wrote the guilty lines needs no second result. Any other must repeat its own and its parent's. */
function nameCulprit(row: EvidenceRow, range: CommitRange, found: Cause, wroteGuiltyLines: boolean): Assessment {
  const { good, bad } = range
  const needed = wroteGuiltyLines ? 1 : 2
  const fails = row.count('same', bad) + Number(bad === row.evidence.tested || row.logged(bad) === 'same')
  const unrepeated = [...(row.count('not-failing', good) < needed ? [good] : []), ...(fails < needed ? [bad] : [])]
  if (unrepeated.length > 0) {
    const doubt = `It first failed on ${shortSha(bad)}, but that result was not repeated.`
    const wanted = unrepeated.filter((commit) => canRepeat(row, commit)).map((commit) => row.run('confirm', commit))
    return { cause: withDoubt({ ...found, range }, doubt), wanted }
  }
  const lookup = { kind: 'commit', sha: bad } as const
  const facts = answerTo(row.evidence, lookup)
  return { cause: { ...found, commit: bad, ...facts }, wanted: facts ? [] : [lookup] }
}

/** Follows a merge into the branch that it brought. Undefined when no commit there takes the blame from the merge. */
function inMergedBranch(row: EvidenceRow, range: CommitRange, shown: Cause, suspect?: string): Assessment | undefined {
  const { pullRequest, enabled } = row.evidence
  // What a pull request merges into itself is mostly its base, whose commits are not its own.
  const isPullRequestsOwn = pullRequest !== undefined && shown.kind !== 'already-broken'
  if (isPullRequestsOwn || !enabled.includes('bisect')) return undefined
  const state = row.state(range.bad)
  if (state === 'untried') return { cause: shown, wanted: [row.run('bisect', range.bad)] }
  const assessment = state === 'bad' ? findCulprit(row, range, shown, suspect) : undefined
  return assessment?.cause.commit !== undefined || assessment?.wanted.length ? assessment : undefined
}

/** Whether the suspects came with this push or before it, when the previous commit itself could not be compared. */
function sideOf({ previous, tested }: Evidence, line: readonly string[], suspects: readonly string[]): Cause['kind'] {
  const tip = line.indexOf(previous ?? '')
  const areNewer = suspects[0] === tested || (tip >= 0 && suspects.every((commit) => line.indexOf(commit) > tip))
  return areNewer ? 'this-change' : 'unknown'
}
