import type { ReplayResult } from '../model/replay.js'

/** No replay is taken to be quicker than the start of a container. */
export const LEAST_SECONDS = 1

/** What a replay is expected to take, going by those so far. */
export class Costs {
  private readonly fromStart: number[]
  private readonly again: number[] = []
  /** Until a repeat has shown whether there is a snapshot to start from. */
  private readonly guessForAgain: number

  constructor({ seconds, steps }: ReplayResult, canSnapshot: boolean) {
    this.fromStart = [seconds]
    this.guessForAgain = canSnapshot ? Math.min(seconds, (steps.at(-1)?.seconds ?? 0) + LEAST_SECONDS) : seconds
  }

  of(isRepeat: boolean): number {
    const seen = isRepeat ? this.again : this.fromStart
    const median = seen.toSorted((a, b) => a - b)[Math.floor(seen.length / 2)]
    return Math.max(LEAST_SECONDS, median ?? this.guessForAgain)
  }

  /** A job that stopped early says nothing about how long a whole one takes. */
  learn({ outcome, seconds }: ReplayResult, isRepeat: boolean): void {
    const seen = isRepeat ? this.again : this.fromStart
    if (outcome === 'passed' || outcome === 'failed') seen.push(seconds)
  }
}
