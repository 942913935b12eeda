import { fullName } from '../../model/names.js'
import type { JobReport, Report } from '../../model/report.js'
import type { MissingLogReason, PullRequest, Run } from '../../model/run.js'
import type { Context } from '../context.js'
import type { FailedJob } from '../triage/failure-groups.js'
import type { Case, Triage } from '../triage/triage.js'
import type { Conclusion } from './conclusion.js'
import { nextSteps } from './next-steps.js'
import { notReplayed } from './not-replayed.js'

const MISSING_LOGS: Readonly<Record<MissingLogReason, string | undefined>> = {
  'job-running': undefined,
  'never-started': undefined,
  expired: 'GitHub no longer keeps the log of',
  forbidden: 'A token with `actions: read` is needed for the log of',
  unavailable: 'GitHub did not deliver the log of',
}

/** The lead has them all. Repeated for each of 256 legs, they would make the report tens of megabytes. */
const SHARED_FAILURES = 10

export function buildReport(triage: Triage, conclusions: ReadonlyMap<Case, Conclusion>, context: Context): Report {
  const jobs = [...conclusions].flatMap(([failure, conclusion]) => {
    const lead = leadReport(failure, conclusion, triage, context)
    return [lead, ...failure.others.map((other) => sharing(lead, ownFacts(other)))]
  })
  return {
    schemaVersion: 1,
    run: runFacts(triage.run, triage.pullRequest),
    jobs: jobs.length > 0 ? jobs : [neverStarted(triage.run)],
    warnings: [...triage.warnings, ...missingLogWarnings(triage.failures)],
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
  return { name, id, url, failedStep, excerpt: [...diagnosis.excerpt] }
}

function leadReport(
  failure: Case,
  { seenInReplay, ...conclusion }: Conclusion,
  { ownJob }: Triage,
  { ui }: Context,
): JobReport {
  const { lead, source, plan, failures } = failure
  const { category, platformFault } = lead.diagnosis
  const report = {
    ...ownFacts(lead),
    commit: source?.tested.sha,
    category,
    failures: [...failures],
    signature: lead.signature,
    platformFault,
    risks: platformFault ? [] : [...(plan?.risks ?? [])],
    ...conclusion,
    ...seenInReplay,
  }
  return { ...report, nextSteps: nextSteps(report, ui.settingStyle, ownJob) }
}

/** The report of a job that failed as `lead` did. The replays stay with the lead, as they ran only once. */
export function sharing(lead: JobReport, { name, id, url, failedStep, excerpt }: OwnFacts): JobReport {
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
    inspection: undefined,
  }
}

function missingLogWarnings(cases: readonly Case[]): string[] {
  return cases.flatMap(({ lead: { missingLog, job } }) => {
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
    ...notReplayed(platformFault),
    nextSteps: [{ text: platformFault.advice }],
    risks: [],
  }
}
