import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { createTestCertificates } from './certificates.js'

export interface Release {
  readonly name: string
  readonly version: string
  /** What `npm install --before` compares. Now, by default. */
  readonly date?: Date
  /** By path within the package. By default, an `index.js` that exports the version. */
  readonly files?: Readonly<Record<string, string>>
  /** More fields of `package.json`, such as `dependencies`. */
  readonly manifest?: Readonly<Record<string, unknown>>
}

export interface NpmRegistry {
  /** Ends in `/`. */
  readonly url: string
  /** `address:port`, as `allow-hosts` takes it. */
  readonly host: string
  /** The registry's own CA as PEM, and as a file for NODE_EXTRA_CA_CERTS. */
  readonly ca: string
  readonly caFile: string
  readonly requests: readonly { method?: string; path?: string; authorization?: string; status: number }[]
  /** The last version published is `latest`. Returns what a lock file says of it. */
  publish(release: Release): Promise<{ version: string; resolved: string; integrity: string }>
  close(): Promise<void>
}

/** An HTTPS npm registry on loopback. With a `token`, it answers 401 to every request that does not bear it. */
export async function startNpmRegistry(options: { token?: string; address?: string } = {}): Promise<NpmRegistry> {
  const { token, address = '127.0.0.1' } = options
  // Through a proxy, npm checks the certificate of an address against the name localhost.
  const { ca, key, cert } = createTestCertificates([address, 'localhost'])
  const folder = await mkdtemp(join(tmpdir(), 'refail-registry-'))
  const caFile = join(folder, 'ca.pem')
  await writeFile(caFile, ca)

  const packuments = new Map<string, { versions: object; time: object }>()
  const tarballs = new Map<string, Buffer>()
  const requests: NpmRegistry['requests'][number][] = []

  function answer({ url = '', headers }: IncomingMessage): [status: number, body: object] {
    if (token !== undefined && headers.authorization !== `Bearer ${token}`) return [401, { error: 'Unauthorized' }]
    const path = url.slice(1).replace(/%2f/i, '/')
    const found = tarballs.get(path) ?? packuments.get(path)
    return found ? [200, found] : [404, { error: 'Not found' }]
  }

  const server = createServer({ key, cert }, (request, response) => {
    const [status, body] = answer(request)
    requests.push({ method: request.method, path: request.url, authorization: request.headers.authorization, status })
    const isTarball = Buffer.isBuffer(body)
    response.writeHead(status, { 'content-type': isTarball ? 'application/octet-stream' : 'application/json' })
    response.end(isTarball ? body : JSON.stringify(body))
  })
  await once(server.listen(0, address), 'listening')
  const host = `${address}:${(server.address() as AddressInfo).port}`
  const url = `https://${host}/`

  return {
    url,
    host,
    ca,
    caFile,
    requests,
    async publish({ name, version, date = new Date(), files, manifest }) {
      const packageJson = { name, version, ...manifest }
      const contents = files ?? { 'index.js': `module.exports = '${version}'\n` }
      const tarball = await packTarball({ ...contents, 'package.json': JSON.stringify(packageJson) })
      const path = `${name}/-/${name.split('/').at(-1)}-${version}.tgz`
      const dist = { tarball: url + path, integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}` }
      const earlier = packuments.get(name)
      const packument = {
        name,
        'dist-tags': { latest: version },
        versions: { ...earlier?.versions, [version]: { ...packageJson, dist } },
        time: { ...earlier?.time, [version]: date.toISOString() },
      }
      tarballs.set(path, tarball)
      packuments.set(name, packument)
      return { version, resolved: dist.tarball, integrity: dist.integrity }
    },
    async close() {
      server.close().closeAllConnections()
      await rm(folder, { recursive: true, force: true })
    },
  }
}

export async function packTarball(files: Readonly<Record<string, string>>): Promise<Buffer> {
  const archive = pack()
  for (const [path, content] of Object.entries(files)) archive.entry({ name: `package/${path}` }, content)
  archive.finalize()
  return gzipSync(await buffer(archive))
}
