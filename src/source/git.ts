import { addAbortListener } from 'node:events'
import { exec } from '@actions/exec'
import { messageOf, RefailError } from '../model/errors.js'
import { gitEnvironment, type GitAccess } from './git-environment.js'
import { killOnAbort } from './kill-on-abort.js'

/** Several hundred thousand paths or commits. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024
const MAX_ERROR_BYTES = 64 * 1024

export interface GitSettings {
  /** Stands in for the user's home, so that nothing in that, such as `.netrc`, is read. */
  readonly home: string
  readonly timeoutMs: number
  /** When every command must have ended, as `Date.now` counts. */
  readonly deadline?: number
  readonly signal?: AbortSignal
}

export interface GitCall {
  /** Without it, git may use no transport at all. */
  readonly access?: GitAccess
  readonly env?: Readonly<Record<string, string>>
  readonly input?: string
  readonly maxBytes?: number
}

export interface GitResult {
  readonly ok: boolean
  readonly exitCode: number
  readonly stdout: Buffer
  readonly stderr: string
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
    const { home, deadline = Infinity, signal } = this.settings
    const timeoutMs = Math.min(this.settings.timeoutMs, deadline - Date.now())
    if (timeoutMs <= 0) throw new RefailError('setup', `No time was left for ${commandName(args)}.`)
    const stop = new AbortController()
    const giveUp = (problem: string): void => stop.abort(new RefailError('setup', `${commandName(args)} ${problem}.`))
    const interrupt = (): void => stop.abort(new RefailError('interrupted', 'Interrupted while git was running.'))

    const maxBytes = call.maxBytes ?? MAX_OUTPUT_BYTES
    const stdout = collector(maxBytes, () => giveUp(`printed more than the limit of ${maxBytes} bytes`))
    const stderr = collector(MAX_ERROR_BYTES)
    const timer = setTimeout(() => giveUp(`did not finish in ${Math.ceil(timeoutMs / 1000)} s`), timeoutMs)
    const listener = signal && addAbortListener(signal, interrupt)
    const child = killOnAbort(stop.signal)
    try {
      const exitCode = await exec('git', ['-c', child.marker, `--git-dir=${this.gitDir}`, ...args], {
        cwd: home,
        env: { ...gitEnvironment(home, call.access), ...call.env },
        input: call.input === undefined ? undefined : Buffer.from(call.input),
        listeners: { stdout: stdout.add, stderr: stderr.add },
        silent: true,
        ignoreReturnCode: true,
      }).catch((error: unknown) => {
        throw new RefailError('setup', `Could not run git. Install version 2.38 or later. (${messageOf(error)})`)
      })
      stop.signal.throwIfAborted()
      return { ok: exitCode === 0, exitCode, stdout: stdout.bytes(), stderr: stderr.bytes().toString() }
    } finally {
      clearTimeout(timer)
      listener?.[Symbol.dispose]()
      child.release()
    }
  }
}

/** The lines in which git says why it failed, on one line. */
export function errorSummary(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).map((line) => line.trim())
  const reasons = lines.filter((line) => /^(?:fatal|error|remote):/.test(line))
  return (reasons.length > 0 ? reasons : lines.filter(Boolean)).slice(0, 3).join(' ')
}

function commandName(args: readonly string[]): string {
  return `git ${args[0] ?? ''}`
}

function collector(maxBytes: number, onOverflow?: () => void): { add: (chunk: Buffer) => void; bytes: () => Buffer } {
  const chunks: Buffer[] = []
  let size = 0
  return {
    add(chunk) {
      size += chunk.length
      if (size <= maxBytes) chunks.push(chunk)
      else onOverflow?.()
    },
    bytes: () => Buffer.concat(chunks),
  }
}
