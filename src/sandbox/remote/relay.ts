import { createServer, type ServerHttp2Stream } from 'node:http2'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { Duplex, PassThrough } from 'node:stream'
import type Docker from 'dockerode'
import { RefailError } from '../../model/errors.js'
import type { Logger } from '../../model/logger.js'
import { MIB } from '../../text/bytes.js'
import { startAttached } from '../engine/attach.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import type { FreeSpace, FreeSpaceReader } from '../policy/disk-quota.js'

export const WINDOW_BYTES = MIB
const MAX_STALE_READINGS = 400
const NO_SPACE: FreeSpace = { bytes: 0, inodes: 0 }

/**
 * Starts the relay container and forwards its connections to the proxy at `proxySocket`. Returns a reader for the free
 * space that the relay reports.
 */
export async function startRelay(
  container: Docker.Container,
  { docker, logger }: Pick<ResourceScope, 'docker' | 'logger'>,
  proxySocket: string,
): Promise<FreeSpaceReader> {
  const [traffic, reports] = [new PassThrough(), new PassThrough()]
  const { input, ended } = await startAttached(container, docker, {
    stdout: (chunk) => traffic.write(chunk),
    stderr: (chunk) => reports.write(chunk),
  })
  const link = new Duplex({ read: () => undefined, write: (chunk: Buffer, _, done) => input.write(chunk, done) })
  traffic.on('data', (chunk) => link.push(chunk))
  void ended.then(() => link.destroy())
  createServer({ settings: { initialWindowSize: WINDOW_BYTES }, maxSessionMemory: 128 })
    .on('stream', (stream: ServerHttp2Stream) => forwardToProxy(stream, proxySocket, logger))
    .emit('connection', link)

  let latest = NO_SPACE
  let staleReadings = 0
  let stderrTail = ''
  await new Promise<void>((resolve, reject) => {
    createInterface({ input: reports }).on('line', (line) => {
      const [, bytes, inodes] = /^free (\d+) (\d+)$/.exec(line) ?? []
      if (bytes === undefined) return void (stderrTail = `${stderrTail}\n${line}`.slice(-2000))
      latest = { bytes: Number(bytes), inodes: Number(inodes) }
      staleReadings = 0
      resolve()
    })
    void ended.then(() => reject(new RefailError('setup', `The sandbox's relay container did not start:${stderrTail}`)))
  })
  // If the relay stops reporting, the disk counts as full, so that the quota fails closed.
  return () => (input.destroyed || staleReadings++ > MAX_STALE_READINGS ? NO_SPACE : latest)
}

function forwardToProxy(stream: ServerHttp2Stream, path: string, logger: Logger): void {
  const proxy = connect({ path, allowHalfOpen: true })
  stream
    .on('error', (error) => logger.debug(`A relayed proxy connection failed: ${error.message}`))
    .on('close', () => proxy.destroySoon())
  if (stream.destroyed) return
  stream.respond()
  stream.pipe(proxy)
  proxy.on('error', () => stream.destroy()).pipe(stream)
}
