import type { SafeText, Sanitizer } from '../model/safe.js'
import { disarm } from './disarm.js'
import { unicodeEscape } from './encodings.js'

/** The characters that `disarm` would change and JSON does not escape, and the bracket that makes `##[` a command. */
const NEEDS_ESCAPE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]|(?<=#)\[/gu

export interface LogLine {
  /** The timestamp holds no secret. It is kept apart so that the redactor sees a private key's lines as adjacent. */
  readonly timestamp: string
  readonly text: string
}

/**
 * Encodes a job's log as one JSON string per line. `Sanitizer.text` would destroy the markers and colours by
 * which a log is parsed. Here they are escaped instead: inert wherever the file is shown, and back once it is decoded.
 */
export function storableLog(lines: readonly LogLine[], sanitizer: Sanitizer): SafeText {
  const texts = sanitizer.redactLines(lines.map(({ text }) => text))
  const encoded = lines.map(({ timestamp }, index) => JSON.stringify(timestamp + (texts[index] ?? '')))
  return disarm(encoded.map((line) => `${line.replace(NEEDS_ESCAPE, unicodeEscape)}\n`).join('')) as SafeText
}
