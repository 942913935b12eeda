import { RefailError } from '../model/errors.js'
import { isInScope, placeholderFor, type CredentialBinding } from '../settings/credential-binding.js'
import type { RequestTarget } from './destination.js'
import { without, type HeaderMap } from './headers.js'

export interface Credential {
  readonly binding: CredentialBinding
  readonly secret: string
}

/** Shorter ones would turn up by chance in downloads, which masking would then corrupt. */
const USABLE_SECRET = /^[ -~]{8,8192}$/
const CREDENTIAL_HEADER = /(?:^|-)(?:authorization|auth|apikey|key|token|secret)$/
/** With these, a server may act on another method, path or host than the one that was checked. */
const OVERRIDE_HEADER = /^(?:forwarded|x[-_](?:forwarded|original|rewrite|http[-_]method|method|host)(?:[-_].*)?)$/

/** Leaves out empty secrets, which is what GitHub gives to a fork's pull request. */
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
 * The headers to send to the host of `credentials`: placeholders become secrets where the request is in scope.
 * Elsewhere their header is dropped, so that what needs no credential still works.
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
