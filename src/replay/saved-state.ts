import type { JobState } from './job.js'

/** What a later process needs, besides the sandbox's files, to continue a job from a saved checkpoint. */
interface SavedState {
  readonly state: JobState
  /** What steps asked to have masked. */
  readonly masks: readonly string[]
}

export function serializeState({ state, masks }: SavedState): string {
  const records = state.records.map((record) => ({ ...record, output: [], outputSeconds: [], children: undefined }))
  // A step's outputs are always strings, so no step can forge a `$map` or a `$set`.
  return JSON.stringify({ state: { ...state, records }, masks }, (_, value: unknown) => {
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
