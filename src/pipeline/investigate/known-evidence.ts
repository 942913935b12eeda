import type { Evidence, ReferenceCommits } from '../../experiments/evidence.js'
import { referenceCommitsOf } from '../../experiments/history/reference-commits.js'
import { initialEvidence } from '../../experiments/inputs.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import { outcomesIn, type OriginalFailure } from '../../experiments/original-failures.js'
import { sharedInputOf, type SharedInput } from '../../experiments/shared-input.js'
import { sourcesOf } from '../../experiments/step-scripts.js'
import type { FailureOutcome } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Context } from '../context.js'
import type { RunCommits } from '../triage/commits.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { RunHistory } from './run-history.js'
import { readSourceText } from './source-text.js'

interface KnownFacts {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly failure: PlannedFailure
  readonly failures: readonly OriginalFailure[]
  readonly history: RunHistory
  /** The first replay, if there was one. */
  readonly replay?: DiagnosedReplay
}

type KnownContext = Pick<Context, 'settings' | 'machine' | 'sources' | 'logger'>

const MAX_SOURCES = 20

/** What GitHub's records, the workflow and the repository show about each failure. */
export async function evidenceBeforeExperiments(facts: KnownFacts, context: KnownContext): Promise<Evidence> {
  const { run, failure, failures, history } = facts
  const { plan, source, passedInAttempt } = failure
  const { settings, machine } = context
  const logs = history.logs.map(({ run: { headSha }, steps, passedOnRetry }) => ({
    commit: headSha,
    outcomes: outcomesIn(steps, failures).map((outcome, index) => shownByLog(outcome, failures[index])),
    passedOnRetry,
  }))
  return initialEvidence(
    {
      commits: source ? await commitsToCompare({ ...facts, ...source }, history, context) : { tested: run.headSha },
      failures,
      sharedInputs: await sharedInputs(facts, context),
      logs,
      passedInAttempt,
      job: plan && source && { plan, files: source.files, cpus: settings.cpus ?? machine.cpus },
    },
    settings,
  )
}

function shownByLog(outcome: FailureOutcome, { known }: Partial<OriginalFailure> = {}): FailureOutcome {
  // Without the job's own log, a failure of the same step elsewhere need not be the same failure.
  if (!known) return 'not-reached'
  // Two steps that ran out of time end with the same words, whatever held each of them up.
  return outcome === 'same' && known.diagnosis.platformFault?.kind === 'timeout' ? 'other' : outcome
}

async function commitsToCompare(
  target: Pick<KnownFacts, 'run' | 'pullRequest'> & RunCommits,
  history: RunHistory,
  { sources, logger }: KnownContext,
): Promise<ReferenceCommits> {
  const commits = referenceCommitsOf(target, history.branch)
  if (!commits.pullRequest) return commits
  const fetching = sources.fetch({ repository: target.run.repository, revision: commits.pullRequest.head })
  const head = await optional(fetching, ({ message }) => logger.debug(message))
  return { ...commits, pullRequest: { ...commits.pullRequest, isUpToDate: head?.tree === target.tested.tree } }
}

async function sharedInputs(
  { run, failure, failures, history, replay }: KnownFacts,
  context: KnownContext,
): Promise<(SharedInput | undefined)[]> {
  const { plan, source, log } = failure
  if (!plan || !source) return []
  const pathsOf = (each: OriginalFailure): string[] => sourcesOf(each, plan, source.files)
  const texts = new Map<string, string | undefined>()
  for (const path of [...new Set(failures.flatMap(pathsOf))].slice(0, MAX_SOURCES)) {
    texts.set(path, await readSourceText(source.tested, path, context))
  }
  return failures.map((each) =>
    sharedInputOf({
      event: run.event,
      plan,
      failure: each,
      hasLog: log !== undefined,
      sources: pathsOf(each).flatMap((path) => texts.get(path) ?? []),
      ranOnBranch: history.logs.some(({ steps }) => steps[each.ordinal] !== undefined),
      replay,
    }),
  )
}
