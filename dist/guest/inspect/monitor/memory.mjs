import { describeProcess } from './processes.mjs'

/** @typedef {import('./processes.mjs').Process} Process */

const FIRST_LOOK_BYTES = 48 * 2 ** 20
const GROWTH_BETWEEN_LOOKS = 1.25
const KEPT_LOOKS = 3

/** Follows a step's memory. The kernel kills without warning, so stacks are read each time the largest process has grown. */
export class MemoryUse {
  #stacks
  #peakBytes = 0
  /** @type {(ReturnType<typeof describeProcess> & { bytes: number }) | undefined} */
  #largest
  /** @type {{ pid: number, bytes: number, trace: string }[]} */
  #looks = []
  #nextLookBytes = FIRST_LOOK_BYTES
  /** @type {Promise<void> | undefined} */
  #looking

  /** @param {import('./stacks.mjs').StackReader} [stacks] */
  constructor(stacks) {
    this.#stacks = stacks
  }

  /** @param {readonly Process[]} processes */
  add(processes) {
    const total = processes.reduce((sum, { bytes }) => sum + bytes, 0)
    this.#peakBytes = Math.max(this.#peakBytes, total)
    const [largest] = processes.toSorted((a, b) => b.bytes - a.bytes)
    if (!largest) return
    const isRecord = largest.bytes > (this.#largest?.bytes ?? 0)
    if (isRecord) this.#largest = { ...describeProcess(largest), bytes: largest.bytes }
    if (isRecord && largest.bytes >= this.#nextLookBytes) {
      this.#looking ??= this.#look(largest).finally(() => (this.#looking = undefined))
    }
  }

  async report() {
    await this.#looking
    const looks = this.#looks.filter(({ pid }) => pid === this.#largest?.pid).slice(-KEPT_LOOKS)
    return { peakBytes: this.#peakBytes, largest: this.#largest, traces: looks.map(({ trace }) => trace) }
  }

  /** @param {Process} process */
  async #look({ pid, bytes }) {
    this.#nextLookBytes = bytes * GROWTH_BETWEEN_LOOKS
    const trace = await this.#stacks?.readHarmlessly(pid)
    if (trace) this.#looks.push({ pid, bytes, trace })
  }
}
