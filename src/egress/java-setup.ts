import { createHash } from 'node:crypto'
import type { Variables } from '../model/json.js'
import { certificateBody } from './certificates.js'

/** Java's default password. It protects nothing, because the store holds only public certificates. */
const STORE_PASSWORD = 'changeit'
const JKS = { magic: 0xfeedfeed, version: 2, trustedCertificate: 2, digestSalt: 'Mighty Aphrodite' }

/** A proxy that tools must be told about. */
export interface ExplicitProxy {
  readonly url: string
  readonly directHosts: readonly string[]
}

/**
 * Java ignores the variables for proxies and CAs, so it is configured through files. JAVA_TOOL_OPTIONS would make every
 * JVM print a line that the original job did not have, and workflows overwrite MAVEN_OPTS and GRADLE_OPTS.
 */
export function javaHomeFiles(proxy: ExplicitProxy | undefined, trustStore: string | undefined): Variables {
  const properties = [...(proxy ? proxyProperties(proxy) : []), ...(trustStore ? trustProperties(trustStore) : [])]
  if (properties.length === 0) return {}
  return {
    '.gradle/gradle.properties': properties.map((property) => `systemProp.${property}\n`).join(''),
    '.mavenrc': `MAVEN_OPTS="${properties.map((property) => `-D${property}`).join(' ')} $MAVEN_OPTS"\n`,
  }
}

function proxyProperties({ url, directHosts }: ExplicitProxy): string[] {
  const { hostname, port } = new URL(url)
  const nonProxyHosts = directHosts
    .filter((host) => /^[\w.:-]+$/.test(host))
    .map((host) => (host.includes(':') ? `[${host}]` : host))
  return [
    ...['http', 'https'].flatMap((scheme) => [`${scheme}.proxyHost=${hostname}`, `${scheme}.proxyPort=${port}`]),
    `http.nonProxyHosts=${nonProxyHosts.join('|')}`,
    // Maven 3.9 otherwise reads only settings.xml, which setup-java overwrites.
    'aether.connector.http.useSystemProperties=true',
  ]
}

function trustProperties(path: string): string[] {
  const key = 'javax.net.ssl.trustStore'
  return [`${key}=${path}`, `${key}Type=JKS`, `${key}Password=${STORE_PASSWORD}`]
}

/** Java cannot read a PEM bundle. Every version reads JKS, which is a list of certificates and a digest. */
export function javaTrustStore(certificates: readonly string[]): Buffer {
  const entries = certificates.flatMap((certificate, index) => {
    const der = Buffer.from(certificateBody(certificate), 'base64')
    const createdAt = Buffer.alloc(8)
    return [uint(JKS.trustedCertificate, 4), text(`ca-${index}`), createdAt, text('X.509'), uint(der.length, 4), der]
  })
  const store = Buffer.concat([uint(JKS.magic, 4), uint(JKS.version, 4), uint(certificates.length, 4), ...entries])
  const password = Buffer.from(STORE_PASSWORD, 'utf16le').swap16()
  return Buffer.concat([store, createHash('sha1').update(password).update(JKS.digestSalt).update(store).digest()])
}

function uint(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes)
  buffer.writeUIntBE(value, 0, bytes)
  return buffer
}

function text(ascii: string): Buffer {
  return Buffer.concat([uint(ascii.length, 2), Buffer.from(ascii)])
}
