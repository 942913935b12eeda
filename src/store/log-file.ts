import { createReadStream } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { whyNotALog } from '../log/not-a-log.js'
import { readSavedLogs, type NamedLog } from '../log/saved-logs.js'
import { errorCodeOf } from '../model/error-codes.js'
import { isRefailError, messageOf, RefailError } from '../model/errors.js'
import { readLogArchive, withinExpansionLimit } from './log-archive.js'

const ZIP_MAGIC = Buffer.from('PK\u0003\u0004')
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b])
const ACCEPTED = "Give a job's log, the output of `gh run view --log`, a run's zip archive, or a tool's output."

/** Every job in a saved log, from a path or a stream. */
export async function readLogFile(source: string | AsyncIterable<Uint8Array>): Promise<NamedLog[]> {
  const subject = typeof source === 'string' ? source : 'The input'
  const logs = await read(typeof source === 'string' ? createReadStream(source) : source).catch((error: unknown) => {
    throw isRefailError(error) ? error : unreadable(subject, error)
  })

  const reasons = logs.map(({ log }) => whyNotALog(log))
  if (reasons.includes(undefined)) return logs
  throw new RefailError('input', `${subject} is not a log: it ${reasons[0] ?? 'holds no job logs'}. ${ACCEPTED}`)
}

async function read(source: AsyncIterable<Uint8Array>): Promise<NamedLog[]> {
  const { start, bytes } = await peek(source, ZIP_MAGIC.length)
  const startsWith = (magic: Buffer): boolean => start.subarray(0, magic.length).equals(magic)
  if (startsWith(ZIP_MAGIC)) return readLogArchive(bytes)
  if (!startsWith(GZIP_MAGIC)) return readSavedLogs(bytes)
  // The callback has nothing to do, because the pipeline's last stream throws any failure to its reader.
  return readSavedLogs(withinExpansionLimit(pipeline(Readable.from(bytes), createGunzip(), () => undefined)))
}

async function peek(
  source: AsyncIterable<Uint8Array>,
  length: number,
): Promise<{ start: Buffer; bytes: AsyncIterable<Uint8Array> }> {
  const iterator = source[Symbol.asyncIterator]()
  let start = Buffer.alloc(0)
  while (start.length < length) {
    const next = await iterator.next()
    if (next.done) break
    start = Buffer.concat([start, next.value])
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield start
    yield* { [Symbol.asyncIterator]: () => iterator }
  }
  return { start, bytes: bytes() }
}

function unreadable(subject: string, error: unknown): unknown {
  const code = errorCodeOf(error)
  if (code === undefined) return error
  const problem =
    code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read: ${messageOf(error)}`
  return new RefailError('input', `${subject} ${problem}. ${ACCEPTED}`, { cause: error })
}
