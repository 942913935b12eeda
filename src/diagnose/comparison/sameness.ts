import type { DiagnosedFailure, Scope } from '../../model/diagnosis.js'
import { MASK, matchesMasked } from '../../text/mask.js'

/**
 * Decides whether two runs speak of the same thing. Each method takes the original's value first: only its masks stand
 * for anything, because a replay can ask to mask whatever would tell its failure from the original.
 */
export class Sameness {
  /** Another command, such as one that runs a single test, may start in another folder or without a task runner. */
  constructor(private readonly isSameCommand: boolean) {}

  /** Whether the same test or error failed in the same way. */
  failure(original: DiagnosedFailure, other: DiagnosedFailure): boolean {
    if (!this.subject(original, other)) return false
    if (original.kind === 'text') return sharedLines(original, other) === 'all'
    const [ours, theirs] = [original.details, other.details]
    return (
      sameText(original.symptom, other.symptom) &&
      agree(ours?.statement, theirs?.statement, sameText) &&
      agree(ours?.runningTest, theirs?.runningTest, sameText) &&
      agree(ours?.diff, theirs?.diff, sameText) &&
      agree(ours?.raisedIn, theirs?.raisedIn, endAlike)
    )
  }

  /** Whether the same test or error failed, in any way. */
  subject(original: DiagnosedFailure, other: DiagnosedFailure): boolean {
    return (
      original.kind === other.kind &&
      sameText(nameOf(original), nameOf(other)) &&
      this.scope(original.scope, other.scope)
    )
  }

  scope(original: Scope = {}, other: Scope = {}): boolean {
    return (
      this.file(original, other) &&
      agree(original.package, other.package, this.isSameCommand ? sameText : endAlike) &&
      agree(original.suite, other.suite, sameText) &&
      (!this.isSameCommand || agree(original.task, other.task, sameText))
    )
  }

  private file(original: Scope, other: Scope): boolean {
    if (original.fileInTree && other.fileInTree) return original.fileInTree === other.fileInTree
    return agree(original.file, other.file, (ours, theirs) => {
      const haveOneRoot = this.isSameCommand && ours.startsWith('/') === theirs.startsWith('/')
      return haveOneRoot ? sameText(ours, theirs) : endAlike(ours, theirs)
    })
  }
}

export function nameOf({ name, identity }: DiagnosedFailure): string {
  return name ?? identity
}

/** How two failures that are known only by their text overlap: `some` when one has all the other's lines, and more. */
export function sharedLines(original: DiagnosedFailure, other: DiagnosedFailure): 'all' | 'some' | 'none' {
  const [ours, theirs] = [original.symptom.split('\n'), other.symptom.split('\n')]
  const allRecur = ours.every((line) => theirs.some((candidate) => sameText(line, candidate)))
  const noneIsNew = theirs.every((candidate) => ours.some((line) => sameText(line, candidate)))
  return allRecur && noneIsNew ? 'all' : allRecur || noneIsNew ? 'some' : 'none'
}

/** A mask stands for one word or none. Otherwise a message that ends in a secret would match any that starts alike. */
export function sameText(original: string, other: string): boolean {
  if (original === other) return true
  if (!original.includes(MASK) || !/[\p{L}\d]/u.test(original)) return false
  const [ours, theirs] = [original.split(' '), other.split(' ')]
  return theirs.length <= ours.length && matchesMasked(ours.join(''), theirs.join(''))
}

function agree(
  original: string | undefined,
  other: string | undefined,
  isSame: (original: string, other: string) => boolean,
): boolean {
  return original === undefined || other === undefined || isSame(original, other)
}

/** Whether two paths can name one file from different folders. One with a leading slash starts at the workspace. */
function endAlike(original: string, other: string): boolean {
  const endsWith = (path: string, end: string): boolean =>
    !end.startsWith('/') && `/${path}`.endsWith(`/${end.replace(/^(?:\.\.\/)+/, '')}`)
  return sameText(original, other) || endsWith(original, other) || endsWith(other, original)
}
