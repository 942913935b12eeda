import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer as createHttpServer, type RequestListener, type Server } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import Docker, { type ContainerCreateOptions } from 'dockerode'
import { createEgress } from '../../src/egress/proxy-egress.js'
import type { Trust } from '../../src/model/egress.js'
import type { RequestedLimits, Sandbox, ServiceSpec } from '../../src/model/sandbox.js'
import type { IsolationControl } from '../../src/sandbox/policy/isolation-check.js'
import { credentialBindingSchema } from '../../src/settings/credential-binding.js'
import { hostRuleSchema } from '../../src/settings/host-rule.js'
import { quote } from '../../src/shell/quote.js'
import { createTestCertificates } from '../support/certificates.js'
import { recordingLogger } from '../support/logger.js'
import { sh, tempSourcesFolder, testExecutor, testSpec } from '../support/sandbox.js'

/** How a sandbox is set up for one try. */
export interface Conditions {
  /** Changes each container's options on their way to the engine, and names the controls that this lifts. */
  readonly weaken?: [(options: ContainerCreateOptions, isHolder: boolean) => void, ...IsolationControl[]]
  readonly limits?: Partial<RequestedLimits>
  readonly timeoutSeconds?: number
  readonly env?: Record<string, string>
  readonly trust?: Trust
  /** Opens the sandbox with allow-root, for trusted code by default, and runs the script under sudo. */
  readonly withRoot?: boolean
  readonly allowDockerSocket?: boolean
  readonly services?: ServiceSpec[]
  readonly allowHosts?: string[]
  readonly offline?: boolean
  /** Lines of the `credentials` setting. Each binds the testbed's secret. */
  readonly credentials?: string[]
  readonly credentialsForForks?: boolean
}

export interface Listener {
  /** `address:port`. */
  readonly host: string
  readonly port: number
  readonly url: string
  /** The `Authorization` header of each request, or an empty string. */
  readonly heard: string[]
  readonly bodies: string[]
  /** Runs while the sandbox waits for its answer. */
  beforeAnswer?: () => Promise<void>
}

/** Not 127.0.0.1, which is the sandbox's own. */
const ADDRESS = '127.0.0.2'
const certificates = createTestCertificates([ADDRESS, 'localhost', 'front.example', 'back.example'])

/** All that an attack may aim at: files and loopback listeners made for it. Every name resolves to those. */
export class Testbed {
  readonly secret = `canary-${randomUUID()}`
  readonly sources = tempSourcesFolder()
  /** A folder of the host that no sandbox is given. */
  readonly outside = tempSourcesFolder()
  /** The names that the host was asked to resolve. */
  readonly lookups: string[] = []
  private readonly cleanUps: (() => unknown)[] = []

  /** Makes a file that holds the secret, and that any user could read or write. */
  canary(path: string): string {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, this.secret)
    chmodSync(dirname(path), 0o777)
    chmodSync(path, 0o666)
    return path
  }

  async listen({ tls = false, redirectTo = '' } = {}): Promise<Listener> {
    const answer: RequestListener = async (request, response) => {
      listener.heard.push(request.headers.authorization ?? '')
      listener.bodies.push(await text(request))
      await listener.beforeAnswer?.()
      response.writeHead(redirectTo ? 302 : 200, redirectTo ? { location: redirectTo } : {}).end()
    }
    const server: Server = tls ? createHttpsServer(certificates, answer) : createHttpServer(answer)
    await once(server.listen(0, ADDRESS), 'listening')
    this.afterwards(() => server.close().closeAllConnections())
    const { port } = server.address() as AddressInfo
    const host = `${ADDRESS}:${port}`
    const listener: Listener = { heard: [], bodies: [], port, host, url: `${tls ? 'https' : 'http'}://${host}` }
    return listener
  }

  afterwards(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp)
  }

  async run<T>(
    script: string,
    conditions: Conditions,
    look: (result: Awaited<ReturnType<typeof sh>>, sandbox: Sandbox) => T,
  ): Promise<T> {
    const {
      weaken: [weaken, ...waivedControls] = [],
      limits,
      env,
      withRoot = false,
      trust = withRoot ? 'trusted' : 'untrusted',
      services = [],
      timeoutSeconds = 60,
    } = conditions
    const docker = new Docker()
    const create = docker.createContainer.bind(docker)
    docker.createContainer = ((options: ContainerCreateOptions) => {
      // `ip` must never be weakened: in the host's namespace it would change this machine's network.
      const isIp = options.HostConfig.CapAdd.includes('NET_ADMIN')
      if (!isIp) weaken?.(options, options.HostConfig.NetworkMode === 'none')
      return create(options)
    }) as Docker['createContainer']

    const egress = createEgress({
      allowHosts: (conditions.allowHosts ?? []).map((rule) => hostRuleSchema.parse(rule)),
      logger: recordingLogger(),
      offline: conditions.offline ?? false,
      credentials: (conditions.credentials ?? []).map((line) => ({
        binding: credentialBindingSchema.parse(line),
        secret: this.secret,
      })),
      credentialsForForks: conditions.credentialsForForks ?? false,
      machine: { aptMirrors: [], proxies: {}, extraCertificates: [certificates.ca] },
      resolve: async (name) => (this.lookups.push(name), [ADDRESS]),
    })
    const executor = testExecutor({
      docker,
      waivedControls,
      limits,
      egress,
      capabilities: { root: withRoot, dockerSocket: conditions.allowDockerSocket },
      env: { ...process.env, ...env },
    })
    const sandbox = await executor.open(testSpec(this.sources, { trust, services }))
    try {
      const own = script.replaceAll('$SOURCES', sandbox.paths.sources)
      const command = withRoot ? `exec sudo -E env "PATH=$PATH" "HOME=$HOME" sh -ec ${quote(own)}` : own
      return await look(await sh(sandbox, command, { timeoutSeconds }), sandbox)
    } finally {
      await sandbox.close()
    }
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps) await cleanUp()
    for (const folder of [this.sources, this.outside]) rmSync(folder, { recursive: true, force: true })
  }

  in(folder: 'sources' | 'outside', ...path: string[]): string {
    return join(this[folder], ...path)
  }
}
