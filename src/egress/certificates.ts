import { X509Certificate } from 'node:crypto'
import { rootCertificates } from 'node:tls'

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[\w+/=\s]+-----END CERTIFICATE-----/g

/** The certificates in PEM files that are not public roots. All else is left behind: a file may hold a key too. */
export function extraCertificatesIn(files: readonly string[]): string[] {
  const found = files.flatMap((text) => text.match(PEM_CERTIFICATE) ?? [])
  const bodies = new Set(found.map(certificateBody))
  for (const root of rootCertificates) bodies.delete(certificateBody(root))
  return [...bodies].flatMap(wellFormed)
}

export function certificateBody(pem: string): string {
  return pem.replace(/-----[A-Z ]+-----|\s/g, '')
}

/** One broken certificate makes many tools reject a whole bundle. */
function wellFormed(body: string): string[] {
  try {
    return [new X509Certificate(Buffer.from(body, 'base64')).toString().trim()]
  } catch {
    return []
  }
}
