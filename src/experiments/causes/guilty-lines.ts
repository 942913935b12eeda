import { searchHunks, type RevertResult } from '../../hunks/search.js'
import type { Cause } from '../../model/report.js'
import type { DiffHunk } from '../../model/source.js'
import { count } from '../../text/count.js'
import { EvidenceRow, isSame, type EvidenceCell } from '../evidence-row.js'
import { answerTo } from '../evidence.js'
import type { ChangeHunks, Experiment, Tree } from '../experiment.js'

interface GuiltyLines extends Pick<Cause, 'hunks' | 'packages' | 'doubt'> {
  /** The next step of the search. */
  readonly wanted: readonly Experiment[]
  /** Once the search has ended: the run of the whole step that is still missing. */
  readonly confirmation?: Experiment
  /** The newest commit that wrote any of the hunks. */
  readonly author?: string
  /** Why there are no guilty lines. */
  readonly note?: string
}

export const NO_GUILTY_LINES: GuiltyLines = { wanted: [] }

/** A larger set says little more than that the change is at fault. */
const MAX_GUILTY_HUNKS = 10
const FILES_TO_NAME = 3
const TEST_IS_CHANGED = "The test's own file is changed, and reverting other lines does not make it pass."

/** Looks for the smallest set of the hunks since `since` whose revert makes the failure pass. */
export function findGuiltyLines(row: EvidenceRow, since: string): GuiltyLines {
  const { evidence } = row
  if (!evidence.enabled.includes('lines')) return NO_GUILTY_LINES
  const lookup = { kind: 'hunks', since, failure: row.index } as const
  const change = answerTo(evidence, lookup)
  if (!change) return { wanted: [lookup] }
  if (change.hunks.length === 0) return NO_GUILTY_LINES

  const resultOf = (reverted: readonly number[]): RevertResult | undefined => revertResult(row, { since, reverted })
  const search = change.candidates.length > 0 ? searchHunks(change.candidates, change.hints, resultOf) : undefined
  if (search && 'next' in search) {
    const doubt = resultOf(search.narrowest) === 'passes' ? unconfirmed(change, search.narrowest) : undefined
    return { wanted: [row.run('revert', { since, reverted: search.next })], doubt }
  }
  if (search && 'guilty' in search) {
    if (search.guilty.length <= MAX_GUILTY_HUNKS) return confirm(row, change, { since, reverted: search.guilty })
    return { wanted: [], note: `It passes only with ${search.guilty.length} hunks reverted together.` }
  }
  const changesTest = change.candidates.length < change.hunks.length
  return { wanted: [], note: changesTest ? TEST_IS_CHANGED : 'No small set of its lines was found to be the reason.' }
}

/** Only a pass counts. A revert that removes or skips the test proves nothing. */
function revertResult(row: EvidenceRow, tree: Tree): RevertResult | undefined {
  const cells = row.cells(tree)
  if (cells.length === 0) return undefined
  if (cells.some(isSame)) return 'fails'
  return cells.every(({ outcome }) => outcome === 'passed') ? 'passes' : 'unusable'
}

/** The search used the narrow command, and may have seen one pass by chance, so the whole step runs with the revert. */
function confirm(row: EvidenceRow, change: ChangeHunks, tree: Exclude<Tree, string>): GuiltyLines {
  const { since, reverted } = tree
  const lookup = { kind: 'authors', since, hunks: reverted } as const
  const authors = answerTo(row.evidence, lookup)
  const doubt = unconfirmed(change, reverted)
  if (!authors) return { wanted: [lookup], doubt }

  const [author] = authors.commits
  const confirms = ({ purpose, narrow }: EvidenceCell): boolean =>
    !narrow && (purpose === 'confirm' || row.failure.isDeterministic)
  if (!row.cells(tree).some(confirms)) return { wanted: [], confirmation: row.runWhole('confirm', tree), author, doubt }
  return {
    wanted: [],
    hunks: hunksAt(change, reverted).map(({ path, line, endLine, diff }) => ({ path, line, endLine, diff })),
    packages: authors.packages.length > 0 ? authors.packages : undefined,
    author,
  }
}

function unconfirmed(change: ChangeHunks, reverted: readonly number[]): string {
  const paths = [...new Set(hunksAt(change, reverted).map(({ path }) => `\`${path}\``))]
  const files = paths.length > FILES_TO_NAME ? count(paths.length, 'file') : paths.join(', ')
  return `It passed with ${count(reverted.length, 'hunk')} in ${files} reverted, but the guilty lines are not confirmed.`
}

function hunksAt({ hunks }: ChangeHunks, indexes: readonly number[]): DiffHunk[] {
  return indexes.flatMap((index) => hunks[index] ?? [])
}
