import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { constants, openSync, readSync, unlinkSync } from 'node:fs'
import { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * How long to wait for output after a command exits, such as from a `tee`. A background server delays a step this long.
 */
const DRAIN_MS = 100
const PIPE_BYTES = 64 * 1024

/**
 * Opens one real pipe for standard output and error, which preserves their order. Node's own pipes are sockets, on
 * which `echo > /dev/stderr` fails.
 * @param {(chunk: Buffer) => void} onData
 * @param {string} [folder] Where the pipe has a name until both ends are open.
 * @returns {{ writer: number, finish: () => Promise<void> }}
 */
export function openOutput(onData, folder = '/refail/run') {
  const path = `${folder}/${randomUUID()}`
  execFileSync('mkfifo', [path], { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' })
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const writer = openSync(path, constants.O_WRONLY)
  unlinkSync(path)

  const socket = new Socket({ fd: reader, writable: false }).on('data', onData).on('error', () => undefined)
  const closed = new Promise((resolve) => socket.once('close', resolve))
  return {
    writer,
    async finish() {
      await Promise.race([closed, sleep(DRAIN_MS)])
      if (socket.destroyed) return
      onData(readWaiting(reader))
      // Background processes must neither block nor die of SIGPIPE, so their output is read and discarded.
      socket.off('data', onData).resume()
    },
  }
}

/** @param {number} fd */
function readWaiting(fd) {
  const buffer = Buffer.allocUnsafe(PIPE_BYTES)
  try {
    return buffer.subarray(0, readSync(fd, buffer))
  } catch (error) {
    const isEmpty = /** @type {NodeJS.ErrnoException} */ (error).code === 'EAGAIN'
    if (isEmpty) return Buffer.alloc(0)
    throw error
  }
}
