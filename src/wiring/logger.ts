import type { Logger } from '../model/logger.js'
import type { SafeText, Sanitizer } from '../model/safe.js'

/** Where each level of message goes. Without a `debug` sink, debug messages are not even sanitized. */
interface LogSinks {
  readonly info: (text: SafeText) => void
  readonly warn: (text: SafeText) => void
  readonly debug?: (text: SafeText) => void
}

export function sanitizingLogger(sanitizer: Sanitizer, { info, warn, debug }: LogSinks): Logger {
  return {
    info: (message) => info(sanitizer.text(message)),
    warn: (message) => warn(sanitizer.text(message)),
    debug: (message) => debug?.(sanitizer.text(message)),
  }
}
