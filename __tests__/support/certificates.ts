import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { isIP } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** All PEM. `key` and `cert` are a server's, signed by `ca`. */
export interface TestCertificates {
  readonly ca: string
  readonly key: string
  readonly cert: string
}

export function createTestCertificates(hosts: readonly string[]): TestCertificates {
  const folder = mkdtempSync(join(tmpdir(), 'refail-ca-'))
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8')
  const issue = (name: string, options: string[]): void => {
    const request = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' ')
    const files = ['-keyout', `${name}.key`, '-out', `${name}.pem`, '-subj', `/O=test ${name}`]
    execFileSync('openssl', [...request, ...files, ...options], { cwd: folder, stdio: 'pipe' })
  }
  try {
    const names = hosts.map((host) => `${isIP(host) ? 'IP' : 'DNS'}:${host}`).join(',')
    const extensions = ['-addext', `subjectAltName=${names}`, '-addext', 'basicConstraints=CA:FALSE']
    issue('ca', ['-addext', 'keyUsage=keyCertSign'])
    issue('server', ['-CA', 'ca.pem', '-CAkey', 'ca.key', ...extensions])
    return { ca: read('ca.pem'), key: read('server.key'), cert: read('server.pem') }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
