import type { Diagnosis } from '../model/diagnosis.js'
import { optional } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Replayer, ReplayOptions, ReplayResult } from '../model/replay.js'
import { replayOf } from './assessment.js'
import type { Budget } from './budget.js'
import { Costs, LEAST_SECONDS } from './costs.js'
import type {
  Evidence,
  Experiment,
  ExperimentInputs,
  Listing,
  ListingExperiment,
  ReplayExperiment,
  Trial,
} from './evidence.js'
import { compareReplay, type DiagnosedReplay } from './observation.js'
import { nextExperiment, wantedExperiments } from './policy.js'
import { ReplayShelf } from './replay-shelf.js'

/** How the experiments on one failure reach the world. */
export interface ExperimentEffects {
  /** The failed job for an experiment on its own commit. Throws when it cannot be replayed there. */
  open(experiment: ReplayExperiment): Promise<Replayer>
  replay(replay: Replayer, experiment: ReplayExperiment, options: ReplayOptions): Promise<DiagnosedReplay>
  listCommits(from: string, to: string): Promise<Listing['commits']>
  readonly logger: Logger
}

export interface ExperimentsStart {
  readonly inputs: ExperimentInputs
  /** The tested commit's replay, already attempted once. The caller closes it. */
  readonly replayer: Replayer
  readonly first: DiagnosedReplay
  readonly original?: Diagnosis
  readonly budget: Budget
  /** For any one replay, so that a commit that hangs leaves time for others. */
  readonly timeoutSeconds: number
}

/** A replay that ran to its end, with the experiment that it served. */
export interface ExperimentResult extends Trial {
  readonly replay: DiagnosedReplay
}

export interface Experiments {
  readonly evidence: Evidence
  /** In order. */
  readonly results: readonly ExperimentResult[]
  /** Whether more time would have brought more experiments. */
  readonly ranOutOfTime: boolean
}

/** Runs what the policy asks for until it asks for nothing more, or nothing that fits the budget. */
export async function runExperiments(start: ExperimentsStart, effects: ExperimentEffects): Promise<Experiments> {
  const lab = new Lab(start, effects)
  try {
    for (let experiment = lab.next(); experiment; experiment = lab.next()) {
      await (experiment.kind === 'replay' ? lab.replay(experiment) : lab.list(experiment))
    }
    return lab.study
  } finally {
    await lab.close()
  }
}

class Lab {
  private readonly trials: Trial[] = []
  private readonly listings: Listing[] = []
  private readonly results: ExperimentResult[] = []
  private readonly shelf = new ReplayShelf()
  private readonly costs: Costs
  /** The failure to look for: the original's or, without its log, the tested commit's first. */
  private sought: Diagnosis | undefined

  constructor(
    private readonly start: ExperimentsStart,
    private readonly effects: ExperimentEffects,
  ) {
    this.costs = new Costs(start.first, start.inputs.canSnapshot)
    this.sought = start.original
    this.record(replayOf('reproduce', start.inputs.tested), start.first)
  }

  get study(): Experiments {
    const { evidence, results } = this
    return { evidence, results, ranOutOfTime: wantedExperiments(evidence).length > 0 }
  }

  next(): Experiment | undefined {
    return nextExperiment(this.evidence, {
      secondsLeft: this.secondsLeft,
      costOf: (experiment) => (experiment.kind === 'replay' ? this.costs.of(this.isRepeat(experiment)) : 0),
    })
  }

  async list({ from, to }: ListingExperiment): Promise<void> {
    const commits = await optional(this.effects.listCommits(from, to), ({ message }) =>
      this.effects.logger.warn(message),
    )
    this.listings.push({ from, to, commits: commits ?? [] })
  }

  async replay(experiment: ReplayExperiment): Promise<void> {
    const isRepeat = this.isRepeat(experiment)
    // A commit that is gone, or whose workflow is broken, costs one experiment and not the report.
    let reason = 'The job did not run as the experiment required.'
    const sighting = await optional(this.sight(experiment), ({ message }) => (reason = message))
    // A replay that the budget cut short says nothing, for or against its commit.
    if (this.secondsLeft < LEAST_SECONDS && (!sighting || wasCutShort(sighting))) return
    if (sighting) this.costs.learn(sighting, isRepeat)
    if (sighting && this.ranAsAsked(experiment, sighting)) this.record(experiment, sighting)
    else this.trials.push({ ...experiment, outcome: 'blocked', reason })
  }

  close(): Promise<void> {
    return this.shelf.close()
  }

  private get evidence(): Evidence {
    return { ...this.start.inputs, trials: this.trials, listings: this.listings }
  }

  private get secondsLeft(): number {
    return this.start.budget.secondsLeft
  }

  private isTested(experiment: ReplayExperiment): boolean {
    return keyOf(experiment) === this.start.inputs.tested
  }

  private isRepeat(experiment: ReplayExperiment): boolean {
    return this.isTested(experiment) || this.shelf.has(keyOf(experiment))
  }

  private async sight(experiment: ReplayExperiment): Promise<DiagnosedReplay | undefined> {
    const replay = this.isTested(experiment)
      ? this.start.replayer
      : await this.shelf.take(keyOf(experiment), () => this.effects.open(experiment))
    const timeoutSeconds = Math.min(this.start.timeoutSeconds, this.secondsLeft)
    if (!replay || timeoutSeconds <= 0) return undefined
    const { env, cpus } = experiment.factor ?? {}
    return this.effects.replay(replay, experiment, { timeoutSeconds, env, cpus })
  }

  private ranAsAsked(experiment: ReplayExperiment, attempt: DiagnosedReplay): boolean {
    const first = this.start.first
    // A checkout with a ref of its own may have tested some other commit than the one asked for.
    if (!this.isTested(experiment))
      return first.checkedOutSha === undefined || attempt.checkedOutSha === experiment.commit
    // A job with background processes has no snapshot, and reports that it could not be given fewer CPUs.
    const unsupported = ({ obstacles }: ReplayResult): number =>
      obstacles.filter(({ kind }) => kind === 'unsupported').length
    return experiment.factor?.cpus === undefined || unsupported(attempt) <= unsupported(first)
  }

  private record(experiment: ReplayExperiment, sighting: DiagnosedReplay): void {
    const { outcome: seen, inDoubt } = compareReplay(sighting, this.sought)
    if (seen === 'failed') this.sought ??= sighting.diagnosis
    // Without an original, nothing is the same as it: the step just failed.
    const outcome = seen === 'same-failure' && !this.start.original ? 'failed' : seen
    this.trials.push({ ...experiment, outcome, inDoubt })
    this.results.push({ ...experiment, replay: sighting, outcome, inDoubt })
  }
}

/** A download that ran out of time shows only as a job that did not get as far as its step. */
function wasCutShort({ outcome, obstacles }: DiagnosedReplay): boolean {
  return outcome === 'failed-earlier' || outcome === 'not-reached' || obstacles.some(({ kind }) => kind === 'time')
}

function keyOf({ purpose, commit }: ReplayExperiment): string {
  return purpose === 'as-of' ? `${commit} as-of` : commit
}
