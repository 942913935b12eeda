import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

const CHUNK_BYTES = 64 * 1024

/** @param {{ path: string, base64: string, executable: boolean }[]} files */
export function writeFiles(files) {
  for (const { path, base64, executable } of files) {
    mkdirSync(dirname(path), { recursive: true })
    // A step may have left a link or a FIFO at this path.
    rmSync(path, { force: true })
    writeFileSync(path, Buffer.from(base64, 'base64'), { flag: 'wx', mode: executable ? 0o755 : 0o644 })
  }
}

/**
 * @param {readonly string[]} paths
 * @param {number} maxBytes
 * @param {import('../agent.mjs').Send} send
 */
export function readFiles(paths, maxBytes, send) {
  for (const [file, path] of paths.entries()) {
    const fd = paths.indexOf(path) === file ? openWithoutFollowing(path) : undefined
    if (fd === undefined) continue
    try {
      const stats = fstatSync(fd)
      if (!stats.isFile()) continue
      if (stats.size > maxBytes) send({ type: 'too-large', file })
      else for (const chunk of chunksOf(fd, stats.size)) send({ type: 'data', file, base64: chunk.toString('base64') })
    } finally {
      closeSync(fd)
    }
  }
}

/** @param {string} path */
function openWithoutFollowing(path) {
  try {
    return openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  } catch {
    // A step may have left anything at this path, and the host asks only for regular files that can be read.
    return undefined
  }
}

/**
 * Yields at least one chunk, so that the host can distinguish an empty file from a missing one.
 * @param {number} fd
 * @param {number} size
 */
function* chunksOf(fd, size) {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
  let left = size
  let length
  do {
    length = readSync(fd, buffer, 0, Math.min(left, CHUNK_BYTES), null)
    left -= length
    yield buffer.subarray(0, length)
  } while (length > 0 && left > 0)
}
