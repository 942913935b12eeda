import { Writable } from 'node:stream'
import type { Logger } from '../../model/logger.js'
import type { TerminalStreams } from '../../model/sandbox.js'
import { ScreenFilter } from './screen-filter.js'

/** Gives `work` the terminal in raw mode, so that it gets every key, even Ctrl-C. The terminal is always restored. */
export async function withRawTerminal<T>(work: (terminal: TerminalStreams) => Promise<T>, logger: Logger): Promise<T> {
  const { stdin: keyboard, stdout } = process
  const filter = new ScreenFilter()
  const screen = new Writable({
    write: (chunk: Buffer, _, done) => void stdout.write(filter.pass(chunk), () => done()),
  })
  let onResize = (): void => undefined
  const followSize: TerminalStreams['followSize'] = (listener) => {
    onResize = () => listener({ rows: stdout.rows, columns: stdout.columns })
    stdout.on('resize', onResize)
    onResize()
  }
  keyboard.setRawMode(true)
  try {
    return await work({ keyboard, screen, followSize })
  } finally {
    const onError = (error: Error): void => logger.debug(`Restoring the terminal failed: ${error.message}`)
    screen.on('error', onError).destroy()
    stdout.off('resize', onResize).write(filter.restore())
    // Leaving raw mode fails if the terminal has hung up.
    keyboard.on('error', onError).unpipe().setRawMode(false).pause()
  }
}
