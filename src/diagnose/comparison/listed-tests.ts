import {
  allFailures,
  type Diagnosis,
  type FailureOutcome,
  type ListedTest,
  type TestResults,
} from '../../model/diagnosis.js'
import { nameOf, sameText } from './sameness.js'
import type { TestEvidence } from './test-evidence.js'

/**
 * The outcome of a test that the run names. A list may omit files and suites, so a name can stand for several tests.
 * It then proves a pass only if none of them is newly skipped or missing.
 */
export function listedOutcome(evidence: TestEvidence): FailureOutcome | undefined {
  const { failure, before, after, original, run, same, isNarrowed } = evidence
  const name = nameOf(failure)
  const inScope = (tests: readonly ListedTest[] = []): ListedTest[] =>
    tests.filter(({ scope }) => same.scope(failure.scope, scope))
  const [earlier, later] = [inScope(before?.tests), inScope(after.tests)]
  if (skippedSuitesIn(after, evidence) > skippedSuitesIn(before, evidence)) return 'skipped'

  const hasFullName = (test: ListedTest): boolean =>
    sameText(plain(name), plain(`${test.scope.suite ?? ''} ${test.name}`))
  const hasLastName = (test: ListedTest): boolean => sameText(name, test.name) || name.endsWith(` ${test.name}`)
  const isNamesake = failure.scope?.suite === undefined && later.some(hasFullName) ? hasFullName : hasLastName
  const [was, is] = [earlier.filter(isNamesake), later.filter(isNamesake)]
  if (is.length === 0) return undefined
  if (skipsAmong(is) > skipsAmong(was) || (isNarrowed && skipsAmong(is) === is.length)) return 'skipped'
  if (skipsAmong(is) === is.length) return undefined

  const showsWhere = is.some(({ scope }) => scope.file !== undefined || scope.package !== undefined)
  const scope = showsWhere ? failure.scope : { suite: failure.scope?.suite, task: failure.scope?.task }
  const failedIn = (diagnosis: Diagnosis): number =>
    allFailures(diagnosis).filter((other) => nameOf(other) === name && same.scope(scope, other.scope)).length
  const ranAlone = after.counts?.passed === is.length && (before?.counts?.passed ?? 0) > was.length
  return isNarrowed || ranAlone || is.length + failedIn(run) >= was.length + failedIn(original) ? 'passed' : undefined
}

/** Whether a test lies inside another, as Go's subtests do, or inside a class or module. */
export function contains(outer: string, inner: string): boolean {
  return outer !== '' && inner.startsWith(outer) && /^(?:[/.]|::| [>›] )\S/.test(inner.slice(outer.length))
}

/** Counts the skipped suites and parent tests that would hold the failed test. */
function skippedSuitesIn(results: TestResults | undefined, { failure, same }: TestEvidence): number {
  const { suite, ...place } = failure.scope ?? {}
  const suites = suite?.split(' › ') ?? []
  const holdsIt = ({ name, scope }: ListedTest): boolean =>
    (suites.includes(name) || contains(name, nameOf(failure))) && same.scope(place, scope)
  return skipsAmong((results?.tests ?? []).filter(holdsIt))
}

function skipsAmong(tests: readonly ListedTest[]): number {
  return tests.filter(({ outcome }) => outcome === 'skipped').length
}

function plain(name: string): string {
  return name.replace(/ [>›] /g, ' ').trim()
}
