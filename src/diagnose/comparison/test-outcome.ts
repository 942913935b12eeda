import { posix } from 'node:path'
import {
  allFailures,
  type DiagnosedFailure,
  type FailureOutcome,
  type ListedGroup,
  type TestCounts,
  type TestResults,
} from '../../model/diagnosis.js'
import { UNKNOWN_RUNNER } from '../results/runners.js'
import { outcomeOfPassingStep } from './error-outcome.js'
import { contains, listedOutcome } from './listed-tests.js'
import type { RunPair } from './run-pair.js'
import { nameOf } from './sameness.js'

/** One failed test, and what its runner printed in the original and in the other run. */
export interface TestEvidence extends RunPair {
  readonly failure: DiagnosedFailure
  readonly before?: TestResults
  readonly after: TestResults
  /** The run's command picks out this test or its file, so its counts cannot be compared with the original's. */
  readonly isNarrowed: boolean
}

/** With this option, jest and vitest count every test that does not match as skipped. */
const NAME_FILTER = /\s(?:-t|--testNamePattern)[ =]/

/** What happened to a test that did not fail in the same way in the run. */
export function testOutcome(failure: DiagnosedFailure, pair: RunPair): FailureOutcome {
  const { original, run, same } = pair
  const name = nameOf(failure)
  const nearby = pair.extra.filter((other) => other.kind === 'test' && same.scope(failure.scope, other.scope))
  if (nearby.some((other) => same.subject(failure, other) || contains(name, nameOf(other)))) return 'other'
  if (nearby.some((other) => nameOf(other) === '' || contains(nameOf(other), name))) return 'not-reached'
  if (name === '' && nearby.some(({ scope }) => scope?.file !== undefined)) return 'passed'

  const [earlier, later] = [original.activity?.testResults ?? [], run.activity?.testResults ?? []]
  // A wrapper such as CTest shows the output of the runner inside it only on failure.
  const tools = [failure.tool, ...earlier.map(({ tool }) => tool).filter((tool) => WRAPPERS.includes(tool))]
  const [after] = tools.flatMap((tool) => later.filter((results) => results.tool === tool))
  const before = earlier.find(({ tool }) => tool === (after ?? failure).tool)
  if (!after) {
    const isSilenced = before !== undefined || (run.activity?.output === 'none' && failure.tool !== UNKNOWN_RUNNER)
    return run.passed && !isSilenced ? outcomeOfPassingStep(pair) : 'not-reached'
  }

  const evidence = { ...pair, failure, before, after, isNarrowed: isNarrowed(failure, pair) }
  return listedOutcome(evidence) ?? inferredOutcome(evidence)
}

const WRAPPERS = ['ctest', 'go test']

/** Infers the outcome of a test that the run does not name. */
function inferredOutcome(evidence: TestEvidence): FailureOutcome {
  const { failure, before, after, run } = evidence
  const groups = groupsOf(after, evidence)
  const ran = after.counts && after.counts.passed + after.counts.failed
  if (groups.some(({ outcome }) => outcome === 'broken')) return 'not-reached'
  if (after.foundNoTests && !after.counts?.passed && after.groups.length === 0) return 'absent'
  if (!reachedItsEnd(evidence, groups)) return 'not-reached'
  if (listsEveryTest(evidence) && nameOf(failure) !== '') return 'absent'
  if (mayBeSkipped(evidence, groups)) return 'skipped'
  if (ran === 0 || (groups.length > 0 && groups.every(({ outcome }) => outcome === 'empty'))) return 'absent'

  const listsEveryGroup =
    groupsOf(before, evidence).length > 0 && after.groups.some(({ outcome }) => outcome !== 'failed')
  if (groups.length > 0) return 'passed'
  if (listsEveryGroup || !after.counts) {
    // Without a count of summaries, only the original's own failures show that the step did not stop sooner.
    const wentAsFar = run.passed === true || after.counts !== undefined || evidence.extra.length === 0
    return wentAsFar && listsEveryGroup && run.activity?.output === 'whole' ? 'absent' : 'not-reached'
  }
  return 'passed'
}

