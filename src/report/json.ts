import type { Safe, SafeText } from '../model/safe.js'
import { deriveText } from '../sanitize/derive.js'

/** One JSON document, ending in a line feed. */
export function renderJson(value: Safe<object>): SafeText {
  return deriveText(value, (data) => `${JSON.stringify(data, null, 2)}\n`)
}
