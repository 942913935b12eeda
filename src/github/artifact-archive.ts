import { buffer } from 'node:stream/consumers'
import { fromBufferPromise, type Entry } from 'yauzl'
import { messageOf, RefailError } from '../model/errors.js'
import type { UnpackOptions } from '../model/run.js'
import { MIB } from '../text/bytes.js'
import { containedPath } from '../text/paths.js'

export const MAX_ARCHIVE_BYTES = 256 * MIB
const MAX_EXPANDED_BYTES = 512 * MIB
const MAX_ENTRIES = 50_000

const FILE_TYPE_BITS = 0o170000
const REGULAR_FILE = 0o100000

/** The regular files of an artifact. A job wrote the archive, so its names, types and sizes are all untrusted. */
export async function unpackArtifact(
  name: string,
  archive: Buffer,
  { fileName, keepArchive = false, wants = () => true }: UnpackOptions & { fileName?: string } = {},
): Promise<Map<string, Uint8Array>> {
  try {
    // A single file can be uploaded without a zip, and may be one itself, as a wheel is. It keeps the artifact's name.
    const isPacked = archive.toString('latin1', 0, 2) === 'PK' && fileName !== name
    if (isPacked && !keepArchive) return await unzip(archive, wants)
    const path = checkedPath(isPacked ? `${name}.zip` : name)
    return new Map(wants(path, archive.length) ? [[path, archive]] : [])
  } catch (error) {
    throw new RefailError('input', `The artifact "${name}" cannot be unpacked: ${messageOf(error)}.`)
  }
}

async function unzip(archive: Buffer, wants: NonNullable<UnpackOptions['wants']>): Promise<Map<string, Uint8Array>> {
  // yauzl stops an entry that outgrows its declared size, so the declared sizes can be trusted.
  const zip = await fromBufferPromise(archive, { validateEntrySizes: true })
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has over ${MAX_ENTRIES} entries`)

  const entries: Entry[] = []
  for await (const entry of zip.eachEntry()) {
    if (isRegularFile(entry) && wants(entry.fileName, entry.uncompressedSize)) entries.push(entry)
  }
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_EXPANDED_BYTES) {
    throw new Error(`it expands to over ${MAX_EXPANDED_BYTES / MIB} MiB`)
  }

  const files = new Map<string, Uint8Array>()
  for (const entry of entries)
    files.set(checkedPath(entry.fileName), await buffer(await zip.openReadStreamPromise(entry)))
  return files
}

/** An archive made on Windows records no file type, so a missing type counts as a regular file. */
function isRegularFile({ fileName, externalFileAttributes }: Entry): boolean {
  const type = (externalFileAttributes >>> 16) & FILE_TYPE_BITS
  return !fileName.endsWith('/') && (type === 0 || type === REGULAR_FILE)
}

function checkedPath(name: string): string {
  const path = containedPath(name)
  if (path === undefined || path === '.') throw new Error(`"${name}" is not a path inside it`)
  return path
}
