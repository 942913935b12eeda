import { posix } from 'node:path'
import type { Command, CommandResult, Sandbox } from '../model/sandbox.js'

/** The default time limit is the runner's own for `hashFiles`. */
const TIMEOUT_SECONDS = 120
const MAX_OUTPUT_LENGTH = 64 * 1024

export interface CommandOutput extends CommandResult {
  readonly text: string
}

/** The command line for one of the programs in `src/guest/replay`. */
export function guestProgram({ paths }: Sandbox, name: `${string}.${'sh' | 'mjs'}`): string[] {
  return [...(name.endsWith('.sh') ? ['/bin/sh'] : paths.node), posix.join(paths.guest, 'replay', name)]
}

/**
 * Runs a command in the sandbox and returns its short output. A step may have replaced the program, so that is
 * untrusted.
 */
export async function ask(
  sandbox: Sandbox,
  argv: readonly string[],
  options: Partial<Pick<Command, 'env' | 'timeoutSeconds'>> = {},
): Promise<CommandOutput> {
  let text = ''
  const result = await sandbox.run({
    argv,
    cwd: sandbox.paths.work,
    env: sandbox.env,
    timeoutSeconds: TIMEOUT_SECONDS,
    ...options,
    onOutput: (chunk) => {
      if (text.length < MAX_OUTPUT_LENGTH) text += chunk
    },
  })
  return { ...result, text: text.trim() }
}
