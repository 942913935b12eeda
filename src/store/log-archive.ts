import { pipeline, Readable } from 'node:stream'
import { createInflateRaw } from 'node:zlib'
import { Unzip, UnzipPassThrough } from 'fflate'
import { readLog } from '../log/read-log.js'
import type { NamedLog } from '../log/saved-logs.js'
import { RefailError } from '../model/errors.js'

const MAX_ARCHIVE_MIB = 256
const MAX_EXPANDED_GIB = 2
const MAX_ENTRIES = 20_000
/** fflate recurses once for each file within a slice. */
const SLICE_BYTES = 16 * 1024
const DEFLATE = 8

const JOB_FILE = /^(?:-?\d+_)?([^/]+)\.(?:txt|log)$/
const STEP_FILE = /^([^/]+)\/(\d+)_[^/]*\.txt$/

interface Entry {
  readonly name: string
  readonly isDeflated: boolean
  readonly stored: Uint8Array[]
}

/** Leaves files deflated, so that only those that are needed get expanded, and as streams. */
class KeepDeflated extends UnzipPassThrough {
  static override compression = DEFLATE
}

/** The jobs in a run's archive. Nothing is written to disk, so the names in it are never paths. */
export async function readLogArchive(bytes: AsyncIterable<Uint8Array>): Promise<NamedLog[]> {
  const logs: NamedLog[] = []
  const expanded = { bytes: 0 }
  for (const [name, files] of jobsIn(await entriesOf(bytes))) {
    logs.push({ name, log: await readLog(withinExpansionLimit(contentOf(files), expanded)) })
  }
  return logs
}

export async function* withinExpansionLimit(
  bytes: AsyncIterable<Uint8Array>,
  expanded = { bytes: 0 },
): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    expanded.bytes += chunk.length
    if (expanded.bytes > MAX_EXPANDED_GIB * 1024 ** 3) throw refusal(`expands to more than ${MAX_EXPANDED_GIB} GiB`)
    yield chunk
  }
}

async function entriesOf(bytes: AsyncIterable<Uint8Array>): Promise<Entry[]> {
  const entries: Entry[] = []
  const unzip = new Unzip((file) => {
    const entry: Entry = { name: file.name, isDeflated: file.compression === DEFLATE, stored: [] }
    if (entries.push(entry) > MAX_ENTRIES) throw refusal(`holds more than ${MAX_ENTRIES} files`)
    file.ondata = (error, data) => {
      if (error) throw error
      entry.stored.push(data)
    }
    if (file.compression !== 0 && !entry.isDeflated) throw refusal('uses a compression other than deflate')
    file.start()
  })
  unzip.register(KeepDeflated)

  let size = 0
  for await (const chunk of bytes) {
    size += chunk.length
    if (size > MAX_ARCHIVE_MIB * 1024 ** 2) throw refusal(`is larger than ${MAX_ARCHIVE_MIB} MiB`)
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) unzip.push(chunk.subarray(at, at + SLICE_BYTES))
  }
  unzip.push(new Uint8Array(), true)
  return entries
}

/** A job is `1_name.txt`, or `name/1_step.txt` and so on, or both. */
function jobsIn(entries: readonly Entry[]): [name: string, files: Entry[]][] {
  const whole = entries.flatMap((entry): [string, Entry[]][] => {
    const name = JOB_FILE.exec(entry.name)?.[1]
    return name === undefined ? [] : [[name, [entry]]]
  })
  const wholeNames = new Set(whole.map(([name]) => name))
  const stepNumber = (entry: Entry): number => Number(STEP_FILE.exec(entry.name)?.[2] ?? 0)
  const bySteps = new Map<string, Entry[]>()
  for (const entry of entries.toSorted((a, b) => stepNumber(a) - stepNumber(b))) {
    const name = STEP_FILE.exec(entry.name)?.[1]
    if (name !== undefined && !wholeNames.has(name)) bySteps.set(name, [...(bySteps.get(name) ?? []), entry])
  }
  return [...whole, ...bySteps]
}

async function* contentOf(files: readonly Entry[]): AsyncGenerator<Uint8Array> {
  for (const [index, { isDeflated, stored }] of files.entries()) {
    if (index > 0) yield Buffer.from('\n')
    yield* isDeflated ? pipeline(Readable.from(stored), createInflateRaw(), () => undefined) : stored
  }
}

function refusal(problem: string): RefailError {
  return new RefailError('input', `The archive ${problem}. Unpack it, and give the failed job's file.`)
}
