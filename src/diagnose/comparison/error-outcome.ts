import { posix } from 'node:path'
import type { DiagnosedFailure, Diagnosis, FailureOutcome } from '../../model/diagnosis.js'
import type { RunPair } from './run-pair.js'

/** After one of these errors, a checker skips the rest of a file or of the project. */
const STOPS_A_CHECKER =
  /syntax ?error|invalid[- ]syntax|\[syntax\]|parsing error|cannot (?:parse|format)|\b(?:TS[156]\d{3}|TS18003|E999|E0001|F0\d{3})\b|\(typecheck\)|duplicate module|found twice/i

/** What happened to a compiler's or linter's error, a crash or a step's text that did not recur in the run. */
export function errorOutcome(failure: DiagnosedFailure, pair: RunPair): FailureOutcome {
  const { original, run, same, extra, shared } = pair
  if (run.passed) {
    const hasLostItsTests = failure.kind === 'text' && summariesIn(original) > 0 && run.activity?.output === 'none'
    return hasLostItsTests ? 'not-reached' : outcomeOfPassingStep(pair)
  }
  // A program ends at its first crash, so another failure hides whether this one would have followed.
  if (failure.reportedBy === undefined) return 'other'

  const isOfTool = ({ tool }: DiagnosedFailure): boolean => tool === failure.tool
  const isInFile = (other: DiagnosedFailure): boolean => same.scope(failure.scope, other.scope)
  const [newErrors, oldErrors] = [extra.filter(isOfTool), shared.filter(isOfTool)]
  const takesItsPlace = (other: DiagnosedFailure): boolean =>
    same.subject(failure, other) || (isInFile(other) && other.line === failure.line)
  if (newErrors.some(takesItsPlace)) return 'other'
  if (run.activity?.output === 'abridged') return 'not-reached'
  if (newErrors.length + oldErrors.length === 0) return wentFurther(pair) ? 'passed' : 'not-reached'

  // A compiler works in phases, and a build stops at any file. Only errors that both runs have show how far it got.
  if (failure.reportedBy === 'compiler')
    return oldErrors.some(isInFile) && !newErrors.some(isInFile) ? 'passed' : 'not-reached'
  if (newErrors.some(({ message }) => STOPS_A_CHECKER.test(message))) return 'not-reached'
  // A step may run one checker on several folders in turn, and stop after the first that fails.
  const isSameInvocation =
    oldErrors.some(({ scope }) => scope?.task === failure.scope?.task) ||
    newErrors.some((other) => areNeighbours(failure, other))
  return isSameInvocation ? 'passed' : 'not-reached'
}

/** A step that passed did its work, unless it newly says that it skipped some. */
export function outcomeOfPassingStep({ original, run }: RunPair): FailureOutcome {
  const known = original.activity?.skipNotices ?? []
  return run.activity?.skipNotices.some((notice) => !known.includes(notice)) ? 'skipped' : 'passed'
}

/** Whether the run got to tests that the original's errors kept it from. */
function wentFurther({ original, run, extra }: RunPair): boolean {
  return summariesIn(run) > summariesIn(original) && extra.every(({ kind }) => kind === 'test')
}

function summariesIn({ activity }: Diagnosis): number {
  return (activity?.testResults ?? []).reduce((sum, { summaries }) => sum + summaries, 0)
}

function areNeighbours({ scope: ours = {} }: DiagnosedFailure, { scope: theirs = {} }: DiagnosedFailure): boolean {
  if (ours.file === undefined || theirs.file === undefined || ours.task !== theirs.task) return false
  const [one, other] = [`${posix.dirname(ours.file)}/`, `${posix.dirname(theirs.file)}/`]
  return one.startsWith(other) || other.startsWith(one)
}
