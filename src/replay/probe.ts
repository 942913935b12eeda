import { RefailError } from '../model/errors.js'
import type { Sandbox } from '../model/sandbox.js'
import { ask, guestProgram } from './guest.js'

/** The sandbox as it was before any step ran. */
export interface System {
  /** Its path, if there is one. */
  readonly bash?: string
  /** In Node's spelling, as the tool cache has it. */
  readonly architecture: string
  readonly osRelease?: string
}

const ARCHITECTURES = new Map([
  ['x86_64', 'x64'],
  ['aarch64', 'arm64'],
  ['armv7l', 'arm'],
  ['i686', 'x86'],
])

/** Also makes the workspace, which saves a round trip. */
export async function probeSystem(sandbox: Sandbox, workspace: string): Promise<System> {
  const { exitCode, text } = await ask(sandbox, [...guestProgram(sandbox, 'probe.sh'), workspace])
  if (exitCode !== 0) {
    throw new RefailError('setup', 'The sandbox cannot run a shell script. Use an image that has /bin/sh and mkdir.')
  }
  const fact = (name: string): string | undefined => new RegExp(`^${name}=(.{1,200})$`, 'm').exec(text)?.[1]
  const machine = fact('machine') ?? 'unknown'
  return {
    bash: fact('bash'),
    architecture: ARCHITECTURES.get(machine) ?? machine,
    osRelease: fact('release'),
  }
}
