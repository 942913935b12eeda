import { RefailError } from '../model/errors.js'
import type { Sandbox } from '../model/sandbox.js'
import { ask, guestProgram } from './guest.js'

/** Facts about the sandbox from before any step ran. */
export interface System {
  /** The path of bash, if the sandbox has it. */
  readonly bash?: string
  /** The path of `env`, if it can start a program with a signal ignored. */
  readonly env?: string
  /** The architecture as Node.js and the tool cache name it, such as `x64`. */
  readonly architecture: string
  readonly osRelease?: string
}

const ARCHITECTURES = new Map([
  ['x86_64', 'x64'],
  ['aarch64', 'arm64'],
  ['armv7l', 'arm'],
  ['i686', 'x86'],
])

/** Reads the sandbox's system facts. The same script creates the workspace, which saves a round trip. */
export async function probeSystem(sandbox: Sandbox, workspace: string): Promise<System> {
  const { exitCode, text } = await ask(sandbox, [...guestProgram(sandbox, 'probe.sh'), workspace])
  if (exitCode !== 0) {
    throw new RefailError('setup', 'The sandbox cannot run a shell script. Use an image that has /bin/sh and mkdir.', {
      cause: text,
    })
  }
  const fact = (name: string): string | undefined => new RegExp(`^${name}=(.{1,200})$`, 'm').exec(text)?.[1]
  const machine = fact('machine') ?? 'unknown'
  return {
    bash: fact('bash'),
    env: fact('env'),
    architecture: ARCHITECTURES.get(machine) ?? machine,
    osRelease: fact('release'),
  }
}
