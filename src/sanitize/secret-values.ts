import { looksRandom } from './randomness.js'
import { isVariableName, secrecyOf, type Secrecy } from './secret-names.js'

const REFERENCE = /^(?:\$[{(]|\$(?:env:)?(?:[A-Z_][A-Z0-9_]*|[a-z_]+|\d)$|%\w+%$|%[sv]$|\{\{|#?\{[\w.]*\}$|<[^<>]*>$)/
const PLACEHOLDER = /^(?:[\W_]*|x+|\[?(?:redacted|hidden|masked|filtered|secure|protected)\]?)$/i
const STATE =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|present|absent|missing|required|optional|invalid|expired|enabled|disabled|read|write|inherit|ok|passed|failed|error|skipped|\d{1,3})$/i
const TYPE = /^&?(?:str|string|bytes|bool|boolean|int|number|any|unknown|object|SecretStr)$/i
const PATH = /^(?:(?:~|\.{1,2})?\/[\w.@-]+(?:\/[\w.@-]*)*|[A-Za-z]:\\.*)$/

/** Whether a value says where a secret is, or that there is none, rather than being one. */
export function isHarmless(value: string): boolean {
  if ([REFERENCE, PLACEHOLDER, STATE, TYPE].some((pattern) => pattern.test(value))) return true
  if (isVariableName(value)) return value.includes('_') && !/\d/.test(value) && secrecyOf(value) !== undefined
  return PATH.test(value) && !looksRandom(value)
}

export function isSecretValue(value: string, secrecy: Secrecy): boolean {
  return !isHarmless(value) && (secrecy === 'certain' || looksGenerated(value))
}

/** Unlike a word, a number, a version or a file name. */
function looksGenerated(value: string): boolean {
  if (value.length < 8 || /\s|^v?\d+\.\d|^[\w/.-]+\.[a-z]{1,4}(?::\d+){0,2}$/.test(value)) return false
  return (/\d/.test(value) && /[A-Za-z]/.test(value)) || looksRandom(value)
}
