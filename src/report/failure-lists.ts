import type { Cause, JobReport, ReportedFailure } from '../model/report.js'

/** Whose fault a failure is, in the order in which the reader should attend to it. */
const STANDINGS = ['new', 'unknown', 'already-broken', 'drift', 'infrastructure', 'flaky'] as const
type Standing = (typeof STANDINGS)[number]

const LABELS: Readonly<Record<Standing, string>> = {
  new: 'New with this change',
  unknown: 'Cause not established',
  'already-broken': 'Already failing without this change',
  drift: 'Failing from drift outside the repository',
  infrastructure: 'Failed by the infrastructure',
  flaky: 'Flaky',
}

type Failures = Pick<JobReport, 'failures' | 'failureCount' | 'cause'>

export interface ListedFailure {
  readonly failure: ReportedFailure
  /** False when the line above already gives the same place. */
  readonly showsPlace: boolean
  /** Its step, unless that is the step of both the headline and the line above. */
  readonly step?: string
  /** What is known of its cause, when that is not the same for the whole list. */
  readonly note: string
}

/** The failures of one standing, apart from the one in the headline. */
export interface FailureList {
  readonly label: string
  readonly note: string
  readonly shown: readonly ListedFailure[]
  readonly more: number
}

export interface FailureLists {
  /** Those that stand as the headline's failure does. */
  readonly alike?: FailureList
  readonly apart: readonly FailureList[]
  /** How many failures the report only counts, unless `alike` takes them in. */
  readonly unlisted: number
}

function standingOf({ kind }: Cause): Standing {
  return kind === 'this-change' || kind === 'merge-only' ? 'new' : kind
}

export function rankOf(cause: Cause): number {
  return STANDINGS.indexOf(standingOf(cause))
}

/** The first failure, and those that stand as it does. */
export function leadingFailures(job: Failures): ReportedFailure[] {
  return job.failures.filter((each, index) => index === 0 || standingIn(job, each) === standingOf(job.cause))
}

/** The job's cause stands for all its failures only in a report that gives none of them a cause of its own. */
function standingIn({ failures, cause }: Failures, failure: ReportedFailure): Standing {
  if (failure.cause) return standingOf(failure.cause)
  return failures[0]?.cause ? 'unknown' : standingOf(cause)
}

/** Sorts a job's further failures into lists of about `max` lines. Each failed step gets a line in any case. */
export function failureLists(job: Failures, max: number): FailureLists {
  const [first, ...others] = job.failures
  const unlisted = Math.max(0, (job.failureCount ?? 0) - job.failures.length)
  const own = standingOf(job.cause)
  const lists = STANDINGS.flatMap((standing) => {
    const failures = others.filter((each) => standingIn(job, each) === standing)
    if (failures.length === 0) return []
    const above = standing === own ? first : first && { ...first, path: undefined }
    return { standing, ...listOf(failures, max, above, standing !== own) }
  })
  const alike = lists.find(({ standing }) => standing === own)
  const apart = lists.filter((list) => list !== alike).map((list) => ({ ...list, label: LABELS[list.standing] }))
  if (apart.length === 0 && alike) {
    return { alike: { ...alike, label: 'Also failed', more: alike.more + unlisted }, apart, unlisted: 0 }
  }
  const label = own === 'unknown' ? 'Also failed' : `Also ${LABELS[own].toLowerCase()}`
  return { alike: alike && { ...alike, label }, apart, unlisted }
}

function listOf(
  failures: readonly ReportedFailure[],
  max: number,
  above: ReportedFailure | undefined,
  isExplained: boolean,
): Omit<FailureList, 'label'> {
  const startsStep = (failure: ReportedFailure, index: number): boolean =>
    failure.step !== above?.step && failures.findIndex(({ step }) => step === failure.step) === index
  // "And 1 more" would take the room of the line that it stands for.
  const chosen = failures.filter((each, index) => index < max || failures.length === max + 1 || startsStep(each, index))
  const noteOf = ({ cause }: ReportedFailure): string =>
    isExplained ? [cause?.explanation, cause?.doubt].filter(Boolean).join(' ') : ''
  const [sharedNote = '', ...otherNotes] = new Set(failures.map(noteOf))
  const shown = chosen.map((failure, index) => {
    const previous = chosen[index - 1] ?? above
    return {
      failure,
      showsPlace: failure.path !== previous?.path || failure.line !== previous?.line,
      step: failure.step === above?.step && failure.step === previous?.step ? undefined : failure.step,
      note: otherNotes.length > 0 ? noteOf(failure) : '',
    }
  })
  return { note: otherNotes.length > 0 ? '' : sharedNote, shown, more: failures.length - chosen.length }
}

/** Such as "seen in 3 of 5 other recent failed runs". */
export function seenElsewhereOf({ seenElsewhere: seen }: ReportedFailure): string | undefined {
  if (seen === undefined) return undefined
  return seen.of === 1
    ? 'seen in the one other recent failed run'
    : `seen in ${seen.runs} of ${seen.of} other recent failed runs`
}
