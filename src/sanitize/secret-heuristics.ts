import { looksRandom } from './randomness.js'

/** `likely` names also stand for other things, such as a parser's token, so their value decides. */
export type Secrecy = 'certain' | 'likely'

const PASSWORD =
  /(?:password|passwd|passphrase|secret|(?:db|user|admin|root|smtp|ssh|store|key|proxy)_?(?:pass|pwd|pw))$/
const CREDENTIAL =
  /(?:api|(?:^|_)(?:app|access|auth|account|bearer|client|consumer|deploy|encryption|github|id|license|master|private|refresh|secret|security|session|shared|signing|storage|subscription))_?(?:key|token)(?:_base|_data)?$/
const AMBIGUOUS = /(?:token|(?:^|_)(?:auth|credentials?|creds|pass|pwd|pw|pat|jwt|hmac|session_?id))$/
const PUBLIC_KEY =
  /(?:^|_)(?:cache|public|pub|primary|foreign|sort|partition|project|object|s3|restore|idempotency)_key$/

/** What a name, in any casing, says about its value. Only the end counts: `TOKEN_FILE` holds no token. */
export function secrecyOf(name: string): Secrecy | undefined {
  const words = name
    .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_')
    .toLowerCase()
    .replace(/(?:_(?:b64|base64|value|json|pem|prod|production|staging|dev|ci)|_?\d{1,2})$/, '')
  if (PASSWORD.test(words) || CREDENTIAL.test(words)) return 'certain'
  if (AMBIGUOUS.test(words))
    return isVariableName(name) && /(?:token|_pass|_pwd|_pat)$/.test(words) ? 'certain' : 'likely'
  return isVariableName(name) && words.endsWith('_key') && !PUBLIC_KEY.test(words) ? 'likely' : undefined
}

/** Whether a name is spelled like an environment variable. */
export function isVariableName(name: string): boolean {
  return /^[A-Z][A-Z0-9_]*$/.test(name)
}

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

/** Whether a value looks generated, and not like a word, a number, a version or a file name. */
function looksGenerated(value: string): boolean {
  if (value.length < 8 || /\s|^v?\d+\.\d|^[\w/.-]+\.[a-z]{1,4}(?::\d+){0,2}$/.test(value)) return false
  return (/\d/.test(value) && /[A-Za-z]/.test(value)) || looksRandom(value)
}
