import {
  allFailures,
  type FailureOutcome,
  type ListedGroup,
  type TestCounts,
  type TestResults,
} from '../../model/diagnosis.js'
import { totalOf } from '../results/counts.js'
import { UNKNOWN_RUNNER } from '../tool.js'
import { outcomeOfPassingStep } from './error-outcome.js'
import { nameOf } from './sameness.js'
import type { TestEvidence } from './test-evidence.js'

/** Runners report these as failed tests, but list them nowhere when they pass. */
const NOT_A_TEST = /^$|\bhook\b|\b(?:setUp|tearDown)(?:Class|Module)$/

/** Infers the outcome of a test that the run does not name, from its file or package and from the runner's counts. */
export function inferredOutcome(evidence: TestEvidence): FailureOutcome {
  const { failure, before, after, run } = evidence
  const groups = groupsOf(after, evidence)
  if (groups.some(({ outcome }) => outcome === 'broken')) return 'not-reached'
  if (after.foundNoTests && !after.counts?.passed && after.groups.length === 0) return 'absent'
  if (!(run.passed ? ignoredNoFailure(evidence, groups) : reachedItsEnd(evidence, groups))) return 'not-reached'
  if (listsEveryTest(evidence)) return 'absent'
  if (mayBeSkipped(evidence, groups)) return 'skipped'
  if (after.counts && totalOf(after.counts) === 0) return 'absent'
  if (groups.length > 0) return groups.every(({ outcome }) => outcome === 'empty') ? 'absent' : 'passed'

  const listsEveryGroup =
    groupsOf(before, evidence).length > 0 && after.groups.some(({ outcome }) => outcome !== 'failed')
  if (listsEveryGroup) return run.activity?.output === 'whole' ? 'absent' : 'not-reached'
  if (failure.tool === UNKNOWN_RUNNER && run.passed) return outcomeOfPassingStep(evidence)
  return after.counts ? 'passed' : 'not-reached'
}

function groupsOf(results: TestResults | undefined, { failure: { scope = {} }, same }: TestEvidence): ListedGroup[] {
  const isComparable = ({ scope: listed }: ListedGroup): boolean =>
    listed.file === undefined ? scope.package !== undefined : scope.file !== undefined
  return (results?.groups ?? []).filter((group) => isComparable(group) && same.scope(scope, group.scope))
}

/** A step passes in spite of failed tests when its script ignores the runner's exit code. */
function ignoredNoFailure({ after }: TestEvidence, groups: readonly ListedGroup[]): boolean {
  return groups.length > 0 ? groups.every(({ outcome }) => outcome !== 'failed') : !after.counts?.failed
}

/** Whether a run that failed gave this test its turn, and named every test that failed. */
function reachedItsEnd(evidence: TestEvidence, groups: readonly ListedGroup[]): boolean {
  const { before, after, run, extra } = evidence
  // A step may run one file or package twice, and the original's failure may lie in the second time.
  const isRunAgain = groups.length > groupsOf(before, evidence).filter(({ outcome }) => outcome === 'passed').length
  const hasPassed = isRunAgain && groups.every(({ outcome }) => outcome !== 'failed')
  // pytest shows a file that it has only begun in the same way as one that has passed.
  if (after.stoppedEarly === 'yes') return hasPassed && after.counts === undefined
  if (hasPassed && after.summaries > 0) return true

  const ranAsOften = after.summaries >= Math.max(before?.summaries ?? 0, 1)
  if (!after.counts) {
    if (run.activity?.output !== 'whole') return false
    // A failure that did not stop the original has not stopped this run either.
    return groups.length > 0 ? isRunAgain : extra.length === 0 || (ranAsOften && after.stoppedEarly === 'no')
  }
  const named = allFailures(run).filter(({ kind }) => kind === 'test').length
  return (
    ranAsOften &&
    after.counts.failed <= named &&
    (after.stoppedEarly === 'no' || rulesOutFailFast(after.counts, before?.counts))
  )
}

/** A limit that let the original have more failures was not reached, and a run that stops early has fewer tests. */
function rulesOutFailFast(after: TestCounts, before: TestCounts | undefined): boolean {
  return (
    before !== undefined && (after.failed < before.failed || (after.passed > 0 && totalOf(after) === totalOf(before)))
  )
}

function listsEveryTest({ failure, after: { counts, tests }, run, same }: TestEvidence): boolean {
  const name = nameOf(failure)
  const isSuite = tests.some(
    (test) => test.scope.suite?.split(' › ').includes(name) ?? test.name.startsWith(`${name} > `),
  )
  if (failure.tool === UNKNOWN_RUNNER || NOT_A_TEST.test(name) || isSuite) return false
  if (!counts) return run.activity?.output === 'whole' && tests.some(({ scope }) => same.scope(failure.scope, scope))
  const listed = (outcome: string): number => tests.filter((test) => test.outcome === outcome).length
  return listed('passed') >= Math.max(counts.passed, 1) && listed('skipped') >= counts.skipped
}

/** Tests that a project always skips are skipped in the original too, so only a higher count is suspect. */
function mayBeSkipped(evidence: TestEvidence, groups: readonly ListedGroup[]): boolean {
  const { before, after, isNarrowed, skipsByFilter } = evidence
  if (!after.counts?.skipped) return false
  if (after.counts.skipped === totalOf(after.counts)) return true
  if (skipsByFilter) return false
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
