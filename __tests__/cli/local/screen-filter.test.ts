import { expect, test } from '@jest/globals'
import { ScreenFilter } from '../../../src/cli/local/screen-filter.js'

function byteByByte(text: string, filter = new ScreenFilter()): string {
  return [...Buffer.from(text)].map((byte) => filter.pass(Buffer.of(byte))).join('')
}

test('what draws passes, however it is cut', () => {
  const drawing = 'é✓😀\t\b\r\n\x1b[1;38;5;196m\x1b(B\x1b[2J\x1b[10;4H\x1b[?25l\x1b[?2004h\x1b7\x1b[2 q'
  expect(byteByByte(drawing)).toBe(drawing)
})

test.each([
  ['the clipboard', '\x1b]52;c;aGk=\x07'],
  ['a title', '\x1b]0;title\x1b\\'],
  ['a query of settings', '\x1bP$qm\x1b\\'],
  ['a file transfer', '\x1b_Gf=100;AAAA\x1b\\'],
  ['reports', '\x1b[6n\x1b[c\x1b[>q\x1b[21t\x1b[?u\x1b[?4m\x1b[?1$p\x1bZ\x05'],
  ['mouse and focus reports', '\x1b[?1000h\x1b[?25;1004h'],
  ['the printer, a reset and the scrollback', '\x1b[5i\x1bc\x1b[3J'],
  ['one-character introducers', '\x9b\x9d\x90'],
  ['a sequence within another', '\x1b[\x1b[6n\x1b\x1b]0;a\x07'],
])('%s never reach the terminal', (_, sequence) => {
  expect(byteByByte(`a${sequence}b`)).toBe('ab')
})

test('a line feed alone keeps its column', () => expect(byteByByte('a\nb')).toBe('a\x1bDb'))

test('a string that never ends does not silence the session', () => {
  expect(byteByByte(`\x1b]${'x'.repeat(9000)}prompt`)).toMatch(/^x+prompt$/)
})

test('the second screen is left only if the session was on it', () => {
  const filter = new ScreenFilter()
  expect(filter.restore()).not.toContain('1049')
  byteByByte('\x1b[?1049h', filter)
  expect(filter.restore()).toContain('\x1b[?1049l')
})
