import { createHash } from 'node:crypto'

/** How a check or comment is marked as refail's. A key has not passed the sanitizer, so only its digest is posted. */
export function keyDigest(key: string): string {
  return `refail:${createHash('sha256').update(key).digest('hex').slice(0, 16)}`
}
