import { mayBeTheCode, publicFailure } from '../../model/diagnosis.js'
import { fullName } from '../../model/names.js'
import type { JobReport, Report, ReportedFailure } from '../../model/report.js'
import type { MissingLogReason, PullRequest, Run } from '../../model/run.js'
import type { UserInterface } from '../context.js'
import type { FailedJob } from '../triage/failure-groups.js'
import { isTolerated, type PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'
import type { Conclusion } from './conclusion.js'
import { nextSteps } from './next-steps.js'
import { concludeFromLog } from './not-replayed.js'

const MISSING_LOGS: Readonly<Record<MissingLogReason, string | undefined>> = {
  'job-running': undefined,
  'never-started': undefined,
  expired: 'GitHub no longer keeps the log of',
  forbidden: 'A token with `actions: read` is needed for the log of',
  incomplete: 'GitHub delivered an empty or incomplete log for',
  unavailable: 'GitHub did not deliver the log of',
}

/** The lead job lists all failures. Repeating them for each of 256 legs would make the report tens of megabytes. */
const SHARED_FAILURES = 10

/** A failure that has no conclusion is reported from its log alone. */
export function buildReport(
  triage: Triage,
  conclusions: ReadonlyMap<PlannedFailure, Conclusion>,
  settingStyle: UserInterface['settingStyle'],
): Report {
  const warnings = [...conclusions.values()].flatMap((conclusion) => conclusion.warnings ?? [])
  const jobs = triage.failures.flatMap((failure) => {
    const described = leadReport(
      failure,
      conclusions.get(failure) ?? concludeFromLog(failure.lead.diagnosis.platformFault),
    )
    const lead = { ...described, nextSteps: nextSteps(described, settingStyle, triage.ownJob) }
    return [lead, ...failure.others.map((other) => sameFailureReport(lead, ownFacts(other)))]
  })
  return {
    schemaVersion: 1,
    run: runFacts(triage.run, triage.pullRequest),
    jobs: jobs.length > 0 ? jobs : [neverStarted(triage.run)],
    warnings: [...new Set([...triage.warnings, ...missingLogWarnings(triage.failures), ...warnings])],
  }
}

export function runFacts(run: Run, pullRequest: PullRequest | undefined): NonNullable<Report['run']> {
  const { id, attempt, url, workflowName: workflow, event, headSha, headBranch } = run
  return {
    repository: fullName(run.repository),
    id,
    attempt,
    url,
    workflow,
    event,
    headSha,
    headBranch,
    pullRequest: pullRequest?.number,
  }
}

type OwnFacts = Pick<JobReport, 'name' | 'id' | 'url' | 'failedStep' | 'excerpt'>

function ownFacts({ job: { name, id, url }, failedStep, diagnosis }: FailedJob): OwnFacts {
  return { name, id, url, failedStep, excerpt: diagnosis.excerpt }
}

function leadReport(failure: PlannedFailure, conclusion: Conclusion): Omit<JobReport, 'nextSteps'> {
  const { lead, source, plan } = failure
  const { verdict, reason, cause, replays, blockers, repeats, lastGreen, details, postMortem, inspection } = conclusion
  const { name, header, exitCode, diagnosis } = lead.steps[conclusion.leadingStep ?? 0] ?? {
    ...lead.failedStep,
    ...lead,
  }
  // A suspicion of the platform ends when the replays show another cause.
  const isRefuted =
    diagnosis.platformFault?.suspected === true && ['this-change', 'merge-only', 'already-broken'].includes(cause.kind)
  const platformFault = isRefuted ? undefined : diagnosis.platformFault
  const failures: readonly ReportedFailure[] = conclusion.failures ?? failure.failures
  const total = lead.steps.reduce(
    (sum, step) => sum + (step.diagnosis.failureCount ?? step.diagnosis.failures.length),
    0,
  )
  return {
    ...ownFacts(lead),
    failedStep: { name, header, exitCode },
    excerpt: diagnosis.excerpt,
    commit: source?.tested.sha,
    category: diagnosis.category,
    failures: failures.map(({ step, completedFrom, cause: own, seenElsewhere, ...rest }) => ({
      ...publicFailure(rest),
      step,
      completedFrom,
      cause: own,
      seenElsewhere,
    })),
    failureCount: total > failures.length ? total : undefined,
    signature: lead.signature,
    tolerated: isTolerated(failure) || undefined,
    platformFault,
    risks: mayBeTheCode(platformFault) ? (plan?.risks ?? []) : [],
    verdict,
    reason,
    cause,
    replays,
    blockers,
    repeats,
    lastGreen,
    details,
    postMortem,
    inspection,
    ...conclusion.seenInReplay,
  }
}

/** The report of a job that failed as `lead` did. The replays stay with the lead, as they ran only once. */
export function sameFailureReport(lead: JobReport, { name, id, url, failedStep, excerpt }: OwnFacts): JobReport {
  const wasReplayed = lead.replays.length > 0
  return {
    ...lead,
    name,
    id,
    url,
    failedStep,
    excerpt,
    failures: lead.failures.slice(0, SHARED_FAILURES),
    reason: wasReplayed ? `It failed as \`${lead.name}\` did, which was replayed. ${lead.reason}` : lead.reason,
    replayedAs: wasReplayed ? lead.name : undefined,
    replays: [],
    repeats: undefined,
    lastGreen: undefined,
    details: undefined,
    postMortem: undefined,
    inspection: undefined,
  }
}

function missingLogWarnings(failures: readonly PlannedFailure[]): string[] {
  return failures.flatMap(({ lead: { missingLog, job } }) => {
    const warning = missingLog && MISSING_LOGS[missingLog]
    return warning ? `${warning} "${job.name}".` : []
  })
}

function neverStarted({ workflowName, url }: Run): JobReport {
  const platformFault = {
    kind: 'startup',
    explanation: 'The run failed, but none of its jobs did: GitHub refused to start the workflow or one of its jobs.',
    advice: "GitHub names the cause on the run's page only. It is usually a mistake in the workflow file.",
  }
  return {
    name: workflowName,
    url,
    failedStep: { header: '' },
    category: 'config',
    excerpt: [],
    failures: [],
    signature: '',
    platformFault,
    ...concludeFromLog(platformFault),
    nextSteps: [{ text: platformFault.advice }],
    risks: [],
  }
}
