import { createServer, type ServerHttp2Stream } from 'node:http2'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { Duplex, PassThrough } from 'node:stream'
import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import { startAttached } from './attach.js'
import { MIB } from './caps.js'
import type { Gauge, Space } from './disk.js'

export const WINDOW_BYTES = MIB
const MOST_STALE_READINGS = 400
const NO_SPACE: Space = { bytes: 0, inodes: 0 }

/** Starts the porter, leads its connections to the proxy at `proxySocket`, and gives its view of the engine's disk. */
export async function startPorter(container: Docker.Container, docker: Docker, proxySocket: string): Promise<Gauge> {
  const [traffic, reports] = [new PassThrough(), new PassThrough()]
  const { input, ended } = await startAttached(container, docker, {
    stdout: (chunk) => traffic.write(chunk),
    stderr: (chunk) => reports.write(chunk),
  })
  const link = new Duplex({ read: () => undefined, write: (chunk: Buffer, _, done) => input.write(chunk, done) })
  traffic.on('data', (chunk) => link.push(chunk))
  void ended.then(() => link.destroy())
  createServer({ settings: { initialWindowSize: WINDOW_BYTES }, maxSessionMemory: 128 })
    .on('stream', (stream: ServerHttp2Stream) => relay(stream, proxySocket))
    .emit('connection', link)

  let latest = NO_SPACE
  let staleReadings = 0
  let lastWords = ''
  await new Promise<void>((resolve, reject) => {
    createInterface({ input: reports }).on('line', (line) => {
      const [, bytes, inodes] = /^free (\d+) (\d+)$/.exec(line) ?? []
      if (bytes === undefined) return void (lastWords = `${lastWords}\n${line}`.slice(-2000))
      latest = { bytes: Number(bytes), inodes: Number(inodes) }
      staleReadings = 0
      resolve()
    })
    void ended.then(() => reject(new RefailError('setup', `The sandbox's porter did not start:${lastWords}`)))
  })
  // A disk that can no longer be seen counts as full.
  return () => (input.destroyed || staleReadings++ > MOST_STALE_READINGS ? NO_SPACE : latest)
}

function relay(stream: ServerHttp2Stream, path: string): void {
  const proxy = connect({ path, allowHalfOpen: true })
  stream.on('error', () => undefined).on('close', () => proxy.destroySoon())
  if (stream.destroyed) return
  stream.respond()
  stream.pipe(proxy)
  proxy.on('error', () => stream.destroy()).pipe(stream)
}
