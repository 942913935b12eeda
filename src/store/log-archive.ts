import { fromBufferPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl'
import { readLog } from '../log/read-log.js'
import type { NamedLog } from '../log/saved-logs.js'
import { messageOf, RefailError } from '../model/errors.js'

const MAX_ARCHIVE_MIB = 256
const MAX_EXPANDED_GIB = 2
const MAX_ENTRIES = 20_000

const JOB_FILE = /^(?:-?\d+_)?([^/]+)\.(?:txt|log)$/
const STEP_FILE = /^([^/]+)\/(\d+)_[^/]*\.txt$/

interface NamedEntry {
  readonly name: string
  readonly entry: Entry
}

/** The jobs' logs in a run's archive. Nothing is written to disk, so entry names are never used as paths. */
export async function readLogArchive(bytes: AsyncIterable<Uint8Array>): Promise<NamedLog[]> {
  const { zip, entries } = await openArchive(await readWithinLimit(bytes))
  const logs: NamedLog[] = []
  const expanded = { bytes: 0 }
  for (const [name, files] of jobsIn(entries)) {
    logs.push({ name, log: await readLog(withinExpansionLimit(contentOf(zip, files), expanded)) })
  }
  return logs
}

/** Stops a decompression bomb. Streams that share `expanded` share the limit. */
export async function* withinExpansionLimit(
  bytes: AsyncIterable<Uint8Array>,
  expanded = { bytes: 0 },
): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    expanded.bytes += chunk.length
    if (expanded.bytes > MAX_EXPANDED_GIB * 1024 ** 3) throw unsupported(`expands to more than ${MAX_EXPANDED_GIB} GiB`)
    yield chunk
  }
}

/** A zip's index is at its end, so the whole archive is read first. Its files stay compressed until they are needed. */
async function readWithinLimit(bytes: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of bytes) {
    size += chunk.length
    if (size > MAX_ARCHIVE_MIB * 1024 ** 2) throw unsupported(`is larger than ${MAX_ARCHIVE_MIB} MiB`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function openArchive(archive: Buffer): Promise<{ zip: ZipFile; entries: NamedEntry[] }> {
  // When yauzl decodes the names, one that looks like an unsafe path makes it reject the whole archive.
  const zip = await fromBufferPromise(archive, { decodeStrings: false }).catch(damaged)
  if (zip.entryCount > MAX_ENTRIES) throw unsupported(`holds more than ${MAX_ENTRIES} files`)
  const entries: NamedEntry[] = []
  try {
    for await (const entry of zip.eachEntry()) {
      const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false)
      entries.push({ name, entry })
    }
  } catch (error) {
    damaged(error)
  }
  if (entries.some(({ entry }) => !entry.canDecodeFileData())) {
    throw unsupported('is encrypted or uses a compression other than deflate')
  }
  return { zip, entries }
}

/** A job is `1_name.txt`, or `name/1_step.txt` and so on, or both. */
function jobsIn(entries: readonly NamedEntry[]): [name: string, files: NamedEntry[]][] {
  const whole = entries.flatMap((entry): [string, NamedEntry[]][] => {
    const name = JOB_FILE.exec(entry.name)?.[1]
    return name === undefined ? [] : [[name, [entry]]]
  })
  const wholeNames = new Set(whole.map(([name]) => name))
  const stepNumber = (entry: NamedEntry): number => Number(STEP_FILE.exec(entry.name)?.[2] ?? 0)
  const bySteps = new Map<string, NamedEntry[]>()
  for (const entry of entries.toSorted((a, b) => stepNumber(a) - stepNumber(b))) {
    const name = STEP_FILE.exec(entry.name)?.[1]
    if (name !== undefined && !wholeNames.has(name)) bySteps.set(name, [...(bySteps.get(name) ?? []), entry])
  }
  return [...whole, ...bySteps]
}

async function* contentOf(zip: ZipFile, files: readonly NamedEntry[]): AsyncGenerator<Uint8Array> {
  try {
    for (const [index, { entry }] of files.entries()) {
      if (index > 0) yield Buffer.from('\n')
      yield* await zip.openReadStreamPromise(entry)
    }
  } catch (error) {
    damaged(error)
  }
}

function damaged(cause: unknown): never {
  const message = `The archive cannot be read. Download it again. (${messageOf(cause)})`
  throw new RefailError('input', message, { cause })
}

function unsupported(problem: string): RefailError {
  return new RefailError('input', `The archive ${problem}. Unpack it, and give the failed job's file.`)
}
