import type { Diagnosis } from '../model/diagnosis.js'
import { optional } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Attempt, Replay } from '../model/replay.js'
import type { Evidence, Experiment, ReplayExperiment } from './evidence.js'
import { outcomeOf, type Observation } from './observation.js'
import { nextExperiment } from './policy.js'

/** How the experiments on one failure reach the world. */
export interface Bench {
  /** The failed job at this commit, with `env` for all its steps. Undefined when it cannot be replayed there. */
  open(commit: string, env?: Variables): Promise<Replay | undefined>
  /** First-parent history up to `to`, from the last commit that `from` has too. */
  listCommits(from: string, to: string): Promise<string[]>
  diagnose(attempt: Attempt): Diagnosis | undefined
  /** What makes package managers resolve as of the last green run. */
  readonly asOfLastGreen?: Variables
  onStart(experiment: ReplayExperiment): void
  now(): number
}

export interface Study {
  readonly evidence: Evidence
  /** Every replay that ran, in order, with the experiment that it served. */
  readonly observations: readonly (Observation & ReplayExperiment)[]
}

export interface StudyStart {
  readonly evidence: Evidence
  /** The tested commit's replay, already attempted once. The caller closes it. */
  readonly replay: Replay
  readonly first: Observation
  /** The failure to look for. */
  readonly sought: Diagnosis | undefined
  readonly budgetSeconds: number
}

/** An open replay holds a snapshot on disk. These few cover both ends of a bisection, and the replay between them. */
const OPEN_REPLAYS = 3
const FRESH_CONTAINER_SECONDS = 1

/** Runs what the policy asks for until it asks for nothing more, or nothing that fits the budget. */
export async function runExperiments(start: StudyStart, bench: Bench): Promise<Study> {
  const lab = new Lab(start, bench)
  try {
    for (let experiment = lab.next(); experiment; experiment = lab.next()) await lab.run(experiment)
    return lab.study
  } finally {
    await lab.close()
  }
}

class Lab {
  private evidence: Evidence
  private readonly observations: (Observation & ReplayExperiment)[] = []
  /** Other commits' replays, least recently used first. */
  private readonly replays = new Map<string, Replay>()
  private readonly deadline: number

  constructor(
    private readonly start: StudyStart,
    private readonly bench: Bench,
  ) {
    this.evidence = start.evidence
    this.deadline = bench.now() + start.budgetSeconds * 1000
    this.record({ kind: 'replay', purpose: 'reproduce', commit: start.evidence.tested }, start.first)
  }

  get study(): Study {
    return { evidence: this.evidence, observations: this.observations }
  }

  next(): Experiment | undefined {
    return nextExperiment(this.evidence, {
      secondsLeft: this.secondsLeft(),
      costOf: (experiment) => this.costOf(experiment),
    })
  }

  /** A commit that is gone, or whose workflow is broken, costs one experiment and not the report. */
  async run(experiment: Experiment): Promise<void> {
    if (experiment.kind === 'replay') {
      this.bench.onStart(experiment)
      this.record(experiment, await optional(this.observe(experiment)))
    } else {
      const line = await optional(this.bench.listCommits(experiment.from, experiment.to))
      this.evidence = { ...this.evidence, lines: { ...this.evidence.lines, [experiment.to]: line ?? [] } }
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.replays.values()].map((replay) => replay.close()))
  }

  private secondsLeft(): number {
    return (this.deadline - this.bench.now()) / 1000
  }

  private costOf(experiment: Experiment): number {
    if (experiment.kind !== 'replay') return FRESH_CONTAINER_SECONDS
    const { seconds, steps } = this.start.first.attempt
    const isPrepared = this.isTested(experiment) || this.replays.has(keyOf(experiment))
    return isPrepared ? Math.min(seconds, (steps.at(-1)?.seconds ?? 0) + FRESH_CONTAINER_SECONDS) : seconds
  }

  private isTested(experiment: ReplayExperiment): boolean {
    return keyOf(experiment) === this.evidence.tested
  }

  private async observe(experiment: ReplayExperiment): Promise<Observation | undefined> {
    const replay = this.isTested(experiment) ? this.start.replay : await this.replayFor(experiment)
    if (!replay) return undefined
    const { env, cpus } = experiment.factor ?? {}
    const attempt = await replay.attempt({ timeoutSeconds: Math.max(1, this.secondsLeft()), env, cpus })
    // A checkout with a ref of its own may have tested some other commit than the one asked for.
    const checksOut = this.start.first.attempt.checkedOutSha !== undefined
    if (checksOut && !this.isTested(experiment) && attempt.checkedOutSha !== experiment.commit) return undefined
    const diagnosis = this.bench.diagnose(attempt)
    return { attempt, diagnosis, outcome: outcomeOf(attempt, diagnosis, this.start.sought) }
  }

  private async replayFor(experiment: ReplayExperiment): Promise<Replay | undefined> {
    const key = keyOf(experiment)
    const env = experiment.purpose === 'as-of' ? this.bench.asOfLastGreen : undefined
    const replay = this.replays.get(key) ?? (await this.bench.open(experiment.commit, env))
    if (!replay) return undefined
    this.replays.delete(key)
    this.replays.set(key, replay)
    for (const [oldKey, old] of [...this.replays].slice(0, -OPEN_REPLAYS)) {
      this.replays.delete(oldKey)
      await old.close()
    }
    return replay
  }

  private record(experiment: ReplayExperiment, observation: Observation | undefined): void {
    if (observation) this.observations.push({ ...experiment, ...observation })
    const { purpose, commit, factor } = experiment
    const outcome = observation?.outcome ?? 'blocked'
    const trial = { purpose, commit, factor, outcome, seconds: observation?.attempt.seconds ?? 0 }
    this.evidence = { ...this.evidence, trials: [...this.evidence.trials, trial] }
  }
}

function keyOf({ purpose, commit }: ReplayExperiment): string {
  return purpose === 'as-of' ? `${commit} as-of` : commit
}
