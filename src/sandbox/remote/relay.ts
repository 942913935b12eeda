import { createServer, type ServerHttp2Stream } from 'node:http2'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { Duplex, PassThrough } from 'node:stream'
import type Docker from 'dockerode'
import { RefailError } from '../../model/errors.js'
import { startAttached } from '../engine/attach.js'
import type { FreeSpace, FreeSpaceReader } from '../policy/disk-quota.js'
import { MIB } from '../policy/limits.js'

export const WINDOW_BYTES = MIB
const MAX_STALE_READINGS = 400
const NO_SPACE: FreeSpace = { bytes: 0, inodes: 0 }

/** Starts the porter, leads its connections to the proxy at `proxySocket`, and gives its view of the engine's disk. */
export async function startRelay(
  container: Docker.Container,
  docker: Docker,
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
    .on('stream', (stream: ServerHttp2Stream) => forwardToProxy(stream, proxySocket))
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
    void ended.then(() => reject(new RefailError('setup', `The sandbox's porter did not start:${stderrTail}`)))
  })
  // A disk that can no longer be seen counts as full.
  return () => (input.destroyed || staleReadings++ > MAX_STALE_READINGS ? NO_SPACE : latest)
}

function forwardToProxy(stream: ServerHttp2Stream, path: string): void {
  const proxy = connect({ path, allowHalfOpen: true })
  stream.on('error', () => undefined).on('close', () => proxy.destroySoon())
  if (stream.destroyed) return
  stream.respond()
  stream.pipe(proxy)
  proxy.on('error', () => stream.destroy()).pipe(stream)
}
