import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Command, CommandResult, Obstacle, Receipt, Sandbox, SandboxFile, SandboxPaths, Snapshot } from '../model/sandbox.js'
import { Agent } from './agent.js'
import { MIB } from './caps.js'
import { type Cell, mountOf, type StoredLayer } from './cell.js'
import { type CommandContext, KILLED, runCommand } from './command.js'
import type { Layer } from './layer.js'
import { type Bounds, limitHit, OUT_OF_TIME } from './obstacles.js'
import { PLACES, ROOT_UID } from './places.js'
import type { Mount } from './profile.js'
import type { Done, Facts, Reply, Request } from './protocol.js'
import { checkReceipt } from './receipt.js'
import { guestProgram } from './runtime.js'
import type { Scope } from './scope.js'
import { guarded, type Setting } from './setting.js'

/** A step can freeze the agent, and then only the host's clock ends a call. */
const ANSWER_WITHIN_MS = 30_000

export interface SandboxParts {
  readonly setting: Setting
  /** Holds the cell. */
  readonly scope: Scope
  readonly cell: Cell
  readonly layers: readonly Layer[]
  readonly bounds: Bounds
  readonly close: () => Promise<void>
}

export class DockerSandbox implements Sandbox {
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  receipt: Receipt = []
  private life?: Promise<Agent>
  /** The limit that has ended this sandbox for good. */
  private spentBy?: Obstacle
  private readonly apt: CommandContext['apt']

  private constructor(
    private readonly parts: SandboxParts,
    /** Holds the steps' container and the layers' mounts, which a snapshot gives up. */
    private readonly stage: Scope,
    private readonly container: Docker.Container,
    private readonly layers: readonly StoredLayer[],
  ) {
    ;({ paths: this.paths, env: this.env, notes: this.notes } = parts.setting)
    this.apt = () => Promise.resolve({ kind: 'package', detail: 'Packages cannot be installed.' })
  }

  static async open(parts: SandboxParts): Promise<DockerSandbox> {
    const { setting, cell, bounds } = parts
    const stage = parts.scope.child()
    const { layers, filled } = await cell.store(stage, parts.layers)
    const mounts: Mount[] = [
      ...setting.mounts,
      ...layers.map((layer) => mountOf(layer, layer.uid !== ROOT_UID)),
      { kind: 'memory', target: PLACES.scratch, bytes: MIB },
    ]
    const container = await stage.container({
      image: setting.image,
      ...guestProgram('agent.mjs'),
      user: setting.user,
      mounts,
      caps: bounds,
      namespaces: { holder: cell.holder.id },
    })
    await filled
    const sandbox = new DockerSandbox(parts, stage, container, layers)
    const [facts] = await Promise.all([sandbox.facts(), cell.ready])
    sandbox.receipt = checkReceipt(facts, { ...setting.user, caps: bounds, disk: setting.disk, mounts }, setting.waived)
    setting.disk.watch(stage.signal, () => {
      sandbox.spentBy = limitHit('disk', bounds)
      cell.holder.kill().catch(() => undefined)
    })
    return sandbox
  }

  run(command: Command): Promise<CommandResult> {
    return this.guard(async () => {
      const agent = await this.agent()
      const { bounds, setting } = this.parts
      if (!agent) return { exitCode: KILLED, obstacles: [this.spentBy ?? OUT_OF_TIME] }
      return runCommand(command, {
        agent,
        bounds,
        quotaFolder: setting.disk.hard ? this.paths.work : undefined,
        apt: this.apt,
        causeOfDeath: async () => {
          if (this.isSpent()) return this.spentBy ?? OUT_OF_TIME
          return (await this.container.inspect()).State.OOMKilled ? limitHit('memory', bounds) : undefined
        },
      })
    })
  }

  writeFiles(files: readonly SandboxFile[]): Promise<void> {
    return this.guard(async () => {
      const encoded = files.map(({ path, content, executable = false }) => ({
        path,
        executable,
        base64: Buffer.from(content).toString('base64'),
      }))
      const done = await this.ask({ type: 'write', files: encoded })
      // A limit is for the next command to report, as an obstacle.
      if (done?.error?.startsWith('ENOSPC')) this.spentBy ??= limitHit('disk', this.parts.bounds)
      if (done?.code === 0 || this.isSpent()) return
      throw new RefailError('setup', `A file could not be written in the sandbox: ${done?.error ?? 'it did not answer'}.`)
    })
  }

  readFiles(paths: readonly string[], maxBytes: number): Promise<Map<string, Uint8Array | 'too-large'>> {
    return this.guard(async () => {
      const files = new Map<string, { chunks: Buffer[]; bytes: number }>()
      const done = await this.ask({ type: 'read', paths, maxBytes }, (reply) => {
        const path = 'file' in reply ? paths[reply.file ?? -1] : undefined
        if (path === undefined) return
        const file = files.get(path) ?? { chunks: [], bytes: 0 }
        const chunk = reply.type === 'data' ? Buffer.from(reply.base64, 'base64') : undefined
        file.bytes += chunk?.length ?? Infinity
        if (chunk?.length && file.bytes <= maxBytes) file.chunks.push(chunk)
        files.set(path, file)
      })
      const whole = done ? [...files] : []
      return new Map(whole.map(([path, { chunks, bytes }]) => [path, bytes > maxBytes ? 'too-large' : Buffer.concat(chunks)]))
    })
  }

  deniedHosts(): string[] {
    return this.parts.setting.deniedHosts()
  }

  snapshot(): Promise<Snapshot | undefined> {
    return Promise.resolve(undefined)
  }

  close(): Promise<void> {
    return this.parts.close()
  }

  private async facts(): Promise<Facts> {
    let facts: Facts | undefined
    const done = await this.ask({ type: 'facts', work: this.paths.work }, (reply) => {
      if (reply.type === 'facts') facts = reply.facts
    })
    if (facts) return facts
    throw new RefailError('setup', `The sandbox ended as it started: ${done?.error ?? (await this.life)?.lastWords}`)
  }

  private async ask(request: Request, onReply?: (reply: Reply) => void): Promise<Done | undefined> {
    const agent = await this.agent()
    const timer = setTimeout(() => void agent?.kill(), ANSWER_WITHIN_MS)
    return agent?.call(request, onReply).done.finally(() => clearTimeout(timer))
  }

  /** A container that was killed starts again with its files, so that the replay can read them and go on. */
  private async agent(): Promise<Agent | undefined> {
    if (this.isSpent()) return undefined
    const start = (): Promise<Agent> => Agent.start(this.container, this.stage.docker)
    this.life = this.life?.then((agent) => (agent.isAlive ? agent : agent.kill().then(start))) ?? start()
    return this.life
  }

  private isSpent(): boolean {
    return this.spentBy !== undefined || Date.now() >= this.parts.setting.deadline
  }

  private guard<T>(work: () => Promise<T>): Promise<T> {
    return guarded([this.parts.setting.signal, this.stage.signal], work)
  }
}
