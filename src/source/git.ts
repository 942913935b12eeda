import { addAbortListener } from 'node:events'
import { messageOf, RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { gitEnvironment, type GitAccess } from './git-environment.js'
import { execGit, spawnGit, type GitOutput } from './git-process.js'

/** Enough for several hundred thousand paths or commits. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024
/** These commands read no input, use no network and print one line at most, so they never have to be stopped. */
const SHORT_COMMANDS = new Set(['init', 'rev-parse', 'commit-tree'])

export interface GitSettings {
  /** Replaces the user's home folder, so that git reads none of its files, such as `.netrc`. */
  readonly home: string
  readonly timeoutMs: number
  /** The time by which every command must have ended, in milliseconds since the epoch. */
  readonly deadline?: number
  readonly signal?: AbortSignal
  readonly logger: Logger
}

export interface GitCall {
  /** The protocol and credential that git may use. By default it may use none. */
  readonly access?: GitAccess
  readonly env?: Readonly<Record<string, string>>
  readonly input?: string | Uint8Array
  readonly maxBytes?: number
}

export interface GitResult extends GitOutput {
  readonly ok: boolean
}

/** Runs git on one bare repository: without a shell, in an environment of its own, and within limits. */
export class Git {
  constructor(
    readonly gitDir: string,
    private readonly settings: GitSettings,
  ) {}

  until(deadline: number | undefined): Git {
    return new Git(this.gitDir, { ...this.settings, deadline })
  }

  /** The output of a command that must succeed. */
  async bytes(args: readonly string[], call?: GitCall): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.run(args, call)
    if (!ok) throw new RefailError('setup', `${commandName(args)} failed: ${errorSummary(stderr)}`)
    return stdout
  }

  /** The output's lines, or with `-z` its records. */
  async records(args: readonly string[], call?: GitCall): Promise<string[]> {
    const output = (await this.bytes(args, call)).toString()
    return output.split(args.includes('-z') ? '\0' : '\n').filter((record) => record !== '')
  }

  /** Leaves a failing exit code to the caller, but throws when git is missing or had to be stopped. */
  async run(args: readonly string[], call: GitCall = {}): Promise<GitResult> {
    const { deadline = Infinity, signal, logger } = this.settings
    const started = Date.now()
    const timeoutMs = Math.min(this.settings.timeoutMs, deadline - started)
    if (timeoutMs <= 0) throw new RefailError('setup', `No time was left for ${commandName(args)}.`)
    const stop = new AbortController()
    const giveUp = (problem: string): void => stop.abort(new RefailError('setup', `${commandName(args)} ${problem}.`))
    const interrupt = (): void => stop.abort(new RefailError('interrupted', 'Interrupted while git was running.'))

    const timer = setTimeout(() => giveUp(`did not finish in ${Math.ceil(timeoutMs / 1000)} s`), timeoutMs)
    const listener = signal && addAbortListener(signal, interrupt)
    try {
      const result = await this.start(args, call, stop.signal, giveUp).catch((cause: unknown) => {
        const message = `Could not run git. Install version 2.38 or later. (${messageOf(cause)})`
        throw new RefailError('setup', message, { cause })
      })
      logger.debug(describeCommand(args, result, Date.now() - started))
      stop.signal.throwIfAborted()
      return { ...result, ok: result.exitCode === 0 }
    } finally {
      clearTimeout(timer)
      listener?.[Symbol.dispose]()
    }
  }

  private start(
    args: readonly string[],
    { access, env, input, maxBytes = MAX_OUTPUT_BYTES }: GitCall,
    signal: AbortSignal,
    giveUp: (problem: string) => void,
  ): Promise<GitOutput> {
    const { home, logger } = this.settings
    const argv = [`--git-dir=${this.gitDir}`, ...args]
    const options = { cwd: home, env: { ...gitEnvironment(home, access), ...env } }
    if (SHORT_COMMANDS.has(args[0] ?? '')) return execGit(argv, options)
    const onOverflow = (): void => giveUp(`printed more than the limit of ${maxBytes} bytes`)
    return spawnGit(argv, { ...options, input, signal, maxBytes, onOverflow, logger })
  }
}

/** A debug line for a finished command. Credentials reach git through its environment, so `args` holds none. */
export function describeCommand(
  args: readonly string[],
  { exitCode, stderr }: Pick<GitOutput, 'exitCode' | 'stderr'>,
  milliseconds: number,
): string {
  const ending = exitCode === null ? 'stopped' : `exit code ${exitCode}`
  const summary = errorSummary(stderr)
  return `git ${args.join(' ')}: ${ending} after ${milliseconds} ms${summary && ` (${summary})`}`
}

/** The lines in which git says why it failed, on one line. */
export function errorSummary(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).map((line) => line.trim())
  const reasons = lines.filter((line) => /^(?:fatal|error|remote):/.test(line))
  return (reasons.length > 0 ? reasons : lines.filter(Boolean)).slice(0, 3).join(' ')
}

function commandName(args: readonly string[]): string {
  return `git ${args.find((arg, index) => arg !== '-c' && args[index - 1] !== '-c') ?? ''}`
}
