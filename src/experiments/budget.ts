/** Time that work may still take. A part of a budget never ends later than the budget did when the part was taken. */
export class Budget {
  /** In the milliseconds of `now`. */
  private deadline: number

  constructor(
    seconds: number,
    private readonly now: () => number,
  ) {
    this.deadline = now() + seconds * 1000
  }

  get secondsLeft(): number {
    return Math.max(0, (this.deadline - this.now()) / 1000)
  }

  /** The first of `parts` equal parts of what is left. Whatever it does not use remains for the others. */
  share(parts: number): Budget {
    return this.atMost(this.secondsLeft / parts)
  }

  /** All but the last `seconds`, which are left for later work. */
  reserve(seconds: number): Budget {
    return this.atMost(this.secondsLeft - seconds)
  }

  atMost(seconds: number): Budget {
    return new Budget(Math.min(seconds, this.secondsLeft), this.now)
  }

  /** Stops the clock while `work` runs. */
  async excluding<T>(work: () => Promise<T>): Promise<T> {
    const started = this.now()
    try {
      return await work()
    } finally {
      this.deadline += this.now() - started
    }
  }
}
