import type { Diagnosis } from '../model/diagnosis.js'
import { optional } from '../model/errors.js'
import type { Replayer, ReplayOptions, ReplayResult } from '../model/replay.js'
import { replayOf } from './assessment.js'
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
import { observe, type Observation, type Sighting } from './observation.js'
import { nextExperiment, wantedExperiments } from './policy.js'
import { ReplayShelf } from './replay-shelf.js'

/** How the experiments on one failure reach the world. */
export interface ExperimentEffects {
  /** The failed job for an experiment on its own commit. Undefined when it cannot be replayed there. */
  open(experiment: ReplayExperiment): Promise<Replayer | undefined>
  attempt(replay: Replayer, experiment: ReplayExperiment, options: ReplayOptions): Promise<Sighting>
  listCommits(from: string, to: string): Promise<Listing['commits']>
  now(): number
}

export interface StudyStart {
  readonly premises: ExperimentInputs
  /** The tested commit's replay, already attempted once. The caller closes it. */
  readonly replay: Replayer
  readonly first: Sighting
  readonly original?: Diagnosis
  readonly budgetSeconds: number
  /** For any one replay, so that a commit that hangs leaves time for others. */
  readonly timeoutSeconds: number
}

/** A replay that ran to its end, with the experiment that it served. */
export type Result = Observation & ReplayExperiment

export interface Study {
  readonly evidence: Evidence
  /** In order. */
  readonly observations: readonly Result[]
  /** Whether more time would have brought more experiments. */
  readonly ranOutOfTime: boolean
}

/** Runs what the policy asks for until it asks for nothing more, or nothing that fits the budget. */
export async function runExperiments(start: StudyStart, bench: ExperimentEffects): Promise<Study> {
  const lab = new Lab(start, bench)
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
  private readonly observations: Result[] = []
  private readonly shelf = new ReplayShelf()
  private readonly costs: Costs
  private readonly deadline: number
  /** The failure to look for: the original's or, without its log, the tested commit's first. */
  private sought: Diagnosis | undefined

  constructor(
    private readonly start: StudyStart,
    private readonly bench: ExperimentEffects,
  ) {
    this.deadline = bench.now() + start.budgetSeconds * 1000
    this.costs = new Costs(start.first.attempt, start.premises.canSnapshot)
    this.sought = start.original
    this.record(replayOf('reproduce', start.premises.tested), start.first)
  }

  get study(): Study {
    const { evidence, observations } = this
    return { evidence, observations, ranOutOfTime: wantedExperiments(evidence).length > 0 }
  }

  next(): Experiment | undefined {
    return nextExperiment(this.evidence, {
      secondsLeft: this.secondsLeft,
      costOf: (experiment) => (experiment.kind === 'replay' ? this.costs.of(this.isRepeat(experiment)) : 0),
    })
  }

  async list({ from, to }: ListingExperiment): Promise<void> {
    this.listings.push({ from, to, commits: (await optional(this.bench.listCommits(from, to))) ?? [] })
  }

  async replay(experiment: ReplayExperiment): Promise<void> {
    const isRepeat = this.isRepeat(experiment)
    // A commit that is gone, or whose workflow is broken, costs one experiment and not the report.
    const sighting = await optional(this.sight(experiment))
    // A replay that the budget cut short says nothing, for or against its commit.
    if (this.secondsLeft < LEAST_SECONDS && (!sighting || wasCutShort(sighting))) return
    if (sighting) this.costs.learn(sighting.attempt, isRepeat)
    if (sighting && this.ranAsAsked(experiment, sighting)) this.record(experiment, sighting)
    else this.trials.push({ ...experiment, outcome: 'blocked' })
  }

  close(): Promise<void> {
    return this.shelf.close()
  }

  private get evidence(): Evidence {
    return { ...this.start.premises, trials: this.trials, listings: this.listings }
  }

  private get secondsLeft(): number {
    return (this.deadline - this.bench.now()) / 1000
  }

  private isTested(experiment: ReplayExperiment): boolean {
    return keyOf(experiment) === this.start.premises.tested
  }

  private isRepeat(experiment: ReplayExperiment): boolean {
    return this.isTested(experiment) || this.shelf.has(keyOf(experiment))
  }

  private async sight(experiment: ReplayExperiment): Promise<Sighting | undefined> {
    const replay = this.isTested(experiment)
      ? this.start.replay
      : await this.shelf.take(keyOf(experiment), () => this.bench.open(experiment))
    const timeoutSeconds = Math.min(this.start.timeoutSeconds, this.secondsLeft)
    if (!replay || timeoutSeconds <= 0) return undefined
    const { env, cpus } = experiment.factor ?? {}
    return this.bench.attempt(replay, experiment, { timeoutSeconds, env, cpus })
  }

  private ranAsAsked(experiment: ReplayExperiment, { attempt }: Sighting): boolean {
    const first = this.start.first.attempt
    // A checkout with a ref of its own may have tested some other commit than the one asked for.
    if (!this.isTested(experiment))
      return first.checkedOutSha === undefined || attempt.checkedOutSha === experiment.commit
    // A job with background processes has no snapshot, and reports that it could not be given fewer CPUs.
    const unsupported = ({ obstacles }: ReplayResult): number =>
      obstacles.filter(({ kind }) => kind === 'unsupported').length
    return experiment.factor?.cpus === undefined || unsupported(attempt) <= unsupported(first)
  }

  private record(experiment: ReplayExperiment, sighting: Sighting): void {
    const { outcome: seen, inDoubt } = observe(sighting, this.sought)
    if (seen === 'failed') this.sought ??= sighting.diagnosis
    // Without an original, nothing is the same as it: the step just failed.
    const outcome = seen === 'same-failure' && !this.start.original ? 'failed' : seen
    this.trials.push({ ...experiment, outcome, inDoubt })
    this.observations.push({ ...experiment, ...sighting, outcome, inDoubt })
  }
}

/** A download that ran out of time shows only as a job that did not get as far as its step. */
function wasCutShort({ attempt: { outcome, obstacles } }: Sighting): boolean {
  return outcome === 'failed-earlier' || outcome === 'not-reached' || obstacles.some(({ kind }) => kind === 'time')
}

function keyOf({ purpose, commit }: ReplayExperiment): string {
  return purpose === 'as-of' ? `${commit} as-of` : commit
}
