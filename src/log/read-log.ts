import type { JobLog } from '../model/log.js'
import { lineBatches } from './lines.js'
import { LogSplitter } from './log-splitter.js'

/** Reads one job's log, of any size, in bounded memory. */
export async function readLog(bytes: AsyncIterable<Uint8Array>): Promise<JobLog> {
  const splitter = new LogSplitter()
  for await (const lines of lineBatches(bytes)) {
    for (const line of lines) splitter.push(line)
  }
  return splitter.finish()
}
