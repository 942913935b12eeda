import { RefailError, RootUnavailableError } from '../model/errors.js'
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
import { MIB } from '../text/bytes.js'
import { AgentClient } from './agent/agent-client.js'
import { KILLED, runCommand, type MonitorRequest } from './agent/command.js'
import { fileCollector, writeRequest, type FileContents } from './agent/files.js'
import type { AgentReply, AgentRequest, DoneReply, IsolationFacts } from './agent/protocol.js'
import { attachTerminal, TERMINAL_PROGRAM_FILE } from './agent/terminal.js'
import { createAptHandler, type AptHandler } from './apt/installer.js'
import { abortable } from './engine/abortable.js'
import { killContainer } from './engine/removal.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { CACHE_PORT, PATHS } from './paths.js'
import { createPodContainer, type PodContainer } from './pod-container.js'
import { checkIsolation } from './policy/isolation-check.js'
import { limitHit, OUT_OF_TIME } from './policy/obstacles.js'
import type { Mount } from './policy/profile.js'
import { DAEMON_LOG } from './root/system-files.js'
import type { DockerSandboxOptions } from './sandbox-options.js'
import { snapshotOf } from './snapshot.js'
import { guestProgram } from './support/node-runtime.js'

/** A step can suspend the agent, so the host applies a timeout to each request. */
const REPLY_TIMEOUT_MS = 30_000

export class DockerSandbox implements Sandbox {
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  readonly memo?: string
  readonly allowsSnapshots: boolean
  readonly hasPrivateDaemon: boolean
  readonly servesGitFetches = true
  readonly cacheUrl = `http://127.0.0.1:${CACHE_PORT}/`
  receipt: Receipt = []
  private currentAgent?: Promise<AgentClient>
  /** The limit that permanently stopped this sandbox. */
  private terminatedBy?: Obstacle
  private readonly unreported: Obstacle[] = []
  private readonly apt: AptHandler

  private constructor(
    private readonly options: DockerSandboxOptions,
    /** Owns the steps' container and the layers' volumes. Taking a snapshot closes this scope. */
    private readonly stepsScope: ResourceScope,
    private readonly steps: PodContainer,
  ) {
    const { config, pod, limits } = options
    this.paths = config.paths
    this.env = config.env
    this.notes = config.notes
    this.memo = config.memo
    this.allowsSnapshots = config.snapshotsUnavailable === undefined
    this.hasPrivateDaemon = config.daemonEnv !== undefined
    this.apt = createAptHandler({
      config: config.apt,
      scope: stepsScope,
      pod,
      image: config.image,
      limits,
      layers: steps.volumes,
    })
  }

  static async open(options: DockerSandboxOptions): Promise<DockerSandbox> {
    const { config, pod, limits } = options
    const stepsScope = options.scope.child()
    const { image, user, daemonEnv } = config
    const { argv: main, env } = guestProgram('agent.mjs')
    const commands = { main, terminal: guestProgram('terminal.mjs', TERMINAL_PROGRAM_FILE).argv }
    const mounts: Mount[] = [...config.mounts, { kind: 'memory', target: PATHS.scratch, bytes: MIB }]
    const steps = await createPodContainer(stepsScope, pod, {
      image,
      commands,
      env,
      user,
      layers: options.layers,
      mounts,
      limits,
      daemonEnv,
    })
    const sandbox = new DockerSandbox(options, stepsScope, steps)
    // The agent starts meanwhile, but reads the facts only once the network is as the steps will find it.
    await Promise.all([sandbox.agent(), pod.ready])
    const facts = await sandbox.facts()
    sandbox.receipt = checkIsolation(
      facts,
      { ...user, hasRoot: pod.spec.launcher !== undefined, limits, disk: pod.spec.disk, mounts: steps.mounts },
      config.waived,
    )
    if (!facts.canReadSources) throw new RefailError('setup', "The steps' user cannot read the sources folder.")
    pod.spec.disk.watch(stepsScope.signal, () => {
      sandbox.terminatedBy = limitHit('disk', limits)
      stepsScope.logger.debug('The sandbox exceeded its disk quota, so its containers are being killed.')
      void killContainer(pod.pauseContainer, stepsScope.logger)
    })
    return sandbox
  }

  run(command: Command | MonitorRequest): Promise<CommandResult> {
    return this.whileOpen(async () => {
      const { limits, pod, config } = this.options
      const [agent] = await Promise.all([this.agent(), config.beforeCommand?.()])
      if (!agent) return { exitCode: KILLED, obstacles: [this.terminatedBy ?? OUT_OF_TIME] }
      const onGitFetch = async (): Promise<void> => {
        await command.onGitFetch?.()
        // A remote engine has a copy of the sources, which must get what was fetched.
        await config.beforeCommand?.()
      }
      const { exitCode, obstacles } = await runCommand(
        { ...command, onGitFetch },
        {
          agent,
          limits,
          hardQuota: pod.spec.disk.hard,
          apt: this.apt,
          exitObstacle: async () => {
            if (this.isTerminated()) return this.terminatedBy ?? OUT_OF_TIME
            return (await this.steps.container.inspect()).State.OOMKilled ? limitHit('memory', limits) : undefined
          },
        },
      )
      return { exitCode, obstacles: [...obstacles, ...this.unreported.splice(0)] }
    })
  }

