import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer, request, type IncomingMessage, type RequestListener, type RequestOptions } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { connect, isIP, type AddressInfo, type Server, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { connect as connectTls } from 'node:tls'
import { afterEach } from '@jest/globals'
import type { MachineNetwork } from '../../src/egress/machine-network.js'
import { createEgress, type EgressOptions } from '../../src/egress/proxy-egress.js'
import type { EgressSession, Trust } from '../../src/model/egress.js'
import { credentialBindingSchema } from '../../src/settings/credential-binding.js'
import { hostRuleSchema } from '../../src/settings/host-rule.js'
import { createTestCertificates } from '../support/certificates.js'
import { recordingLogger } from '../support/logger.js'

export const certificates = createTestCertificates(['site.test', 'other.test', '127.0.0.1', '127.0.0.2'])

const cleanups: (() => unknown)[] = []
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup()
})

export function afterTest(cleanup: () => unknown): void {
  cleanups.push(cleanup)
}

export function madeUpSecret(): string {
  return randomBytes(20).toString('hex')
}

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'refail-egress-'))
  afterTest(() => rm(folder, { recursive: true, force: true }))
  return folder
}

export async function listenOnLoopback(server: Server, address = '127.0.0.1'): Promise<number> {
  server.on('connection', (socket: Socket) => afterTest(() => socket.destroy()))
  afterTest(() => server.close())
  await once(server.listen(0, address), 'listening')
  return (server.address() as AddressInfo).port
}

export interface Site {
  readonly port: number
  /** `site.test:port`. */
  readonly host: string
  /** What makes it reachable: its name, and the loopback address behind that. */
  readonly rules: string[]
  readonly requests: IncomingMessage[]
}

export async function startSite(scheme: 'http' | 'https', handler?: RequestListener): Promise<Site> {
  const requests: IncomingMessage[] = []
  const server = scheme === 'https' ? createHttpsServer(certificates) : createServer()
  server.on('request', (incoming) => requests.push(incoming))
  server.on('request', handler ?? ((_incoming, response) => response.end('hello')))
  const port = await listenOnLoopback(server)
  return { port, host: `site.test:${port}`, rules: [`site.test:${port}`, `127.0.0.1:${port}`], requests }
}

export interface ProxyOptions extends Partial<
  Pick<EgressOptions, 'offline' | 'credentialsForForks' | 'limits' | 'logger'>
> {
  readonly allow?: readonly string[]
  /** Secrets by line of the `credentials` setting. */
  readonly bind?: Readonly<Record<string, string>>
  readonly machine?: Partial<MachineNetwork>
  readonly trust?: Trust
}

export interface Proxy extends EgressSession {
  readonly socketPath: string
  readonly lookups: string[]
}

/** Only `.test` names resolve, all to loopback, so nothing can leave the machine. */
export function egressFor({ allow = [], bind = {}, machine, ...rest }: ProxyOptions) {
  const lookups: string[] = []
  const egress = createEgress({
    allowHosts: allow.map((rule) => hostRuleSchema.parse(rule)),
    offline: false,
    credentials: Object.entries(bind).map(([line, secret]) => ({
      binding: credentialBindingSchema.parse(line),
      secret,
    })),
    credentialsForForks: false,
    logger: recordingLogger(),
    machine: { aptMirrors: [], proxies: {}, extraCertificates: [certificates.ca], ...machine },
    resolve: async (name) => {
      lookups.push(name)
      return name.endsWith('.test') ? ['127.0.0.1'] : []
    },
    ...rest,
  })
  return { egress, lookups }
}

export async function startProxy(options: ProxyOptions): Promise<Proxy> {
  const { egress, lookups } = egressFor(options)
  const socketPath = join(await temporaryFolder(), 'proxy.sock')
  const session = await egress.listen(socketPath, options.trust ?? 'trusted')
  afterTest(() => session.close())
  return { ...session, socketPath, lookups }
}

export function dial(proxy: Proxy): Socket {
  const socket = connect(proxy.socketPath).on('error', () => socket.destroy())
  afterTest(() => socket.destroy())
  return socket
}

/** All that arrives until the connection closes, however it closes. */
export function received(socket: Socket): Promise<string> {
  const chunks: Buffer[] = []
  socket.on('data', (chunk: Buffer) => chunks.push(chunk)).resume()
  return new Promise((resolve) => socket.once('close', () => resolve(Buffer.concat(chunks).toString('latin1'))))
}

export function exchange(proxy: Proxy, bytes: string | Uint8Array): Promise<string> {
  const socket = dial(proxy)
  socket.write(bytes)
  return received(socket)
}

export async function tunnel(proxy: Proxy, host: string): Promise<Socket> {
  const socket = dial(proxy)
  const asking = request({ method: 'CONNECT', path: host, createConnection: () => socket }).end()
  const [answer] = (await once(asking, 'connect')) as [IncomingMessage]
  if (answer.statusCode !== 200) throw new Error(`${answer.statusCode} ${answer.statusMessage}`)
  return socket
}

export interface Answer {
  readonly status?: number
  readonly headers: IncomingMessage['headers']
  readonly body: string
}
type Asking = Pick<RequestOptions, 'method' | 'path' | 'headers'> & { body?: string }

export async function ask(socket: Socket, host: string, { body, headers, ...options }: Asking = {}): Promise<Answer> {
  const asking = request({ ...options, headers: { host, ...headers }, createConnection: () => socket }).end(body)
  const [answer] = (await once(asking, 'response')) as [IncomingMessage]
  return { status: answer.statusCode, headers: answer.headers, body: await text(answer) }
}

export function askHttp(proxy: Proxy, host: string, options: Asking = {}): Promise<Answer> {
  return ask(dial(proxy), host, { ...options, path: `http://${host}${options.path ?? '/'}` })
}

/** A TLS connection through the proxy that trusts what a sandbox would. */
export async function secureTunnel(proxy: Proxy, host: string, servername?: string) {
  const { hostname } = new URL(`https://${host}`)
  const ca = proxy.clientSetup('http://127.0.0.1:1', '/files').files['ca-extra.pem'] as string
  const names = { host: hostname, servername: servername ?? (isIP(hostname) ? '' : hostname) }
  const socket = connectTls({ socket: await tunnel(proxy, host), ca, ...names })
  await once(socket, 'secureConnect')
  return socket
}

export async function askHttps(proxy: Proxy, host: string, options: Asking = {}): Promise<Answer> {
  return ask(await secureTunnel(proxy, host), host, options)
}
