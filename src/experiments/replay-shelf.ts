import type { Replayer } from '../model/replay.js'

/** An open replay holds a snapshot on disk. These few cover both ends of a bisection, and the replay between them. */
const CAPACITY = 3

/** Keeps the most recently used replays open, so that repeating one skips its install. */
export class ReplayShelf {
  /** Least recently used first. */
  private readonly replays = new Map<string, Replayer>()

  has(key: string): boolean {
    return this.replays.has(key)
  }

  async take(key: string, open: () => Promise<Replayer | undefined>): Promise<Replayer | undefined> {
    const replay = this.replays.get(key) ?? (await open())
    if (!replay) return undefined
    this.replays.delete(key)
    this.replays.set(key, replay)
    for (const [oldKey, old] of [...this.replays].slice(0, -CAPACITY)) {
      this.replays.delete(oldKey)
      await old.close()
    }
    return replay
  }

  async close(): Promise<void> {
    await Promise.all([...this.replays.values()].map((replay) => replay.close()))
  }
}
