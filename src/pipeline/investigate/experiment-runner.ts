import { isDeepStrictEqual } from 'node:util'
import { resolvingAsOf } from '../../experiments/as-of.js'
import { describeExperiment } from '../../experiments/describe-experiment.js'
import { answerTo, type Evidence, type Observation } from '../../experiments/evidence.js'
import { AS_OF_GREEN, OWN_EVENT, type RunExperiment } from '../../experiments/experiment.js'
import {
  observeReplay,
  observeTestedCommit,
  type DiagnosedReplay,
  type ReplayFindings,
} from '../../experiments/observation.js'
import type { OriginalFailure } from '../../experiments/original-failures.js'
import type { HangLimits } from '../../inspect/post-mortem/monitor-protocol.js'
import { hangLimitsOf, shortenedTo } from '../../inspect/post-mortem/monitoring.js'
import { optional, RefailError } from '../../model/errors.js'
import type { Replayer, ReplayResult, Substitute } from '../../model/replay.js'
import type { Commit } from '../../model/source.js'
import { replayAndDiagnose } from './diagnose-replay.js'
import { Lookups } from './lookups.js'
import { markMissingTests } from './missing-tests.js'
import { approvedTargetAt, type ReplayTarget } from './replay-target.js'
import { replayRequest, type ReplayContext } from './replays.js'
import type { RunHistory } from './run-history.js'

/** A replay or trial that ran to its end. */
export interface ExperimentResult {
  readonly observation: Observation
  readonly replay: DiagnosedReplay
}

interface RunnerSubject {
  readonly target: ReplayTarget
  readonly replayer: Replayer
  readonly failures: readonly OriginalFailure[]
  readonly history: RunHistory
  readonly lookups: Lookups
  readonly first: DiagnosedReplay
}

/** A revert can make a test hang. This is the least that it may take before it is stopped. */
const MIN_TRIAL_SECONDS = 60

/** Turns the experiments that the policy asks for into replays, and the replays into observations. */
export class ExperimentRunner {
  readonly results: [ExperimentResult, ...ExperimentResult[]]

  constructor(
    private readonly subject: RunnerSubject,
    private readonly context: ReplayContext,
  ) {
    const { target, first, failures } = subject
    const experiment = { kind: 'run', purpose: 'reproduce', tree: target.source.tested.sha } as const
    this.results = [
      { observation: observationOf(experiment, first, observeTestedCommit(first, failures)), replay: first },
    ]
  }

  /** A commit that is gone, or whose workflow is broken, costs one experiment and not the report. */
  async run(experiment: RunExperiment, evidence: Evidence, secondsLeft: number): Promise<Observation> {
    let problem = ''
    const result = await optional(this.replay(experiment, evidence, secondsLeft), ({ message }) => (problem = message))
    if (result && !(result.observation.problem !== undefined && result.replay.seconds >= secondsLeft))
      this.results.push(result)
    if (result) return result.observation
    this.context.logger.debug(`The experiment did not run. ${problem}`)
    const { purpose, tree, variation, narrow } = experiment
    return {
      purpose,
      tree,
      variation,
      narrow,
      source: 'replay',
      outcomes: [],
      stepsPassed: false,
      seconds: 0,
      problem,
      isBlocked: true,
    }
  }

  private async replay(experiment: RunExperiment, evidence: Evidence, secondsLeft: number): Promise<ExperimentResult> {
    const { target, replayer, failures, lookups, first } = this.subject
    const { tree, variation, cleanStart } = experiment
    const isTested = tree === evidence.tested
    const commit = isTested ? target.source.tested : await lookups.commitOf(tree)
    const other = await this.targetFor(experiment, commit)
    this.context.logger.info(`Replaying ${describeExperiment(experiment)}`)

    const timeout =
      experiment.purpose === 'revert' ? Math.max(MIN_TRIAL_SECONDS, 2 * first.seconds) : target.timeoutSeconds
    const options = {
      at: other && replayRequest(other, this.context),
      cleanStart,
      env: variation?.env,
      cpus: variation?.cpus,
      instead: this.substituteFor(experiment, evidence),
      timeoutSeconds: Math.min(timeout, target.timeoutSeconds, secondsLeft),
      hangLimits: this.hangLimitsFor(experiment),
      listsPackages: tree === evidence.lastGreen && cleanStart === true,
    }
    const replay = await replayAndDiagnose(replayer, options, target, this.context)
    assertRanAsAsked(experiment, { commit, first, replay })

    const findings = (isTested && !experiment.narrow ? observeTestedCommit : observeReplay)(replay, failures)
    const mayLackTests = typeof tree === 'string' && !isTested && findings.problem === undefined
    const trees = { failures, tested: target.source.tested, other: commit }
    const outcomes = mayLackTests
      ? await markMissingTests(findings.outcomes, trees, this.context.sources)
      : findings.outcomes
    return { observation: observationOf(experiment, replay, { ...findings, outcomes }), replay }
  }

