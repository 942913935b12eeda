import type { IncomingHttpHeaders, ServerResponse } from 'node:http'

export type Service = 'api' | 'git' | 'storage' | 'results'

export interface ReceivedRequest {
  readonly service: Service
  readonly method: string
  /** Without the query, and without an Enterprise prefix. */
  readonly path: string
  readonly query: Record<string, string>
  readonly headers: IncomingHttpHeaders
  readonly body: Buffer
  /** By `performance.now()`. */
  readonly receivedAt: number
}

export interface Reply {
  readonly status: number
  readonly headers?: Record<string, string>
  /** Sent as it is when it is text or bytes, and otherwise as JSON. */
  readonly body?: unknown
}

export function refusal(status: number, message: string): Reply {
  return { status, body: { message, documentation_url: 'https://docs.github.com/rest' } }
}

export const NOT_FOUND = refusal(404, 'Not Found')

/** Writes the status and headers, and gives the bytes that are to follow. */
export function writeHead(response: ServerResponse, { status, headers, body = '' }: Reply): Uint8Array {
  const isJson = typeof body !== 'string' && !ArrayBuffer.isView(body)
  const bytes = Buffer.from(isJson ? JSON.stringify(body) : (body as string))
  const type = isJson ? 'application/json; charset=utf-8' : 'text/plain'
  response.writeHead(status, { 'content-type': type, 'content-length': bytes.length, ...headers })
  return bytes
}
