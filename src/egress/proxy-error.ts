import { STATUS_CODES, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { spellAsRule, type Endpoint } from '../settings/host-rule.js'

/**
 * An error response from the proxy itself. The sandbox reads the message, so it holds only fixed text and valid hosts.
 */
export class ProxyError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** A refusal that an entry in `allow-hosts` would prevent. */
export class HostDeniedError extends ProxyError {
  readonly rule: string

  constructor(endpoint: Endpoint, reason: string) {
    super(403, `${spellAsRule(endpoint)} ${reason}`)
    this.rule = spellAsRule(endpoint)
  }
}

export function refuseRequest(response: ServerResponse, error: unknown): void {
  if (response.headersSent) {
    response.destroy()
    return
  }
  const { status, phrase, headers, body } = errorResponse(error)
  response.writeHead(status, phrase, headers).end(body)
}

export function refuseTunnel(client: Socket, error: unknown): void {
  const { status, phrase, headers, body } = errorResponse(error)
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`)
  closeWith(client, [`HTTP/1.1 ${status} ${phrase}`, ...lines, '', body].join('\r\n'))
}

/** Sends `data` and closes the socket without waiting for the client, which could keep it open forever. */
export function closeWith(client: Socket, data: string | Uint8Array): void {
  client.end(data, () => client.destroy())
}

/** Many clients show only the status line of a refused tunnel, so the reason goes there too. */
function errorResponse(error: unknown): {
  status: number
  phrase: string
  headers: Record<string, string>
  body: string
} {
  const { status, message } = error instanceof ProxyError ? error : unreachable(error)
  const body = `refail: ${message}\n`
  return {
    status,
    phrase: `${STATUS_CODES[status] ?? ''} (refail: ${message})`,
    headers: { 'Content-Type': 'text/plain', 'Content-Length': String(body.length), Connection: 'close' },
    body,
  }
}

/** Only the error's code is shown, because its message may name the machine's own proxy or addresses. */
function unreachable(error: unknown): ProxyError {
  const code = typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : ''
  return new ProxyError(502, `the connection to the host failed${/^\w{1,64}$/.test(code) ? ` with ${code}` : ''}`)
}
