import type { JobProgress } from './job-runner.js'
import type { TreeDelta } from './trials/tree-changes.js'

/** What a later process needs to judge a saved checkpoint, and to continue the job from it. */
export interface SavedState extends JobProgress {
  readonly setUpKey: string
  readonly commitKey: string
  /** The tree that was checked out, relative to the commit that CI tested. */
  readonly tree: TreeDelta
}

export function serializeState(saved: SavedState): string {
  const { state } = saved
  const records = state.records.map((record) => ({ ...record, output: [], outputSeconds: [], children: undefined }))
  // A step's outputs are always strings, so no step can forge a `$map` or a `$set`.
  return JSON.stringify({ ...saved, state: { ...state, records } }, (_, value: unknown) => {
    if (value instanceof Map) return { $map: [...value] }
    return value instanceof Set ? { $set: [...value] } : value
  })
}

/** The text needs no validation: refail wrote it, and stored it where no step can reach it. */
export function deserializeState(text: string): SavedState {
  return JSON.parse(text, (_, value: { $map?: unknown; $set?: unknown } | null) => {
    if (Array.isArray(value?.$map)) return new Map(value.$map)
    return Array.isArray(value?.$set) ? new Set(value.$set) : value
  }) as SavedState
}