  /** Undefined when the experiment runs the failed job as it was. */
  private async targetFor({ variation }: RunExperiment, commit: Commit): Promise<ReplayTarget | undefined> {
    const { target, history } = this.subject
    if (variation === OWN_EVENT) return approvedTargetAt(commit, forOwnEvent(target, commit, history), this.context)
    const other = commit === target.source.tested ? undefined : await approvedTargetAt(commit, target, this.context)
    const green = history.branch.lastGreen
    if (variation !== AS_OF_GREEN || !green) return other
    const { plan } = other ?? target
    const env = [...plan.env, resolvingAsOf(green.job.startedAt ?? green.run.createdAt)]
    return { ...(other ?? target), plan: { ...plan, env } }
  }

  /** A passing run shows how long the same command may pause. A clean start has cold caches, and so longer pauses. */
  private hangLimitsFor({ purpose, narrow, cleanStart, variation }: RunExperiment): HangLimits | undefined {
    const { target, first } = this.subject
    if (target.monitoring?.kind !== 'hang' || cleanStart || variation) return undefined
    const pauses = this.results.flatMap(({ observation, replay }) =>
      observation.stepsPassed && isDeepStrictEqual(observation.narrow, narrow)
        ? (replay.measurements?.longestPauseSeconds ?? [])
        : [],
    )
    // Trying a narrow command only has to show the hang that the whole step has shown.
    if (purpose === 'narrow') pauses.push(first.measurements?.longestPauseSeconds ?? Infinity)
    return pauses.length > 0 ? shortenedTo(Math.max(...pauses), hangLimitsOf(target.monitoring)) : undefined
  }

  private substituteFor({ narrow }: RunExperiment, evidence: Evidence): Substitute | undefined {
    if (!narrow) return undefined
    const command = answerTo(evidence, { kind: 'narrow-commands', failure: narrow.failure })?.[narrow.command]
    if (!command) throw new RangeError(`There is no narrow command ${narrow.command}.`)
    const failedOrdinal = this.subject.failures[narrow.failure]?.ordinal
    return { name: `Run the failing ${command.scope} alone`, script: command.script, failedOrdinal, warm: true }
  }
}

function observationOf(
  { purpose, tree, variation, narrow }: RunExperiment,
  replay: ReplayResult,
  findings: ReplayFindings,
): Observation {
  const source = replay.start === 'trial' ? 'trial' : 'replay'
  return {
    purpose,
    tree,
    variation,
    narrow,
    source,
    stepsPassed: replay.outcome === 'passed',
    seconds: replay.seconds,
    ...findings,
  }
}

/** The run that GitHub made of the commit, or else a push of it to the branch. */
function forOwnEvent(target: ReplayTarget, { sha }: Commit, { logs }: RunHistory): ReplayTarget {
  const { run, pullRequest } = target
  const own = logs.find((log) => log.run.headSha === sha)?.run
  const event = own?.event ?? (pullRequest ? 'push' : run.event)
  return {
    ...target,
    pullRequest: undefined,
    run: { ...run, event, headBranch: pullRequest?.baseRef ?? run.headBranch },
  }
}

function assertRanAsAsked(
  { variation }: RunExperiment,
  { commit, first, replay }: { commit: Commit; first: ReplayResult; replay: ReplayResult },
): void {
  // A checkout with a ref of its own may have tested some other commit than the one asked for.
  const isOtherCommit = first.checkedOutSha !== undefined && ![commit.sha, undefined].includes(replay.checkedOutSha)
  if (isOtherCommit) throw new RefailError('setup', 'The job checks out a commit of its own choosing.')
  // A job with background processes has no snapshot, and reports that it could not be given fewer CPUs.
  const unsupported = ({ obstacles }: ReplayResult): number =>
    obstacles.filter(({ kind }) => kind === 'unsupported').length
  if (variation?.cpus !== undefined && unsupported(replay) > unsupported(first)) {
    throw new RefailError('setup', 'The job could not be given fewer CPUs.')
  }
}
