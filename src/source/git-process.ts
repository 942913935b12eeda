import { spawn } from 'node:child_process'
import { addAbortListener, once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { Logger } from '../model/logger.js'

const MAX_STDERR_BYTES = 64 * 1024

export interface GitOutput {
  /** Null when a signal ended the process. */
  readonly exitCode: number | null
  readonly stdout: Buffer
  readonly stderr: string
}

interface ProcessOptions {
  readonly cwd: string
  readonly env: Record<string, string>
}

interface StoppableOptions extends ProcessOptions {
  readonly input?: string | Uint8Array
  /** Aborting kills git. The result then holds whatever git had printed. */
  readonly signal: AbortSignal
  readonly maxBytes: number
  /** Called when standard output grows beyond `maxBytes`. */
  readonly onOverflow: () => void
  readonly logger: Logger
}

/** Runs a git command that ends at once and prints little. @actions/exec can neither abort one nor limit its output. */
export async function execGit(args: string[], options: ProcessOptions): Promise<GitOutput> {
  // The library's own search prints to standard output for each folder of PATH that it may not read.
  const program = options.env.PATH?.split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, 'git'))
    .find(existsSync)
  // The library parses its first argument as a command line, so the path is quoted.
  const { exitCode, stdout, stderr } = await getExecOutput(JSON.stringify(program ?? 'git'), args, {
    ...options,
    silent: true,
    ignoreReturnCode: true,
  })
  return { exitCode, stdout: Buffer.from(stdout), stderr }
}

/** Runs a git command whose duration or output depends on the repository or the network. */
export async function spawnGit(args: string[], options: StoppableOptions): Promise<GitOutput> {
  const { cwd, env, input, signal, maxBytes, onOverflow, logger } = options
  const child = spawn('git', args, { cwd, env })
  const stdout = collector(maxBytes, onOverflow)
  const stderr = collector(MAX_STDERR_BYTES)
  // This rejects when git cannot be started.
  await once(child, 'spawn')
  child.stdout.on('data', stdout.add)
  child.stderr.on('data', stderr.add)
  // When git fails before it has read its input, its exit code reports the failure.
  child.stdin.on('error', ({ message }) => logger.debug(`git did not read all of its input: ${message}`)).end(input)

  const listener = addAbortListener(signal, () => {
    child.kill()
    // A helper that git started can outlive it, and would hold the pipes open.
    for (const pipe of child.stdio) pipe?.destroy()
  })
  try {
    await once(child, 'close')
    return { exitCode: child.exitCode, stdout: stdout.bytes(), stderr: stderr.bytes().toString() }
  } finally {
    listener[Symbol.dispose]()
  }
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
