import type { Readable, Writable } from 'node:stream'
import { z } from 'zod'
import type { Trust } from './egress.js'
import type { DeepReadonly, Variables } from './json.js'

/** A limit that is not set defaults to what the machine has. */
export interface RequestedLimits {
  readonly memoryBytes?: number
  readonly cpus?: number
  readonly processes: number
  readonly diskBytes?: number
  /** The limit on the output of each command. */
  readonly outputBytes: number
}

export interface ServiceSpec {
  /** The service's name, which is also its host name. */
  readonly name: string
  readonly image: string
  readonly env: Variables
  readonly command?: readonly string[]
  /** `host` is the port on localhost where steps reach the service. It defaults to the container's port. */
  readonly ports: readonly { readonly host?: number; readonly container: number }[]
  readonly health?: {
    readonly command: string
    readonly intervalSeconds: number
    readonly timeoutSeconds: number
    readonly retries: number
  }
}

export interface SandboxSpec {
  /** Defaults to the machine's own toolchains. An image that a workflow chose must come from an allowed registry. */
  readonly image?: { readonly name: string; readonly chosenBy: 'operator' | 'workflow' }
  /** A public image that has the job's tools. It is used when the engine cannot mount the machine's toolchains. */
  readonly fittingImage?: string
  /** `container` is the runner's layout for `container:` jobs: `/__w` and `/github/home`. */
  readonly layout: 'host' | 'container'
  readonly services: readonly ServiceSpec[]
  /** A host folder that refail created. It is mounted read-only at `paths.sources`. */
  readonly sourcesFolder: string
  readonly trust: Trust
  /** Makes `/tmp` a link into the workspace's file system, so that files can be renamed between the two. */
  readonly linksTemporaryFolder?: boolean
  /** The containers stop by themselves after this long, even if refail has been killed. */
  readonly lifetimeSeconds: number
  /** Which persisted snapshot to start from. If there is one, `Sandbox.memo` is set. */
  readonly resume?: SnapshotQuery
}

/** Selects the latest snapshot that was kept under `name` with an acceptable memo. */
export interface SnapshotQuery {
  readonly name: string
  accepts(memo: string): boolean
}

/** Paths inside the sandbox. */
export interface SandboxPaths {
  readonly home: string
  /** The runner's work folder, such as `/home/runner/work`. It exists and is writable. */
  readonly work: string
  readonly toolCache: string
  readonly sources: string
  /** The read-only folder that holds the programs of `src/guest`. */
  readonly guest: string
  /** The command that starts refail's own Node.js, for JavaScript actions and guest programs. */
  readonly node: readonly string[]
}

export interface Command {
  /** The command runs without a shell and with standard input closed. `argv[0]` is looked up on `env.PATH`. */
  readonly argv: readonly string[]
  readonly cwd: string
  /** The command's whole environment. Callers should extend `Sandbox.env`. */
  readonly env: Variables
  readonly timeoutSeconds: number
  /** Receives standard output and standard error, in the order written. */
  readonly onOutput?: (text: string) => void
  /** Called before git in the sandbox fetches from the mirror. If it fails, so does the fetch, with an obstacle. */
  readonly onGitFetch?: () => Promise<void>
}

/** The user's terminal. Like all sandbox output, what is written to `screen` is untrusted. */
export interface TerminalStreams {
  readonly keyboard: Readable
  readonly screen: Writable
  /** Calls back at once, and whenever the size changes. */
  followSize(listener: (size: { rows: number; columns: number }) => void): void
}

export const obstacleSchema = z.object({
  kind: z.enum([
    'memory',
    'processes',
    'disk',
    'output',
    'time',
    'denied-host',
    'root',
    'package',
    'missing-secret',
    'missing-tool',
    'skipped-step',
    'unsupported',
  ]),
  detail: z.string().describe('One sentence on what happened.'),
  setting: z.string().optional().describe('The setting that removes the obstacle, if there is one.'),
})
/** Something that the replay did, such as enforcing a limit, that may have caused a failure. */
export type Obstacle = DeepReadonly<z.infer<typeof obstacleSchema>>

