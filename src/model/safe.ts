import type { DeepReadonly } from './json.js'

/** A spread does not copy a private member, so `{ ...safe, raw }` does not have this brand. */
declare class Sanitized {
  private readonly sanitized: true
}

/**
 * A value that has passed the sanitizer. Sinks take nothing else, and only `sanitize/` may make one. It is read-only
 * throughout, so raw text cannot be added later.
 */
export type Safe<T> = DeepReadonly<T> & Sanitized

export type SafeText = string & Sanitized

export interface Sanitizer {
  /** Adds a value to hide from now on, in all its encodings. */
  hide(secret: string): void
  /** Hides secrets and changes nothing else, line for line. For text that is parsed or cut before it is shown. */
  redactLines(lines: readonly string[]): string[]
  /** Hides secrets, and disarms workflow commands, terminal controls and bidirectional overrides. */
  text(raw: string): SafeText
  /** `text`, applied to every string of a JSON-shaped value. */
  data<T extends object>(value: T): Safe<T>
  /** `text` for input that arrives in pieces, with a secret possibly split between them. */
  stream(): SanitizingStream
}

export interface SanitizingStream {
  write(chunk: string): SafeText
  end(): SafeText
}
