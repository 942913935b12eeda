import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import { sanitizeData } from './data.js'
import { DumpStream } from './dump-stream.js'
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
    redactLines: (lines) => newRedactor().redactLines(lines),
    stream() {
      const redactor = newRedactor()
      const dumps = new DumpStream(known)
      const stream = new LineStream((lines) => redactor.sanitize(dumps.write(lines)), text)
      return {
        write: (chunk) => stream.write(chunk) as SafeText,
        end: () => (stream.end() + redactor.sanitize(dumps.end())) as SafeText,
      }
    },
  }
}
