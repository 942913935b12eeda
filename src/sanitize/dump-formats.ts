import type { Span } from './spans.js'

/** One number or character of a dump, and the bytes that it stands for. */
export interface DumpCell extends Span {
  readonly bytes: readonly number[]
}

/** One way to print bytes as a row of cells. */
export interface DumpFormat {
  readonly cell: RegExp
  readonly row: RegExp
  /** Matches, after a boundary, a row that is long enough to be followed by another. */
  readonly fullRow: string
  readonly decode: (cell: string) => number[]
}

/** A row stands apart from its neighbours, which keeps out timestamps, offsets and parts of words. */
const BOUNDARY = /^|[\s[({<'"=|]/.source
const AFTER = /(?!\w|[-:.]\d)/.source
/** The length of the shortest known value. */
const FULL_ROW_BYTES = 4
const COMMA_OR_SPACES = /, {0,3}| {1,3}/

function format(cell: RegExp, separator: RegExp, decode: DumpFormat['decode'], cellBytes = 1): DumpFormat {
  const row = (more: string): string => `(?:${cell.source})(?:(?:${separator.source})(?:${cell.source}))${more}`
  const fullRow = row(`{${FULL_ROW_BYTES / cellBytes - 1}}\\b`)
  return {
    cell: new RegExp(cell.source, 'gi'),
    row: new RegExp(`(?<=${BOUNDARY})${row('*')}${AFTER}`, 'gi'),
    fullRow,
    decode,
  }
}

const hexByte = (cell: string): number[] => [parseInt(cell.slice(-2).replace(/x/i, ''), 16)]
const littleEndian = (word: number): number[] => [word & 0xff, word >> 8]

/** A line is read in every format, since its numbers alone do not say what base or byte order they have. */
export const DUMP_FORMATS: readonly DumpFormat[] = [
  // Node's Buffer, `hexdump -C`, `od -t x1`, and arrays in C and Go.
  format(/0x[\da-f]{1,2}|[\da-f]{2}/, COMMA_OR_SPACES, hexByte),
  // OpenSSL and .NET.
  format(/[\da-f]{2}/, /[:-]/, hexByte),
  // Escapes in a string.
  format(/\\x[\da-f]{2}/, /(?:)/, hexByte),
  // `xxd`.
  format(/[\da-f]{4}|[\da-f]{2}/, / /, (cell) => [...Buffer.from(cell, 'hex')]),
  // `hexdump` and `od -x`.
  format(/[\da-f]{4}/, / {4}| /, (cell) => littleEndian(parseInt(cell, 16)), 2),
  // `od` and `od -b`.
  format(/[0-7]{6}/, / /, (cell) => littleEndian(parseInt(cell, 8)), 2),
  format(/[0-7]{3}/, / /, (cell) => [parseInt(cell, 8)]),
  // A Buffer's JSON, and byte arrays in most languages. Indented JSON has one number on each line.
  withFullRow(
    format(/\d{1,3}/, COMMA_OR_SPACES, (cell) => [Number(cell)]),
    / \d{1,3},$/,
  ),
  // `xxd -p`.
  {
    cell: /../g,
    row: /(?<!\S)(?:[\da-f]{2})+$/gi,
    fullRow: /[\da-f]{60}$/.source,
    decode: hexByte,
  },
  // `od -c`, which gives each character four columns.
  {
    cell: /.{4}/g,
    row: /(?<=[\da-f]{6})(?: {3}.| {2}\\.| [0-7]{3})+/gi,
    fullRow: /[\da-f]{6,8}(?: {3}.| {2}\\.| [0-7]{3}){4,16}$/.source,
    decode: (cell) => (cell.startsWith('   ') ? [cell.charCodeAt(3)] : cell[2] === '\\' ? [] : [parseInt(cell, 8)]),
  },
]

/** Every line is tested against this, so the formats share their boundary to save time. */
export const FULL_ROW = new RegExp(`(?:${BOUNDARY})(?:${DUMP_FORMATS.map(({ fullRow }) => fullRow).join('|')})`, 'i')

function withFullRow(base: DumpFormat, another: RegExp): DumpFormat {
  return { ...base, fullRow: `${base.fullRow}|${another.source}` }
}

/** The rows that `line` holds when it is read in `format`. */
export function rowsIn(line: string, { row, cell, decode }: DumpFormat): DumpCell[][] {
  return [...line.matchAll(row)].map(({ 0: text, index: rowStart }) =>
    [...text.matchAll(cell)].map(({ 0: digits, index }) => ({
      start: rowStart + index,
      end: rowStart + index + digits.length,
      bytes: decode(digits),
    })),
  )
}
