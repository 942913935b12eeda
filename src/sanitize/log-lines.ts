import type { SafeText, Sanitizer } from '../model/safe.js'
import { disarm } from './disarm.js'

/** All that `disarm` would change and JSON leaves as it is, with the bracket that makes `##[` a command. */
const LIVE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]|(?<=#)\[/gu

export interface LogLine {
  /** Digits and punctuation only, and kept apart so that a private key's lines are seen to follow each other. */
  readonly timestamp: string
  readonly text: string
}

/**
 * A job log for keeping, as one JSON string on each line. `text` would destroy the runner's markers and colours, by
 * which a log is parsed. Here they are escaped instead: inert wherever the file is shown, and back once it is decoded.
 */
export function storableLog(lines: readonly LogLine[], sanitizer: Sanitizer): SafeText {
  const texts = sanitizer.redactLines(lines.map(({ text }) => text))
  const encoded = lines.map(({ timestamp }, index) => JSON.stringify(timestamp + (texts[index] ?? '')))
  return disarm(encoded.map((line) => `${line.replace(LIVE, escaped)}\n`).join('')) as SafeText
}

function escaped(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
