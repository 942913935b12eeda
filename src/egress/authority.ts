import 'reflect-metadata'
import { KeyObject, webcrypto } from 'node:crypto'
import { createSecureContext, type SecureContext } from 'node:tls'
import * as x509 from '@peculiar/x509'
import ipaddr from 'ipaddr.js'
import { isAddress } from '../settings/host-rule.js'

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }
const DAY_MS = 86_400_000
const NAME_CONSTRAINTS = '2.5.29.30'
const TAGS = { sequence: 0x30, permittedSubtrees: 0xa0, dnsName: 0x82, ipAddress: 0x87 }
/** A type of name that the constraints do not mention is unconstrained, so each type gets a name that no host has. */
const UNUSED_NAMES = ['invalid', '0.0.0.0']

export interface CertificateAuthority {
  /** The CA's certificate, as PEM, for the sandbox to trust. */
  readonly certificate: string
  /** The certificate and key that the proxy presents for the bound hosts. */
  readonly identity: SecureContext
}

/** A CA that signs one certificate, for the bound hosts. Its key cannot be exported, and is dropped on return. */
export async function createAuthority(boundHosts: readonly string[]): Promise<CertificateAuthority> {
  // Through a proxy, npm checks the certificate of an address against the name localhost.
  const hosts = boundHosts.some(isAddress) ? [...boundHosts, 'localhost'] : boundHosts
  const caKeys = await webcrypto.subtle.generateKey(ALGORITHM, false, ['sign', 'verify'])
  const serverKeys = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify'])
  const issued = {
    issuer: 'CN=refail credential proxy CA',
    signingKey: caKeys.privateKey,
    signingAlgorithm: ALGORITHM,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 7 * DAY_MS),
  }
  const ca = await x509.X509CertificateGenerator.create({
    ...issued,
    subject: issued.issuer,
    publicKey: caKeys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      new x509.Extension(NAME_CONSTRAINTS, true, nameConstraints([...hosts, ...UNUSED_NAMES])),
      await x509.SubjectKeyIdentifierExtension.create(caKeys.publicKey),
    ],
  })
  const server = await x509.X509CertificateGenerator.create({
    ...issued,
    subject: 'O=refail credential proxy',
    publicKey: serverKeys.publicKey,
    extensions: [
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension(
        hosts.map((value) => ({ type: isAddress(value) ? 'ip' : 'dns', value })),
      ),
      await x509.AuthorityKeyIdentifierExtension.create(caKeys.publicKey),
    ],
  })
  const key = KeyObject.from(serverKeys.privateKey).export({ type: 'pkcs8', format: 'pem' })
  return { certificate: ca.toString('pem'), identity: createSecureContext({ key, cert: server.toString('pem') }) }
}

/** RFC 5280, section 4.2.1.10. The library has no class for this extension. */
function nameConstraints(hosts: readonly string[]): Uint8Array<ArrayBuffer> {
  const subtrees = hosts.flatMap((host) => der(TAGS.sequence, generalName(host)))
  return Uint8Array.from(der(TAGS.sequence, der(TAGS.permittedSubtrees, subtrees)))
}

function generalName(host: string): number[] {
  if (!isAddress(host)) return der(TAGS.dnsName, [...Buffer.from(host)])
  const address = ipaddr.parse(host).toByteArray()
  const mask = address.map(() => 0xff)
  return der(TAGS.ipAddress, [...address, ...mask])
}

function der(tag: number, content: readonly number[]): number[] {
  const { length } = content
  const lengthBytes = length < 0x100 ? [length] : [length >> 8, length & 0xff]
  return [tag, ...(length < 0x80 ? [] : [0x80 + lengthBytes.length]), ...lengthBytes, ...content]
}
