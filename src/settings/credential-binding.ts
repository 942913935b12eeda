import { z } from 'zod'
import { endpointOf, type Endpoint } from './host-rule.js'

/** Where one secret may be sent. */
export interface CredentialBinding extends Endpoint {
  /** The environment variable that holds the secret on the host, and a placeholder in the sandbox. */
  readonly variable: string
  /** Decoded, and ends in `/`. */
  readonly pathPrefix: string
  readonly methods: readonly string[]
}

/** TRACE is absent because its answer is the request, credential included. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD'

/** One line of `credentials`. */
export const credentialBindingSchema = z.string().transform((line, context): CredentialBinding => {
  const binding = parseBinding(line.trim())
  if (typeof binding !== 'string') return binding
  context.addIssue(`${binding}, as in: ${EXAMPLE}`)
  return z.NEVER
})

/** The binding, or what is wrong with it. The line is never quoted: someone will paste the secret itself into it. */
function parseBinding(line: string): CredentialBinding | string {
  const [variable = '', location = '', ...rest] = line.split(/\s+/)
  if (!/^[A-Za-z]\w{0,127}$/.test(variable)) return 'must start with the name of the variable that holds the secret'

  const url = URL.canParse(location) ? new URL(location) : undefined
  if (url?.protocol !== 'https:') return 'needs an https:// URL after the variable'
  if (url.username || url.password || url.search || url.hash) return 'takes a URL with no user, password or query'
  const endpoint = endpointOf(url)
  if (!endpoint) return 'takes exactly one host, with no wildcard'
  if (endpoint.host === 'localhost') return 'takes 127.0.0.1 for this machine, or a host name'
  const pathPrefix = plainPath(url.pathname)
  if (pathPrefix === undefined || pathPrefix.includes('*')) return 'takes a plain path prefix, with no wildcard'

  const methods = rest.flatMap((word) => word.toUpperCase().split(',')).filter(Boolean)
  if (!methods.every((method) => METHODS.includes(method))) return `takes only the methods ${METHODS.join(', ')}`
  return { variable, ...endpoint, pathPrefix, methods: methods.length > 0 ? methods : ['GET', 'HEAD'] }
}

/** What the sandbox holds in the variable, and the proxy replaces. */
export function placeholderFor({ variable }: Pick<CredentialBinding, 'variable'>): string {
  return `refail-placeholder-${variable}`
}

/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
export function isInScope(binding: CredentialBinding, method: string, target: string): boolean {
  const [path = ''] = target.split('?', 1)
  return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true
}

/**
 * The path decoded (npm asks for `/@scope%2fname`), with a final `/` so that prefixes end at a segment.
 * Servers disagree on dot segments, backslashes and double encoding, so a path with any of them has no plain form.
 */
function plainPath(encoded: string): string | undefined {
  let path: string
  try {
    path = decodeURIComponent(encoded)
  } catch {
    return undefined
  }
  if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC'))) return undefined
  return path.endsWith('/') ? path : `${path}/`
}
