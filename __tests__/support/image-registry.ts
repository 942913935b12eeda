import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { gzipSync } from 'node:zlib'
import { imageFiles, type Recipe } from './images.js'

const MANIFEST = 'application/vnd.docker.distribution.manifest.v2+json'
const digest = (data: Buffer) => `sha256:${createHash('sha256').update(data).digest('hex')}`
const json = (value: object) => Buffer.from(JSON.stringify(value))

/** An image registry on loopback. Each image has one layer, and answers to any tag. */
export async function startImageRegistry(images: Record<string, Recipe & { config?: object }>) {
  const contents = new Map<string, Buffer>()
  const stored = (type: string, data: Buffer) => {
    contents.set(digest(data), data)
    return { mediaType: `application/vnd.docker.${type}`, size: data.length, digest: digest(data) }
  }
  for (const [name, { config, ...recipe }] of Object.entries(images)) {
    const files = await imageFiles(recipe)
    const architecture = process.arch === 'x64' ? 'amd64' : process.arch
    const rootfs = { type: 'layers', diff_ids: [digest(files)] }
    const manifest = json({
      schemaVersion: 2,
      mediaType: MANIFEST,
      config: stored('container.image.v1+json', json({ architecture, os: 'linux', config, rootfs, history: [{}] })),
      layers: [stored('image.rootfs.diff.tar.gzip', gzipSync(files, { level: 1 }))],
    })
    contents.set(name, manifest).set(digest(manifest), manifest)
  }

  const requests: string[] = []
  const server = createServer(({ url = '' }, response) => {
    requests.push(url)
    const [, , name, , reference] = url.split('/')
    const body = name === '' ? json({}) : (contents.get(reference) ?? contents.get(name))
    if (!body || url.includes('/referrers/')) return void response.writeHead(404).end()
    response
      .writeHead(200, {
        'content-type': MANIFEST,
        'content-length': body.length,
        'docker-content-digest': digest(body),
      })
      .end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  return { host, requests, close: () => server.close().closeAllConnections() }
}
