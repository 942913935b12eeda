import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import { sanitizeData } from './data.js'
import { KnownValues } from './known-values.js'
import { Redactor } from './redactor.js'
import { LineStream } from './stream.js'

/** All output passes through this. It hides `secrets` and whatever looks like one, and disarms the rest. */
export function createSanitizer(secrets: Iterable<string> = []): Sanitizer {
  const known = new KnownValues()
  for (const secret of secrets) known.add(secret)
  const newRedactor = (): Redactor => new Redactor(known)
  const text = (raw: string): SafeText => newRedactor().sanitize(raw) as SafeText

  return {
    hide: (secret) => known.add(secret),
    text,
    data: <T extends object>(value: T) => sanitizeData(value, newRedactor) as Safe<T>,
    redactLines(lines) {
      const redactor = newRedactor()
      return lines.map((line) => redactor.redact(line))
    },
    stream() {
      const redactor = newRedactor()
      const stream = new LineStream((lines) => redactor.sanitize(lines), text)
      return { write: (chunk) => stream.write(chunk) as SafeText, end: () => stream.end() as SafeText }
    },
  }
}
