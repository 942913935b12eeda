import type { WriteStream } from 'node:tty'
import type { SafeText } from '../model/safe.js'

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const FRAME_MS = 120
const ERASE = '\r\u001b[K'
/** Wrapping is turned off, because a wrapped line cannot be erased. Only the terminal knows where to cut the line. */
const [NO_WRAP, WRAP] = ['\u001b[?7l', '\u001b[?7h']

/** A spinner on the terminal's last line, which shows what is running and for how long. */
export class Spinner {
  private timer?: NodeJS.Timeout

  constructor(private readonly stream: WriteStream) {}

  start(label: SafeText): void {
    this.stop()
    const started = Date.now()
    const draw = (): void => {
      const elapsed = Date.now() - started
      const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length)
      this.stream.write(`${ERASE}${NO_WRAP}  ${frame} ${Math.floor(elapsed / 1000)} s ${label}${WRAP}`)
    }
    draw()
    this.timer = setInterval(draw, FRAME_MS).unref()
  }

  /** Erases the line so that other output can be written. The next frame draws it again below that output. */
  erase(): void {
    if (this.timer) this.stream.write(ERASE)
  }

  stop(): void {
    this.erase()
    clearInterval(this.timer)
    this.timer = undefined
  }
}
