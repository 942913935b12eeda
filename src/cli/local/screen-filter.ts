import { StringDecoder } from 'node:string_decoder'

const ESC = '\x1b'
const BEL = '\x07'
/** Bell, backspace, tab, line feed and carriage return. ENQ, for one, makes a terminal answer. */
const PLAIN_CONTROLS = `${BEL}\b\t\n\r`
/** Node's raw mode still adds a carriage return to a line feed, which would misplace an editor's cursor. */
const LINE_DOWN = `${ESC}D`
const LONGEST_SEQUENCE = 64
const LONGEST_STRING = 8192

/** What follows the escape character, in the sequences that only draw. */
const DRAWING = [
  /^[78DEM=>]$/,
  /^\([B0]$/,
  // Moving, erasing, scrolling and colour. Erasing the scrollback (3J) is left out.
  /^\[[\d;:]*[@A-IK-MPSTXZ`abdefmr]$/,
  /^\[[012]?J$/,
  /^\[4[hl]$/,
  /^\[\d? q$/,
  // Cursor keys, wrapping, the cursor's look, the second screen, and bracketed paste.
  /^\[\?(?:1|7|12|25|1049|2004)(?:;(?:12|25))?[hl]$/,
]
const UNFINISHED = /^(?:\[[ -?]*|[ -/]*)$/
/** Titles, the clipboard, links, files, key definitions and most queries all come as such strings. */
const OPENS_STRING = /^[\]PX^_k]$/
const SECOND_SCREEN = '[?1049'

/**
 * Lets a sandbox draw on a terminal, and do nothing else to it. A sequence that makes the terminal answer would type
 * into the user's own shell once the session is over, and others write the clipboard or files. So it is a list of what
 * may pass, and only whole sequences do.
 */
export class ScreenFilter {
  private readonly decoder = new StringDecoder()
  private sequence?: string
  /** How much more of a string to drop. One that never ends must not silence the session. */
  private stringLeft = 0
  private onSecondScreen = false
  private previous = ''

  pass(chunk: Buffer): string {
    return Array.from(this.decoder.write(chunk), (character) => {
      const passed = this.next(character)
      const isBareFeed = passed === '\n' && this.previous !== '\r'
      this.previous = character
      return isBareFeed ? LINE_DOWN : passed
    }).join('')
  }

  /** Undoes every mode that `pass` lets through. */
  restore(): string {
    const screen = this.onSecondScreen ? [`${SECOND_SCREEN}l`] : []
    const modes = ['7', '[r', '8', '[0m', '(B', '>', '[4l', '[0 q', '[?1l', '[?7h', '[?12l', '[?25h', '[?2004l']
    return [...screen, ...modes].map((sequence) => ESC + sequence).join('')
  }

  private next(character: string): string {
    if (character === ESC) {
      this.sequence = ''
      this.stringLeft = 0
    } else if (this.stringLeft > 0) {
      this.stringLeft = character === BEL ? 0 : this.stringLeft - 1
    } else if (this.sequence !== undefined) {
      return this.extend(this.sequence + character)
    } else if (PLAIN_CONTROLS.includes(character) || !/[\p{Cc}\p{Bidi_Control}]/u.test(character)) {
      return character
    }
    return ''
  }

  private extend(sequence: string): string {
    this.sequence = UNFINISHED.test(sequence) && sequence.length < LONGEST_SEQUENCE ? sequence : undefined
    if (OPENS_STRING.test(sequence)) this.stringLeft = LONGEST_STRING
    if (!DRAWING.some((allowed) => allowed.test(sequence))) return ''
    if (sequence.startsWith(SECOND_SCREEN)) this.onSecondScreen = sequence.endsWith('h')
    return ESC + sequence
  }
}
