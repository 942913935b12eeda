import { RefailError } from '../model/errors.js'
import { isInScope, placeholderFor, type CredentialBinding } from '../settings/credential-binding.js'
import type { RequestTarget } from './destination.js'
import { without, type HeaderMap } from './headers.js'

export interface Credential {
  readonly binding: CredentialBinding
  readonly secret: string
}

/** A shorter secret could occur by chance in a download, which masking would then corrupt. */
const USABLE_SECRET = /^[ -~]{8,8192}$/
const CREDENTIAL_HEADER = /(?:^|-)(?:authorization|auth|apikey|key|token|secret)$/
/** These headers can make a server act on a different method, path or host from the one that was checked. */
const OVERRIDE_HEADER = /^(?:forwarded|x[-_](?:forwarded|original|rewrite|http[-_]method|method|host)(?:[-_].*)?)$/

/** Validates the secrets and drops the empty ones, which is what GitHub gives to a fork's pull request. */
export function usableCredentials(credentials: readonly Credential[]): Credential[] {
  const present = credentials.map((each) => ({ ...each, secret: each.secret.trim() })).filter(({ secret }) => secret)
  const unusable = present.find(({ secret }) => !USABLE_SECRET.test(secret))
  if (!unusable) return present
  throw new RefailError(
    'input',
    `The secret in ${unusable.binding.variable} cannot be bound: it must be one line of 8 to 8,192 ASCII characters.`,
  )
}

/**
 * Replaces placeholders with secrets if the request is within a binding's scope. Otherwise a header that holds a
 * placeholder is dropped, so that requests that need no credential still work.
 */
export function withSecrets(headers: HeaderMap, target: RequestTarget, credentials: readonly Credential[]): HeaderMap {
  const inScope = credentials.filter(({ binding }) => isInScope(binding, target.method, target.path))
  const entries = Object.entries(without(headers, (name) => OVERRIDE_HEADER.test(name))).map(([name, values]) => {
    if (!CREDENTIAL_HEADER.test(name)) return [name, values] as const
    const sendable = (value: string): string[] => {
      const real = substitute(value, inScope)
      if (real !== undefined) return [real]
      return substitute(value, credentials) === undefined ? [value] : []
    }
    return [name, values.flatMap(sendable)] as const
  })
  return Object.fromEntries(entries)
}

/** Only a whole token, user name or password is replaced. Undefined when there is no placeholder. */
function substitute(value: string, credentials: readonly Credential[]): string | undefined {
  const secretFor = (text: string): string | undefined =>
    credentials.find(({ binding }) => placeholderFor(binding) === text)?.secret

  const [, scheme = '', token = ''] = /^([\w-]+ +)?(\S+)$/.exec(value) ?? []
  const secret = secretFor(token)
  if (secret !== undefined) return scheme + secret
  if (scheme.trim().toLowerCase() !== 'basic') return undefined

  const parts = Buffer.from(token, 'base64').toString('latin1').split(':')
  if (parts.every((part) => secretFor(part) === undefined)) return undefined
  return scheme + Buffer.from(parts.map((part) => secretFor(part) ?? part).join(':'), 'latin1').toString('base64')
}
