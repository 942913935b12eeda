import type { IncomingMessage } from 'node:http'

/** Header values by lower-case name. */
export type HeaderMap = Readonly<Record<string, string[]>>

const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|host)$/

/**
 * The headers that a proxy forwards. Those that `Connection` names are not dropped: if it named `Content-Length`, the
 * body would reach the server as a second, unchecked request.
 */
export function endToEndHeaders(message: IncomingMessage): HeaderMap {
  const entries = Object.entries(message.headersDistinct).map(([name, values = []]) => [name, values] as const)
  return without(Object.fromEntries(entries), (name) => HOP_BY_HOP.test(name))
}

export function without(headers: HeaderMap, isUnwanted: (name: string) => boolean): HeaderMap {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !isUnwanted(name)))
}
