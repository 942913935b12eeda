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

/** Spelled as environment variables are. */
export function isVariableName(name: string): boolean {
  return /^[A-Z][A-Z0-9_]*$/.test(name)
}
