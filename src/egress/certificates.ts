import { X509Certificate } from 'node:crypto'
import { rootCertificates } from 'node:tls'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[\w+/=\s]+-----END CERTIFICATE-----/g

/**
 * Extracts the certificates that are not public roots. Everything else is dropped, because a file may also hold a key.
 */
export function extraCertificatesIn(files: readonly string[], logger: Logger): string[] {
  const found = files.flatMap((text) => text.match(PEM_CERTIFICATE) ?? [])
  const bodies = new Set(found.map(certificateBody))
  for (const root of rootCertificates) bodies.delete(certificateBody(root))
  return [...bodies].flatMap((body) => wellFormed(body, logger))
}

export function certificateBody(pem: string): string {
  return pem.replace(/-----[A-Z ]+-----|\s/g, '')
}

/** One broken certificate makes many tools reject a whole bundle. */
function wellFormed(body: string, logger: Logger): string[] {
  try {
    return [new X509Certificate(Buffer.from(body, 'base64')).toString().trim()]
  } catch (error) {
    logger.debug(`A malformed CA certificate on this machine is ignored: ${messageOf(error)}`)
    return []
  }
}