function groupsOf(results: TestResults | undefined, { failure: { scope = {} }, same }: TestEvidence): ListedGroup[] {
  const isComparable = ({ scope: listed }: ListedGroup): boolean =>
    listed.file === undefined ? scope.package !== undefined : scope.file !== undefined
  return (results?.groups ?? []).filter((group) => isComparable(group) && same.scope(scope, group.scope))
}

/** Whether the runner gave every test its turn, and named all that failed. */
function reachedItsEnd(evidence: TestEvidence, groups: readonly ListedGroup[]): boolean {
  const { before, after, run } = evidence
  const named = allFailures(run).filter(({ kind }) => kind === 'test').length
  const hasFailedGroup = groups.some(({ outcome }) => outcome === 'failed')
  const passedBefore = groupsOf(before, evidence).filter(({ outcome }) => outcome === 'passed').length
  const hasPassed = !hasFailedGroup && groups.length > passedBefore
  if (run.passed) return hasPassed || (!hasFailedGroup && !after.counts?.failed)
  if (after.stoppedEarly === 'yes') return hasPassed && after.counts === undefined
  if (hasPassed) return true
  if ((after.counts?.failed ?? 0) > named || (hasFailedGroup && run.activity?.output === 'abridged' && !after.counts))
    return false
  if (!after.counts) return groups.length === 0 || groups.length > passedBefore
  if (after.summaries < Math.max(before?.summaries ?? 0, 1)) return false
  if (after.stoppedEarly === 'no') return true
  // A limit on failures that let the original have more cannot have stopped this run.
  return (
    before?.counts !== undefined &&
    (after.counts.failed < before.counts.failed || total(after.counts) >= total(before.counts))
  )
}

function listsEveryTest({ failure, after: { counts, tests }, run, same }: TestEvidence): boolean {
  if (!counts) return run.activity?.output === 'whole' && tests.some(({ scope }) => same.scope(failure.scope, scope))
  // Names that a runner prints only for failures, or in another form, would make every test look absent.
  const listed = (outcome: string): number => tests.filter((test) => test.outcome === outcome).length
  return (
    failure.tool !== UNKNOWN_RUNNER &&
    listed('passed') >= Math.max(counts.passed, 1) &&
    listed('skipped') >= counts.skipped
  )
}

/** Tests that a project always skips are skipped in the original too, so only a higher count is suspect. */
function mayBeSkipped(evidence: TestEvidence, groups: readonly ListedGroup[]): boolean {
  const { before, after, run, isNarrowed } = evidence
  if (!after.counts?.skipped) return false
  if (after.counts.passed === 0 && after.counts.failed === 0) return true
  if (isNarrowed && NAME_FILTER.test(run.activity?.command ?? '')) return false
  if (groups.length > 0 && countsSkipsByGroup(after))
    return skipsIn(groups) > (before && countsSkipsByGroup(before) ? skipsIn(groupsOf(before, evidence)) : 0)
  return isNarrowed || after.counts.skipped > (before?.counts?.skipped ?? 0)
}

function countsSkipsByGroup({ groups, counts }: TestResults): boolean {
  return skipsIn(groups) === counts?.skipped
}

function skipsIn(groups: readonly ListedGroup[]): number {
  return groups.reduce((sum, { skipped = 0 }) => sum + skipped, 0)
}

function total({ passed, failed, skipped }: TestCounts): number {
  return passed + failed + skipped
}

function isNarrowed(failure: DiagnosedFailure, { original, run }: RunPair): boolean {
  const [before = '', after = ''] = [original.activity?.command, run.activity?.command]
  const lastWord = nameOf(failure)
    .match(/[\p{L}\d_]{3,}/gu)
    ?.at(-1)
  const marks = [posix.basename(failure.scope?.file ?? ''), lastWord ?? ''].filter(Boolean)
  return (
    (NAME_FILTER.test(after) && before !== after) ||
    marks.some((mark) => after.includes(mark) && !before.includes(mark))
  )
}
