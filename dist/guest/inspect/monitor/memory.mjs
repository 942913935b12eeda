import { describeProcess } from './processes.mjs'

/** @typedef {import('./processes.mjs').Process} Process */

const FIRST_SAMPLE_BYTES = 48 * 2 ** 20
const GROWTH_BETWEEN_SAMPLES = 1.25
const KEPT_SAMPLES = 3

/** Follows a step's memory. The kernel kills without warning, so stacks are read each time the largest process has grown. */
export class MemoryUse {
  #stacks
  #peakBytes = 0
  /** @type {(ReturnType<typeof describeProcess> & { bytes: number }) | undefined} */
  #largest
  /** @type {{ pid: number, bytes: number, trace: string }[]} */
  #samples = []
  #nextSampleBytes = FIRST_SAMPLE_BYTES
  /** @type {Promise<void> | undefined} */
  #sampling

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
    const isNewPeak = largest.bytes > (this.#largest?.bytes ?? 0)
    if (isNewPeak) this.#largest = { ...describeProcess(largest), bytes: largest.bytes }
    if (isNewPeak && largest.bytes >= this.#nextSampleBytes) {
      this.#sampling ??= this.#sampleStacks(largest).finally(() => (this.#sampling = undefined))
    }
  }

  async report() {
    await this.#sampling
    const samples = this.#samples.filter(({ pid }) => pid === this.#largest?.pid).slice(-KEPT_SAMPLES)
    return { peakBytes: this.#peakBytes, largest: this.#largest, traces: samples.map(({ trace }) => trace) }
  }

  /** @param {Process} process */
  async #sampleStacks({ pid, bytes }) {
    this.#nextSampleBytes = bytes * GROWTH_BETWEEN_SAMPLES
    const trace = await this.#stacks?.readHarmlessly(pid)
    if (trace) this.#samples.push({ pid, bytes, trace })
  }
}
