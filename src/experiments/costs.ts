import type { Evidence } from './evidence.js'
import { AS_OF_GREEN, type Experiment } from './experiment.js'

/** No replay is expected to be quicker than the start of a container. */
export const LEAST_SECONDS = 1

/** What an experiment is expected to take, going by those so far. `stepSeconds` is the failing steps' share of a replay. */
export function expectedSeconds(experiment: Experiment, { observations }: Evidence, stepSeconds: number): number {
  if (experiment.kind !== 'run') return 0
  const { narrow, cleanStart, variation } = experiment
  const [first, ...later] = observations
  const fromStart = first?.seconds ?? LEAST_SECONDS
  if (cleanStart === true || variation === AS_OF_GREEN) return Math.max(LEAST_SECONDS, fromStart)

  const alike = later.filter(
    (other) =>
      other.problem === undefined &&
      other.variation === undefined &&
      other.narrow?.failure === narrow?.failure &&
      other.narrow?.command === narrow?.command,
  )
  const seconds = alike.map((other) => other.seconds).sort((a, b) => a - b)
  const guess = narrow ? LEAST_SECONDS : Math.min(fromStart, stepSeconds + LEAST_SECONDS)
  return Math.max(LEAST_SECONDS, seconds[Math.floor((seconds.length - 1) / 2)] ?? guess)
}