export interface CommandResult {
  readonly exitCode: number
  /** The limits that the command hit (`time` for its timeout), its uses of sudo, and its failed package installs. */
  readonly obstacles: readonly Obstacle[]
}

export const receiptSchema = z.array(z.object({ check: z.string(), observed: z.string() }))
/** The result of the isolation check: each control as observed from inside, before the repository's code ran. */
export type Receipt = DeepReadonly<z.infer<typeof receiptSchema>>

export interface SandboxFile {
  readonly path: string
  readonly content: string | Uint8Array
  readonly executable?: boolean
}

export interface Sandbox {
  readonly paths: SandboxPaths
  /** PATH, HOME, and the variables for the toolchains and the proxy. The host's environment is never included. */
  readonly env: Variables
  readonly receipt: Receipt
  /** Notes for the report about this sandbox, such as a control that the operator turned off. */
  readonly notes: readonly string[]
  /** The text that was passed to `Snapshot.keep`, if this sandbox resumed a persisted snapshot. */
  readonly memo?: string
  /** Set unless it is known from the start that `snapshot` will give nothing. */
  readonly allowsSnapshots?: boolean
  /** Set if steps have a Docker daemon that sees the same files as they do. */
  readonly hasPrivateDaemon?: boolean
  /** Set if git finds refail's remote helper on PATH. */
  readonly servesGitFetches?: boolean
  /** A stand-in for GitHub's cache service, which has no entries. */
  readonly cacheUrl?: string
  /**
   * Resolves when the command's own process exits. Background processes keep running, and their output is discarded.
   */
  run(command: Command): Promise<CommandResult>
  /** Runs a command on a terminal and returns its obstacles. Every limit applies except the one on output. */
  interact?(command: Omit<Command, 'onOutput'>, terminal: TerminalStreams): Promise<readonly Obstacle[]>
  /** Writes files as the steps' user, and creates their parent folders. */
  writeFiles(files: readonly SandboxFile[]): Promise<void>
  /** Reads regular files and omits any other path. A file larger than `maxBytes` maps to `too-large`. */
  readFiles(paths: readonly string[], maxBytes: number): Promise<Map<string, Uint8Array | 'too-large'>>
  deniedHosts(): string[]
  /**
   * Takes a snapshot of the files, after which this sandbox can run nothing more. Returns undefined and changes nothing
   * if the engine has no overlays, or if services, Docker or background processes run, which a snapshot would lose.
   * With `endProcesses`, background processes are killed instead.
   */
  snapshot(options?: { readonly endProcesses?: boolean }): Promise<Snapshot | undefined>
  /**
   * Removes everything that the sandbox created, including its snapshots and their sandboxes. It is safe to call twice.
   */
  close(): Promise<void>
}

export interface Snapshot {
  /** Starts a new sandbox on its own copy-on-write view of the snapshot. */
  open(limits?: Pick<RequestedLimits, 'cpus'>): Promise<Sandbox>
  /** Persists the snapshot for a limited time, so that a later process can `resume` it. Returns false if it cannot. */
  keep?(name: string, memo: string): Promise<boolean>
}

/** What steps can use beyond an ordinary user's rights. */
export interface Capabilities {
  /** Root within the sandbox, and with it a private Docker daemon. */
  readonly root?: boolean
  /** The machine's own Docker engine. */
  readonly dockerSocket?: boolean
}

export interface Executor {
  /** What its sandboxes give to the repository's own code. Untrusted code gets none of it. */
  readonly capabilities: Capabilities
  /** Throws a `no-engine` or `setup` error. A failed isolation check is a `setup` error. */
  open(spec: SandboxSpec): Promise<Sandbox>
  /** Begins to open a sandbox that will probably be wanted, for a caller that has yet to plan the job. */
  prepare?(likely: SandboxSpec): PreparedExecutor
}

/** It opens any sandbox, and the likely one sooner. */
export interface PreparedExecutor extends Executor {
  /** Removes what was prepared, unless a sandbox has taken it over. */
  close(): Promise<void>
}
