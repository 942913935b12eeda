import { Writable } from 'node:stream'
import type { TerminalStreams } from '../../model/sandbox.js'
import { ScreenFilter } from './screen-filter.js'

/** Hands every key to `work`, Ctrl-C too, and takes the terminal back as it was, however that ends. */
export async function lendTerminal<T>(work: (terminal: TerminalStreams) => Promise<T>): Promise<T> {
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
    screen.on('error', () => undefined).destroy()
    stdout.off('resize', onResize).write(filter.restore())
    // A terminal that has hung up takes no settings.
    keyboard
      .on('error', () => undefined)
      .unpipe()
      .setRawMode(false)
      .pause()
  }
}
