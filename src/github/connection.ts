import { isIPv4 } from 'node:net'
import { RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'

/** Which GitHub to talk to, and as whom. The URLs have no trailing slash. */
export interface GitHubConnection {
  readonly apiUrl: string
  readonly serverUrl: string
  readonly token?: string
}

/** Derives a missing URL from the other one, so that an Enterprise token is never sent to github.com. */
export function connectionFrom(env: Readonly<Record<string, string | undefined>>, token?: string): GitHubConnection {
  const api = parseAddress('GITHUB_API_URL', env.GITHUB_API_URL)
  const server = parseAddress('GITHUB_SERVER_URL', env.GITHUB_SERVER_URL) ?? serverOf(api)
  return { apiUrl: baseUrl(api ?? apiOf(server)), serverUrl: baseUrl(server), token: parseToken(token) }
}

export function isLoopback({ hostname }: URL): boolean {
  return isIPv4(hostname) ? hostname.startsWith('127.') : /^\[::1\]$|(?:^|\.)localhost$/.test(hostname)
}

/** Whether a request to the URL is encrypted, or never leaves this machine. */
export function isConfidential(url: URL): boolean {
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url))
}

function parseAddress(variable: string, value = ''): URL | undefined {
  if (value.trim() === '') return undefined
  // The value is never quoted, as it may hold a password.
  const invalid = (problem: string): RefailError => new RefailError('input', `${variable} ${problem}`)
  if (!URL.canParse(value)) throw invalid('is not a URL. It should look like https://github.example.com.')
  const url = new URL(value)
  if (url.username || url.password) throw invalid('has credentials in it. Remove them, and pass a token instead.')
  if (!isConfidential(url)) throw invalid('must start with https://. Plain HTTP is accepted for loopback only.')
  if (url.search || url.hash) throw invalid('must not have a query or a fragment.')
  return url
}

function parseToken(value = ''): string | undefined {
  const token = value.trim()
  if (/^[!-~]*$/.test(token)) return token || undefined
  throw new RefailError('input', 'The token has spaces or other characters that no GitHub token has. Copy it again.')
}

/** github.com and Enterprise Cloud have the API on a host of its own; Enterprise Server has it under a path. */
function apiOf(server: URL): URL {
  const isCloud = server.hostname === 'github.com' || server.hostname.endsWith('.ghe.com')
  return new URL(isCloud ? `https://api.${server.host}` : `${baseUrl(server)}/api/v3`)
}

function serverOf(api = new URL('https://api.github.com')): URL {
  const address = baseUrl(api)
  return new URL(address.endsWith('/api/v3') ? address.slice(0, -'/api/v3'.length) : address.replace('//api.', '//'))
}

function baseUrl(url: URL): string {
  return `${url.origin}/${url.pathname.split('/').filter(Boolean).join('/')}`.replace(/\/$/, '')
}

export interface GitHubOptions {
  readonly signal?: AbortSignal
  readonly logger: Logger
  /** How long GitHub may take over a reply, or be silent during a download. */
  readonly timeoutMs?: number
  /** Every wait before a retry is a multiple of this. The default is a second. */
  readonly waitUnitMs?: number
}

export type ClientOptions = Required<Omit<GitHubOptions, 'signal'>> & Pick<GitHubOptions, 'signal'>

export function withDefaults(options: GitHubOptions): ClientOptions {
  const { signal, logger, timeoutMs = 20_000, waitUnitMs = 1000 } = options
  return { signal, logger, timeoutMs, waitUnitMs }
}
