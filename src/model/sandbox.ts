import type { Readable, Writable } from 'node:stream'
import { z } from 'zod'
import type { Trust } from './egress.js'
import type { DeepReadonly, Variables } from './json.js'

/** Absent values follow the machine. */
export interface RequestedLimits {
  readonly memoryBytes?: number
  readonly cpus?: number
  readonly processes: number
  readonly diskBytes?: number
  /** For each command. */
  readonly outputBytes: number
}

export interface ServiceSpec {
  /** Also its host name. */
  readonly name: string
  readonly image: string
  readonly env: Variables
  readonly command?: readonly string[]
  /** `host` is where steps expect the port on localhost. Absent, the container's own port serves. */
  readonly ports: readonly { readonly host?: number; readonly container: number }[]
  readonly health?: {
    readonly command: string
    readonly intervalSeconds: number
    readonly timeoutSeconds: number
    readonly retries: number
  }
}

export interface SandboxSpec {
  /** Absent, the machine's own toolchains serve. A workflow's image must come from an allowed registry. */
  readonly image?: { readonly name: string; readonly chosenBy: 'operator' | 'workflow' }
  /** A public image with the job's tools, for an engine that cannot mount the machine's. */
  readonly fittingImage?: string
  /** `container` is the runner's layout for `container:` jobs: `/__w` and `/github/home`. */
  readonly layout: 'host' | 'container'
  readonly services: readonly ServiceSpec[]
  /** A host folder of refail's own making, mounted read-only at `paths.sources`. */
  readonly sourcesFolder: string
  readonly trust: Trust
  /** After this long the containers end by themselves, even if refail has been killed. */
  readonly lifetimeSeconds: number
  /** Start from the snapshot that was kept under this name, if there is one. `Sandbox.memo` tells. */
  readonly resume?: string
}

/** Paths inside the sandbox. */
export interface SandboxPaths {
  readonly home: string
  /** The runner's work folder, such as `/home/runner/work`. Exists, and is writable. */
  readonly work: string
  readonly toolCache: string
  readonly sources: string
  /** The programs of `src/guest`, read-only. */
  readonly guest: string
  /** The command that starts the Node.js that runs refail, for JavaScript actions and guest programs. */
  readonly node: readonly string[]
}

export interface Command {
  /** Run without a shell. `argv[0]` is looked up on `env.PATH`. Standard input is closed. */
  readonly argv: readonly string[]
  readonly cwd: string
  /** The whole environment. Start from `Sandbox.env`. */
  readonly env: Variables
  readonly timeoutSeconds: number
  /** Standard output and error, in the order written. */
  readonly onOutput?: (text: string) => void
}

/** A person's terminal. What is written to `screen` is as hostile as all that a sandbox prints. */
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
  setting: z.string().optional().describe('The setting that lifts it, where one does.'),
})
/** A way in which the replay, and not the project, may have caused a failure. */
export type Obstacle = DeepReadonly<z.infer<typeof obstacleSchema>>

export interface CommandResult {
  readonly exitCode: number
  /** Limits that it hit (`time` for its own timeout), uses of sudo, and packages that could not be installed. */
  readonly obstacles: readonly Obstacle[]
}

export const receiptSchema = z.array(z.object({ check: z.string(), observed: z.string() }))
/** The controls as seen from inside, before any of the repository's code ran. */
export type Receipt = DeepReadonly<z.infer<typeof receiptSchema>>

export interface SandboxFile {
  readonly path: string
  readonly content: string | Uint8Array
  readonly executable?: boolean
}

export interface Sandbox {
  readonly paths: SandboxPaths
  /** PATH, HOME, and the toolchains' and the proxy's variables. Never the host's environment. */
  readonly env: Variables
  readonly receipt: Receipt
  /** What the report should say about this sandbox, such as a control that the operator lifted. */
  readonly notes: readonly string[]
  /** What was kept with the snapshot that this sandbox resumed. */
  readonly memo?: string
  /** Ends when the command's own process exits. What it left running lives on, and its output is drained. */
  run(command: Command): Promise<CommandResult>
  /** Runs a command on a terminal, within the same limits but that on output, and gives what got in its way. */
  interact?(command: Omit<Command, 'onOutput'>, terminal: TerminalStreams): Promise<readonly Obstacle[]>
  /** Writes as the steps' user, making parent folders. */
  writeFiles(files: readonly SandboxFile[]): Promise<void>
  /** Regular files only, by path; others are left out. A file above `maxBytes` is given as `too-large`. */
  readFiles(paths: readonly string[], maxBytes: number): Promise<Map<string, Uint8Array | 'too-large'>>
  deniedHosts(): string[]
  /**
   * Freezes the files as they are, after which this sandbox runs nothing more. Undefined, with nothing changed, when
   * a copy would not be faithful (services or background processes are running) or the engine has no overlays.
   */
  snapshot(): Promise<Snapshot | undefined>
  /** Removes all that it made, snapshots and their sandboxes too. Safe to call twice. */
  close(): Promise<void>
}

export interface Snapshot {
  /** A fresh container on its own copy-on-write view. */
  open(limits?: Pick<RequestedLimits, 'cpus'>): Promise<Sandbox>
  /** Leaves the files for a later process to `resume`, for a while. False when they cannot be kept. */
  keep?(name: string, memo: string): Promise<boolean>
}

export interface Executor {
  /** Throws `no-engine` or `setup`; the latter also when the receipt shows a control to be missing. */
  open(spec: SandboxSpec): Promise<Sandbox>
}
