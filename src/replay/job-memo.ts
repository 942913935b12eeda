import type { JobState } from './job.js'

/** What a later process needs, beside the sandbox's files, to carry a job on. */
export interface JobMemo {
  readonly state: JobState
  /** What steps asked to have masked. */
  readonly masks: readonly string[]
}

export function writeMemo({ state, masks }: JobMemo): string {
  const records = state.records.map((record) => ({ ...record, output: [], outputSeconds: [], children: undefined }))
  // Steps choose the names of their outputs, but only ever give them text, so no output can pass for these.
  return JSON.stringify({ state: { ...state, records }, masks }, (_, value: unknown) => {
    if (value instanceof Map) return { $map: [...value] }
    return value instanceof Set ? { $set: [...value] } : value
  })
}

/** refail wrote it, and kept it where no step can reach. */
export function readMemo(memo: string): JobMemo {
  return JSON.parse(memo, (_, value: { $map?: unknown; $set?: unknown } | null) => {
    if (Array.isArray(value?.$map)) return new Map(value.$map)
    return Array.isArray(value?.$set) ? new Set(value.$set) : value
  }) as JobMemo
}
