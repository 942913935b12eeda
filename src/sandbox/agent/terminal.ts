import type Docker from 'dockerode'
import { messageOf } from '../../model/errors.js'
import type { Logger } from '../../model/logger.js'
import type { TerminalStreams } from '../../model/sandbox.js'
import { PATHS } from '../paths.js'

export const TERMINAL_PROGRAM_FILE = `${PATHS.scratch}/terminal.json`

/**
 * Runs the program described in `TERMINAL_PROGRAM_FILE` on a pseudo-terminal, under the container's own profile. The
 * `command` must be refail's own read-only program, because container runtimes have had escapes through an exec's
 * working directory or program path.
 */
export async function attachTerminal(
  container: Docker.Container,
  command: readonly string[],
  terminal: TerminalStreams,
  logger: Logger,
): Promise<void> {
  const exec = await container.exec({
    Cmd: [...command],
    Tty: true,
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
  })
  const stream = await exec.start({ hijack: true, stdin: true, Tty: true })
  const ended = new Promise((resolve) => stream.once('end', resolve).once('close', resolve))
  stream.on('error', () => stream.destroy()).pipe(terminal.screen, { end: false })
  terminal.keyboard.pipe(stream)
  terminal.followSize(({ rows, columns }) => {
    exec
      .resize({ h: rows, w: columns })
      .catch((error: unknown) => logger.debug(`The terminal could not be resized: ${messageOf(error)}`))
  })
  await ended
  terminal.keyboard.unpipe(stream)
  stream.destroy()
}
