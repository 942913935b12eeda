import { execFile } from 'node:child_process'
import { addAbortListener } from 'node:events'
import { existsSync } from 'node:fs'
import { lstat, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { hasErrorCode } from '../model/error-codes.js'
import { messageOf, RefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type {
  Command,
  CommandResult,
  Executor,
  Obstacle,
  Receipt,
  Sandbox,
  SandboxFile,
  SandboxPaths,
} from '../model/sandbox.js'
import { HostProcess, NO_NEW_PRIVILEGES } from './host-process.js'
import { createOwnPython, withOwnInstalls } from './own-installs.js'

export interface HostOptions {
  /** PATH and the toolchains' variables. Steps get nothing else from this machine's environment. */
  readonly variables: Variables
  readonly guestFolder: string
  /** The limit on the output of each command. */
  readonly outputBytes: number
  readonly logger: Logger
  readonly signal: AbortSignal
}

const INSTALLS = 'installs'
const ROOT_MARKER = 'asked'
const ROOT_COMMANDS = ['sudo', 'doas', 'pkexec', 'run0', 'su']
/** The shim creates a marker file in its own folder, because a script may ignore its exit code. */
const ROOT_SHIM = `#!/bin/sh
: >"\${0%/*}/${ROOT_MARKER}"
echo "\${0##*/}: refail does not allow root with --no-sandbox" >&2
exit 1
`
const ASKED_FOR_ROOT: Obstacle = { kind: 'root', detail: 'A step asked for root, which --no-sandbox refuses.' }

/**
 * Replays directly on this machine, for `--no-sandbox`. It guards against accidents, but is not a security boundary.
 */
export function createHostExecutor(options: HostOptions): Executor {
  return {
    capabilities: {},
    async open({ image, services, sourcesFolder }) {
      if (image ?? services[0]) {
        const what = image ? 'runs in a container' : 'has service containers'
        throw new RefailError('no-engine', `The job ${what}, which --no-sandbox does not support.`)
      }
      // The folder is created next to the sources, so that the cleanup after a crash removes both.
      const root = await realpath(await mkdtemp(join(dirname(sourcesFolder), 'host-')))
      const sandbox = new HostSandbox(root, sourcesFolder, options)
      const { work, toolCache } = sandbox.paths
      await Promise.all([work, toolCache, sandbox.temp].map((folder) => mkdir(folder, { recursive: true })))
      const pip = await createOwnPython(join(root, INSTALLS), options.variables, options.logger)
      await sandbox.writeFiles([...sandbox.rootShims, ...pip])
      options.logger.debug(`Replaying without a sandbox in ${root}, with PATH ${sandbox.env.PATH}`)
      return sandbox
    },
  }
}

/** A job's folders and processes on this machine. */
class HostSandbox implements Sandbox {
  readonly paths: SandboxPaths
  readonly temp: string
  readonly env: Variables
  /** Shims for sudo and similar commands, which come first on PATH. */
  readonly rootShims: readonly SandboxFile[]
  readonly notes = ['The replay ran on this machine with no sandbox.']
  readonly receipt: Receipt = [
    { check: 'sandbox', observed: 'none' },
    { check: 'no-new-privileges', observed: NO_NEW_PRIVILEGES.length > 0 ? 'set' : 'not set' },
  ]
  private readonly processes: HostProcess[] = []

  constructor(
    private readonly root: string,
    sources: string,
    private readonly options: HostOptions,
  ) {
    const { guestFolder: guest } = options
    const variables = withOwnInstalls(options.variables, join(root, INSTALLS))
    const home = join(root, 'home')
    const bin = join(root, 'bin')
    this.paths = {
      home,
      work: join(home, 'work'),
      toolCache: join(root, 'tools'),
      sources,
      guest,
      node: [process.execPath],
    }
    this.temp = join(root, 'tmp')
    this.rootShims = ROOT_COMMANDS.map((name) => ({ path: join(bin, name), content: ROOT_SHIM, executable: true }))
    // With another HOME, rustup would find no toolchain.
    const rustup = join(homedir(), '.rustup')
    this.env = {
      ...(existsSync(rustup) && { RUSTUP_HOME: rustup }),
      ...variables,
      PATH: [bin, variables.PATH].filter(Boolean).join(':'),
      HOME: home,
      TMPDIR: this.temp,
    }
  }

  async run(command: Command): Promise<CommandResult> {
    const { signal, outputBytes } = this.options
    signal.throwIfAborted()
    const running = new HostProcess(command, outputBytes)
    this.processes.push(running)
    const listener = addAbortListener(signal, () => void running.stop())
    const result = await running.result.finally(() => listener[Symbol.dispose]())
    signal.throwIfAborted()

    const marker = join(this.root, 'bin', ROOT_MARKER)
    if (!existsSync(marker)) return result
    await rm(marker, { force: true })
    return { ...result, obstacles: [...result.obstacles, ASKED_FOR_ROOT] }
  }

  async writeFiles(files: readonly SandboxFile[]): Promise<void> {
    for (const { path, content, executable } of files) {
      try {
        await mkdir(dirname(path), { recursive: true })
        await writeFile(path, content, { mode: executable ? 0o755 : 0o644 })
      } catch (error) {
        throw new RefailError('setup', `Could not write ${path}: ${messageOf(error)}`, { cause: error })
      }
    }
  }

  async readFiles(paths: readonly string[], maxBytes: number): Promise<Map<string, Uint8Array | 'too-large'>> {
    const files = new Map<string, Uint8Array | 'too-large'>()
    for (const path of paths) {
      const stats = await lstat(path).catch((error: unknown) => {
        if (!hasErrorCode(error, 'ENOENT')) this.options.logger.debug(`${path} could not be read: ${messageOf(error)}`)
        return undefined
      })
      if (stats?.isFile()) files.set(path, stats.size > maxBytes ? 'too-large' : await readFile(path))
    }
    return files
  }

  deniedHosts(): string[] {
    return []
  }

  snapshot(): Promise<undefined> {
    return Promise.resolve(undefined)
  }

  async close(): Promise<void> {
    await Promise.all(this.processes.splice(0).map((each) => each.stop()))
    // Some tools create read-only folders, such as Go's module cache, which `rm` cannot empty.
    await promisify(execFile)('chmod', ['-R', 'u+rwX', this.root]).catch((error: unknown) => {
      this.options.logger.debug(`The replay's folder could not be made writable for removal: ${messageOf(error)}`)
    })
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 })
  }
}
