import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type {
  Command,
  CommandResult,
  Obstacle,
  Receipt,
  Sandbox,
  SandboxFile,
  SandboxPaths,
  Snapshot,
  TerminalStreams,
} from '../model/sandbox.js'
import { Agent } from './agent.js'
import { MIB, withCpus } from './caps.js'
import { Cell, mountOf, type StoredLayer } from './cell.js'
import { KILLED, runCommand, type Vigil } from './command.js'
import { fileCollector, writeRequest, type Files } from './files.js'
import { guarded } from './guard.js'
import { keep, keyOn } from './kept.js'
import type { Layer } from './layer.js'
import { limitHit, OUT_OF_TIME, type Bounds } from './obstacles.js'
import { createApt, type Apt } from './packages.js'
import { PLACES, ROOT_UID } from './places.js'
import type { Mount } from './profile.js'
import type { Done, Facts, Reply, Request } from './protocol.js'
import { checkReceipt } from './receipt.js'
import { guestProgram } from './runtime.js'
import type { Scope } from './scope.js'
import type { Setting } from './setting.js'
import { attachTerminal, TERMINAL_ORDERS } from './terminal.js'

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
  readonly memo?: string
  receipt: Receipt = []
  private life?: Promise<Agent>
  /** The limit that has ended this sandbox for good. */
  private spentBy?: Obstacle
  private readonly unreported: Obstacle[] = []
  private readonly apt: Apt

  private constructor(
    private readonly parts: SandboxParts,
    /** Holds the steps' container and the layers' mounts, which a snapshot gives up. */
    private readonly stage: Scope,
    private readonly container: Docker.Container,
    private readonly layers: readonly StoredLayer[],
  ) {
    const { setting, cell, bounds } = parts
    this.paths = setting.paths
    this.env = setting.env
    this.notes = setting.notes
    this.memo = setting.memo
    this.apt = createApt({ setting: setting.apt, scope: stage, cell, image: setting.image, caps: bounds, layers })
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
    sandbox.receipt = checkReceipt(
      facts,
      { ...setting.user, caps: bounds, disk: cell.spec.disk, mounts },
      setting.waived,
    )
    if (!facts.canReadSources) throw new RefailError('setup', "The steps' user cannot read the sources folder.")
    cell.spec.disk.watch(stage.signal, () => {
      sandbox.spentBy = limitHit('disk', bounds)
      cell.holder.kill().catch(() => undefined)
    })
    return sandbox
  }

  run(command: Command | Vigil): Promise<CommandResult> {
    return this.guard(async () => {
      const { bounds, cell, setting } = this.parts
      const [agent] = await Promise.all([this.agent(), setting.beforeCommand?.()])
      if (!agent) return { exitCode: KILLED, obstacles: [this.spentBy ?? OUT_OF_TIME] }
      const { exitCode, obstacles } = await runCommand(command, {
        agent,
        bounds,
        hardQuota: cell.spec.disk.hard,
        apt: this.apt,
        causeOfDeath: async () => {
          if (this.isSpent()) return this.spentBy ?? OUT_OF_TIME
          return (await this.container.inspect()).State.OOMKilled ? limitHit('memory', bounds) : undefined
        },
      })
      return { exitCode, obstacles: [...obstacles, ...this.unreported.splice(0)] }
    })
  }

  interact({ timeoutSeconds, ...program }: Command, terminal: TerminalStreams): Promise<readonly Obstacle[]> {
    return this.guard(async () => {
      await this.writeFiles([{ path: TERMINAL_ORDERS, content: JSON.stringify(program) }])
      const until = attachTerminal(this.container, terminal)
      const watching = this.run({ until, timeoutSeconds }).finally(async () => (await this.life)?.kill())
      const [{ obstacles }] = await Promise.all([watching, until])
      return obstacles
    })
  }

  /** For what befalls a service: the command that is running, or else the next one, reports it. */
  reportLater(obstacle: Obstacle): void {
    this.unreported.push(obstacle)
  }

  writeFiles(files: readonly SandboxFile[]): Promise<void> {
    return this.guard(async () => {
      const done = await this.ask(writeRequest(files))
      // A limit is for the next command to report, as an obstacle.
      if (done?.error?.startsWith('ENOSPC')) this.spentBy ??= limitHit('disk', this.parts.bounds)
      if (done?.code === 0 || this.isSpent()) return
      throw new RefailError(
        'setup',
        `A file could not be written in the sandbox: ${done?.error ?? 'it did not answer'}.`,
      )
    })
  }

  readFiles(paths: readonly string[], maxBytes: number): Promise<Files> {
    return this.guard(async () => {
      const { onReply, files } = fileCollector(paths, maxBytes)
      return (await this.ask({ type: 'read', paths, maxBytes }, onReply)) ? files() : new Map<string, never>()
    })
  }

  deniedHosts(): string[] {
    return this.parts.setting.deniedHosts()
  }

  async snapshot(): Promise<Snapshot | undefined> {
    const { setting, scope, cell } = this.parts
    const others = await this.guard(async () =>
      setting.canSnapshot ? this.ask({ type: 'count-processes' }) : undefined,
    )
    if (others?.code !== 0) return undefined
    // An upper layer may serve as a lower one only when nothing has it mounted.
    await guarded({ interrupted: setting.signal }, () => this.stage.close())
    const layers = this.layers.map(({ target, uid, mode, upper, lowers }) => ({
      target,
      uid,
      mode,
      lowers: [upper, ...lowers],
    }))
    const { ground, signal: interrupted } = setting
    return {
      open: (limits) => this.branch(layers, limits?.cpus),
      keep:
        ground &&
        ((name, memo) =>
          guarded({ interrupted }, () => keep({ scope, cell, layers: this.layers }, keyOn(ground, name), memo))),
    }
  }

  close(): Promise<void> {
    return this.parts.close()
  }

  /** With a cell of its own, so that it shares no process, port or file with another attempt. */
  private async branch(layers: readonly Layer[], cpus?: number): Promise<Sandbox> {
    const { setting, scope: parent, cell: origin } = this.parts
    const bounds = withCpus(this.parts.bounds, cpus)
    const signals = { interrupted: setting.signal, closed: parent.signal }
    const scope = await guarded(signals, () => Promise.resolve(parent.child()))
    const close = (): Promise<void> => guarded({ interrupted: undefined }, () => scope.close())
    try {
      return await guarded(signals, async () => {
        const cell = await Cell.open(scope, origin.spec)
        return DockerSandbox.open({ setting: { ...setting, ground: undefined }, scope, cell, layers, bounds, close })
      })
    } catch (error) {
      await close()
      throw error
    }
  }

  private async facts(): Promise<Facts> {
    let facts: Facts | undefined
    const done = await this.ask({ type: 'facts' }, (reply) => {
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
    return this.spentBy !== undefined || Date.now() >= this.parts.cell.spec.deadline
  }

  private guard<T>(work: () => Promise<T>): Promise<T> {
    return guarded({ interrupted: this.parts.setting.signal, closed: this.stage.signal }, work)
  }
}
