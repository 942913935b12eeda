import { RefailError } from '../model/errors.js'
import type { JobLog } from '../model/log.js'
import { lineBatches } from './lines.js'
import { LogSplitter } from './read-log.js'
import { textStart, withoutColour } from './text.js'

export interface NamedLog {
  readonly name?: string
  readonly log: JobLog
}

const MAX_JOBS = 1_000
const GH_PREFIX = /^\uFEFF?([^\t]{1,300})\t[^\t]{1,1000}\t/

/** Reads one job's log, or the output of `gh run view --log`, which starts each line with its job and its step. */
export async function readSavedLogs(bytes: AsyncIterable<Uint8Array>): Promise<NamedLog[]> {
  const logs: NamedLog[] = []
  let name: string | undefined
  let splitter = new LogSplitter()
  let isFromGh: boolean | undefined

  for await (const lines of lineBatches(bytes)) {
    isFromGh ??= looksLikeGh(lines)
    for (const line of lines) {
      const [prefix = '', job] = (isFromGh && GH_PREFIX.exec(line)) || []
      if (job !== undefined && job !== name) {
        if (name !== undefined) logs.push({ name, log: splitter.finish() })
        if (logs.length >= MAX_JOBS) throw new RefailError('input', `The log holds more than ${MAX_JOBS} jobs.`)
        name = job
        splitter = new LogSplitter()
      }
      splitter.push(line.slice(prefix.length))
    }
  }
  return [...logs, { ...(name !== undefined && { name }), log: splitter.finish() }]
}

/** Whether `gh run view --log` wrote the lines. It is undefined while only blank lines have been seen. */
function looksLikeGh(lines: readonly string[]): boolean | undefined {
  const sample = lines.filter((line) => line.trim() !== '').slice(0, 5)
  if (sample.length === 0) return undefined
  return sample.some((line) => {
    const prefix = GH_PREFIX.exec(line)?.[0]
    return prefix !== undefined && textStart(line) <= 1 && textStart(withoutColour(line.slice(prefix.length))) > 1
  })
}
