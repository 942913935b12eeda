import type Docker from 'dockerode'
import type { TerminalStreams } from '../../model/sandbox.js'
import { PATHS } from '../paths.js'
import { guestProgram } from '../support/node-runtime.js'

export const TERMINAL_PROGRAM_FILE = `${PATHS.scratch}/terminal.json`

/**
 * Runs what `TERMINAL_ORDERS` names on a pseudo-terminal, under the container's own profile. The engine is given only
 * refail's read-only program: runtimes have been led out of a container by a working directory or a program's path.
 */
export async function attachTerminal(container: Docker.Container, terminal: TerminalStreams): Promise<void> {
  const exec = await container.exec({
    Cmd: guestProgram('terminal.mjs', TERMINAL_PROGRAM_FILE).argv,
    Tty: true,
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
  })
  const stream = await exec.start({ hijack: true, stdin: true, Tty: true })
  const ended = new Promise((resolve) => stream.once('end', resolve).once('close', resolve))
  stream.on('error', () => stream.destroy()).pipe(terminal.screen, { end: false })
  terminal.keyboard.pipe(stream)
  // It fails only for a program that has ended.
  terminal.followSize(({ rows, columns }) => void exec.resize({ h: rows, w: columns }).catch(() => undefined))
  await ended
  terminal.keyboard.unpipe(stream)
  stream.destroy()
}
