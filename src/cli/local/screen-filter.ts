import { StringDecoder } from 'node:string_decoder'

const ESC = '\x1b'
const BEL = '\x07'
/**
 * Bell, backspace, tab, line feed and carriage return. Other controls are dropped: ENQ makes a terminal send a reply.
 */
const PLAIN_CONTROLS = `${BEL}\b\t\n\r`
/**
 * Replaces a bare line feed, to which Node's raw mode would add a carriage return and so misplace an editor's cursor.
 */
const LINE_DOWN = `${ESC}D`
const LONGEST_SEQUENCE = 64
const LONGEST_STRING = 8192

/** The allowed escape sequences, without their escape character. They only draw. */
const DRAWING = [
  /^[78DEM=>]$/,
  /^\([B0]$/,
  // Cursor movement, erasing, scrolling and colour. Erasing the scrollback (3J) is not allowed.
  /^\[[\d;:]*[@A-IK-MPSTXZ`abdefmr]$/,
  /^\[[012]?J$/,
  /^\[4[hl]$/,
  /^\[\d? q$/,
  // Cursor keys, wrapping, the cursor's appearance, the alternate screen, and bracketed paste.
  /^\[\?(?:1|7|12|25|1049|2004)(?:;(?:12|25))?[hl]$/,
]
const UNFINISHED = /^(?:\[[ -?]*|[ -/]*)$/
/**
 * Starts a control string. These set titles, the clipboard, links, files and key definitions, or query the terminal.
 */
const OPENS_STRING = /^[\]PX^_k]$/
const ALTERNATE_SCREEN = '[?1049'

/**
 * Filters a sandbox's output so that it can only draw on the user's terminal. A sequence that makes the terminal reply
 * would type into the user's own shell after the session, and others write to the clipboard or to files. The filter is
 * therefore an allow list, and passes only complete sequences.
 */
export class ScreenFilter {
  private readonly decoder = new StringDecoder()
  private sequence?: string
  /**
   * How many more characters of a control string to drop. The limit keeps an unterminated one from hiding all output.
   */
  private stringLeft = 0
  private onAlternateScreen = false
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
    const screen = this.onAlternateScreen ? [`${ALTERNATE_SCREEN}l`] : []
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
    if (sequence.startsWith(ALTERNATE_SCREEN)) this.onAlternateScreen = sequence.endsWith('h')
    return ESC + sequence
  }
}
