import type { ServerResponse } from 'node:http'
import { type ReceivedRequest, type Reply, refusal, type Service, writeHead } from './http.js'

export type Fault =
  /** Closes the connection without acting on the request. */
  | 'cut'
  /** Acts on the request, then closes the connection without a word. */
  | 'lose-reply'
  /** Sends half of the body, then closes the connection. */
  | 'cut-body'
  /** Sends half of the body, then nothing. */
  | 'stall-body'
  /** Never answers. */
  | 'hang'
  /** This reply instead of the real one. It is not checked against the API's description. */
  | Reply

export interface FaultRule {
  readonly fault: Fault
  /** The default is `api`. */
  readonly service?: Service
  readonly method?: string
  readonly path?: RegExp
  /** Matching requests to let through first. */
  readonly after?: number
  /** The default is once; `Infinity` is for good. */
  readonly times?: number
}

export function primaryRateLimit(resetInSeconds: number): Reply {
  const reset = String(Math.floor(Date.now() / 1000) + resetInSeconds)
  return {
    ...refusal(403, 'API rate limit exceeded for installation.'),
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
  }
}

export function secondaryRateLimit(retryAfterSeconds: number): Reply {
  return {
    ...refusal(403, 'You have exceeded a secondary rate limit.'),
    headers: { 'retry-after': String(retryAfterSeconds) },
  }
}

export class Faults {
  private readonly rules: (FaultRule & { seen: number })[] = []

  add(rule: FaultRule): void {
    this.rules.push({ ...rule, seen: 0 })
  }

  /** Sends what `serve` gives, unless a rule has another fate for the request. */
  async answer(request: ReceivedRequest, response: ServerResponse, serve: () => Reply | Promise<Reply>): Promise<void> {
    const fault = this.take(request)
    if (fault === 'hang') return
    if (fault === 'lose-reply') await serve()
    if (fault === 'cut' || fault === 'lose-reply') return void response.destroy()

    const bytes = writeHead(response, typeof fault === 'object' ? fault : await serve())
    if (typeof fault !== 'string') return void response.end(bytes)
    response.write(bytes.subarray(0, bytes.length / 2), () => fault === 'cut-body' && response.destroy())
  }

  private take(request: ReceivedRequest): Fault | undefined {
    for (const rule of this.rules) {
      const { service = 'api', method = request.method, path = /^/, after = 0, times = 1 } = rule
      if (service !== request.service || method !== request.method || !path.test(request.path)) continue
      rule.seen++
      if (rule.seen > after && rule.seen <= after + times) return rule.fault
    }
    return undefined
  }
}
