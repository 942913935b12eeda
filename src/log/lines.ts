import { StringDecoder } from 'node:string_decoder'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { cutLine } from './text.js'

const BLOCK_BYTES = 64 * 1024
const SNIFFED_BYTES = 64
/** This is longer than any value that Linux lets the runner put in a variable. */
const MAX_LINE_LENGTH = 256 * 1024

/** Yields lines in batches, as awaiting each one would be slow. LF, CRLF and a lone CR all end a line. */
export async function* lineBatches(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let partial = ''
  let returns = ''
  for await (const decoded of textBlocks(bytes)) {
    // A line ending can straddle two blocks.
    const text = returns + decoded
    returns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? ''
    const [first = '', ...rest] = splitLines(text.slice(0, text.length - returns.length))
    if (partial.length <= MAX_LINE_LENGTH) partial += first
    const unfinished = rest.pop()
    if (unfinished === undefined) continue
    yield [cutLine(partial, MAX_LINE_LENGTH), ...rest]
    partial = unfinished
  }
  if (partial !== '' || returns !== '') yield [cutLine(partial, MAX_LINE_LENGTH)]
}

function splitLines(text: string): string[] {
  return text.split(text.includes('\r') ? /\r\r\n|\r\n?|\n/ : '\n')
}

async function* textBlocks(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let start = Buffer.alloc(0)
  let decode: Decode | undefined
  for await (const chunk of bytes) {
    for (let offset = 0; offset < chunk.length; offset += BLOCK_BYTES) {
      const block = chunk.subarray(offset, offset + BLOCK_BYTES)
      if (decode) {
        yield decode(block)
        continue
      }
      start = Buffer.concat([start, block])
      if (start.length < SNIFFED_BYTES) continue
      decode = decoderFor(start)
      yield decode(start)
    }
  }
  if (!decode) yield decoderFor(start)(start)
}

type Decode = (block: Uint8Array) => string

function decoderFor(start: Uint8Array): Decode {
  const encoding = getBOMEncoding(start) ?? unmarkedEncodingOf(start)
  if (encoding === 'utf-8') {
    // StringDecoder is several times faster than a streaming TextDecoder.
    const decoder = new StringDecoder('utf8')
    return (block) => decoder.write(block)
  }
  const decoder = new TextDecoder(encoding)
  return (block) => decoder.decode(block, { stream: true })
}

/** PowerShell's `>` writes UTF-16, and a log that was cut has lost its byte-order mark. Every other byte is then zero. */
function unmarkedEncodingOf(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const sample = start.subarray(0, SNIFFED_BYTES)
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 3
  return mostlyZero(1) ? 'utf-16le' : mostlyZero(0) ? 'utf-16be' : 'utf-8'
}
