import { z } from 'zod'
import { endpointOf, type Endpoint } from './host-rule.js'

/** Where one secret may be sent. */
export interface CredentialBinding extends Endpoint {
  /** The environment variable that holds the secret on the host, and a placeholder in the sandbox. */
  readonly variable: string
  /** The decoded path prefix, ending in `/`. */
  readonly pathPrefix: string
  readonly methods: readonly string[]
}

/** TRACE is not allowed, because its response echoes the request, including the credential. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD'

/** Parses one line of the `credentials` setting. */
export const credentialBindingSchema = z.string().transform((line, context): CredentialBinding => {
  const binding = parseBinding(line.trim())
  if (typeof binding !== 'string') return binding
  context.addIssue(`${binding}, as in: ${EXAMPLE}`)
  return z.NEVER
})

/** Returns the binding or an error message. The message never quotes the line, which may hold the secret by mistake. */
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

/** The value that the variable has in the sandbox. The proxy replaces it with the secret. */
export function placeholderFor({ variable }: Pick<CredentialBinding, 'variable'>): string {
  return `refail-placeholder-${variable}`
}

/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
export function isInScope(binding: CredentialBinding, method: string, target: string): boolean {
  const [path = ''] = target.split('?', 1)
  return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true
}

/**
 * Decodes a path (npm asks for `/@scope%2fname`) and adds a final `/`, so that a prefix ends at a segment. Returns
 * undefined for bad encoding, and for dot segments, backslashes and double encoding, which servers read differently.
 */
function plainPath(encoded: string): string | undefined {
  let path: string
  try {
    path = decodeURIComponent(encoded)
  } catch (error) {
    if (!(error instanceof URIError)) throw error
    return undefined
  }
  if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC'))) return undefined
  return path.endsWith('/') ? path : `${path}/`
}
