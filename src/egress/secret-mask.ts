import { Transform } from 'node:stream'
import type { HeaderMap } from './headers.js'

const STAR = 0x2a

/** Overwrites secrets in what a server sends back. Lengths stay the same, so `Content-Length` still holds. */
export class SecretMask {
  private readonly patterns: readonly Buffer[]

  constructor(secrets: readonly string[]) {
    this.patterns = [...new Set(secrets.flatMap(spellingsOf))].map((spelling) => Buffer.from(spelling))
  }

  headers(headers: HeaderMap): HeaderMap {
    const hide = (text: string): string => this.masked(Buffer.from(text, 'latin1')).toString('latin1')
    return Object.fromEntries(Object.entries(headers).map(([name, values]) => [hide(name), values.map(hide)]))
  }

  /** Holds back only what could be the start of a secret, so that event streams are not delayed. */
  body(): Transform {
    let held: Buffer = Buffer.alloc(0)
    let heldMasked = held
    return new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        const bytes = Buffer.concat([held, chunk])
        const masked = this.masked(bytes, Buffer.concat([heldMasked, chunk]))
        const cut = Math.min(...this.patterns.map((pattern) => unfinishedMatch(bytes, pattern)))
        held = bytes.subarray(cut)
        heldMasked = masked.subarray(cut)
        done(null, masked.subarray(0, cut))
      },
      flush: (done) => done(null, heldMasked),
    })
  }

  /** Searches the original and writes to a copy, because matches may overlap. */
  private masked(original: Buffer, copy = Buffer.from(original)): Buffer {
    for (const pattern of this.patterns) {
      for (let at = original.indexOf(pattern); at !== -1; at = original.indexOf(pattern, at + 1)) {
        copy.fill(STAR, at, at + pattern.length)
      }
    }
    return copy
  }
}

function spellingsOf(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1)
  const base64 = [0, 1, 2].map((offset) => base64Within(secret, offset))
  return [secret, secret.toLowerCase(), encodeURIComponent(secret), json, json.replaceAll('/', '\\/'), ...base64]
}

/** The base64 digits that depend on the secret alone when `offset` bytes, such as a user name, come before it. */
function base64Within(secret: string, offset: number): string {
  const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)])
  return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
}

/** The index at which a partial match at the end of `bytes` starts, or the length of `bytes` if there is none. */
function unfinishedMatch(bytes: Buffer, pattern: Buffer): number {
  for (let start = Math.max(0, bytes.length - pattern.length + 1); start < bytes.length; start++) {
    if (bytes[start] === pattern[0] && bytes.subarray(start).equals(pattern.subarray(0, bytes.length - start))) {
      return start
    }
  }
  return bytes.length
}