  interact(
    { timeoutSeconds, onGitFetch, ...program }: Command,
    terminal: TerminalStreams,
  ): Promise<readonly Obstacle[]> {
    return this.whileOpen(async () => {
      await this.writeFiles([{ path: TERMINAL_PROGRAM_FILE, content: JSON.stringify(program) }])
      const until = attachTerminal(
        this.steps.container,
        this.steps.execCommand('terminal'),
        terminal,
        this.stepsScope.logger,
      )
      const watching = this.run({ until, timeoutSeconds, onGitFetch }).finally(async () =>
        (await this.currentAgent)?.kill(),
      )
      const [{ obstacles }] = await Promise.all([watching, until])
      return obstacles
    })
  }

  /** Queues an obstacle that hit a service. The running command, or else the next one, reports it. */
  reportLater(obstacle: Obstacle): void {
    this.unreported.push(obstacle)
  }

  writeFiles(files: readonly SandboxFile[]): Promise<void> {
    return this.whileOpen(async () => {
      const done = await this.request(writeRequest(files))
      // A full disk is not an error here: the next command reports it as an obstacle.
      if (done?.error?.startsWith('ENOSPC')) this.terminatedBy ??= limitHit('disk', this.options.limits)
      if (done?.code === 0 || this.isTerminated()) return
      throw new RefailError(
        'setup',
        `A file could not be written in the sandbox: ${done?.error ?? 'the agent did not answer'}.`,
      )
    })
  }

  readFiles(paths: readonly string[], maxBytes: number): Promise<FileContents> {
    return this.whileOpen(async () => {
      const { onReply, files } = fileCollector(paths, maxBytes)
      return (await this.request({ type: 'read', paths, maxBytes }, onReply)) ? files() : new Map<string, never>()
    })
  }

  deniedHosts(): string[] {
    return this.options.config.deniedHosts()
  }

  async snapshot({ endProcesses = false } = {}): Promise<Snapshot | undefined> {
    const { config, scope } = this.options
    const reason = await this.whileOpen(() => this.whyNoSnapshot(endProcesses))
    scope.logger.debug(reason ? `No snapshot was taken: ${reason}.` : "Taking a snapshot of the sandbox's files.")
    if (reason) return undefined
    // An overlay's upper folder can become a lower folder only after it is unmounted.
    await abortable({ interrupted: config.signal }, () => this.stepsScope.close())
    return snapshotOf(this.options, this.steps.layers, (copy) => DockerSandbox.open(copy))
  }

  close(): Promise<void> {
    return this.options.close()
  }

  private async whyNoSnapshot(endProcesses: boolean): Promise<string | undefined> {
    const { snapshotsUnavailable } = this.options.config
    if (snapshotsUnavailable) return snapshotsUnavailable
    if (this.hasPrivateDaemon && (await this.readFiles([DAEMON_LOG], 0)).size > 0) return 'the steps have used Docker'
    const done = await this.request({ type: 'count-processes' })
    if (!done || done.error) return `the agent could not count the running processes (${done?.error ?? 'no reply'})`
    return done.code === 0 || endProcesses ? undefined : `the steps left background processes running (${done.code})`
  }

  private async facts(): Promise<IsolationFacts> {
    let facts: IsolationFacts | undefined
    const done = await this.request({ type: 'facts' }, (reply) => {
      if (reply.type === 'facts') facts = reply.facts
    })
    if (facts) return facts
    const reason = done?.error ?? (await this.currentAgent)?.stderrTail ?? ''
    if (this.options.pod.spec.launcher) throw new RootUnavailableError(reason)
    throw new RefailError('setup', `The steps' container exited during startup: ${reason}`)
  }

  private async request(request: AgentRequest, onReply?: (reply: AgentReply) => void): Promise<DoneReply | undefined> {
    const agent = await this.agent()
    const timer = setTimeout(
      () => agent?.abandon(`did not answer a "${request.type}" request in time`),
      REPLY_TIMEOUT_MS,
    )
    return agent?.call(request, onReply).done.finally(() => clearTimeout(timer))
  }

  /**
   * Returns the running agent. A killed container is restarted with its files intact, so that the replay can continue.
   */
  private async agent(): Promise<AgentClient | undefined> {
    if (this.isTerminated()) return undefined
    const start = (): Promise<AgentClient> => AgentClient.start(this.steps.container, this.stepsScope)
    this.currentAgent =
      this.currentAgent?.then((agent) => (agent.isAlive ? agent : agent.kill().then(start))) ?? start()
    return this.currentAgent
  }

  private isTerminated(): boolean {
    return this.terminatedBy !== undefined || Date.now() >= this.options.pod.spec.deadline
  }

  private whileOpen<T>(work: () => Promise<T>): Promise<T> {
    return abortable({ interrupted: this.options.config.signal, closed: this.stepsScope.signal }, work)
  }
}
