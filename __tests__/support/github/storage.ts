import { createHmac } from 'node:crypto'
import type { ReceivedRequest, Reply } from './http.js'
import type { World } from './world.js'

/** Blocks of uploads by blob path, in the order in which they are to be joined once committed. */
export type Uploads = Map<string, Map<string, Buffer>>

// On an IP address, Azure's client takes the first segment for the account and the second for the container.
const CONTAINER = '/account/results/'

function signature(world: World, blob: string): string {
  return createHmac('sha256', world.token).update(blob).digest('hex')
}

export function signedUrl(world: World, blob: string): string {
  return `${world.storageUrl}${CONTAINER}${blob}?sig=${signature(world, blob)}`
}

function storageError(status: number, code: string): Reply {
  const body = `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code></Error>`
  return { status, headers: { 'content-type': 'application/xml' }, body }
}

/** The blob store behind signed links. */
export function serveStorage(world: World, uploads: Uploads, request: ReceivedRequest): Reply {
  const blob = request.path.slice(CONTAINER.length)
  if (request.query.sig !== signature(world, blob)) return storageError(403, 'AuthenticationFailed')
  if (request.method === 'PUT') return putBlocks(uploads, blob, request)

  const artifact = world.artifacts.find(({ id }) => blob === `artifacts/${id}.zip`)
  if (artifact) return { status: 200, headers: { 'content-type': 'application/zip' }, body: artifact.zip }
  const { log, status = 'completed' } = world.jobs.find(({ id }) => blob === `logs/${id}`) ?? {}
  return log !== undefined && status === 'completed' ? { status: 200, body: log } : storageError(404, 'BlobNotFound')
}

function putBlocks(uploads: Uploads, blob: string, { query, body }: ReceivedRequest): Reply {
  const blocks = uploads.get(blob) ?? new Map<string, Buffer>()
  if (query.comp === 'blocklist') {
    const order = [...body.toString().matchAll(/<Latest>([^<]+)</g)].map(([, id = '']) => id)
    uploads.set(blob, new Map(order.map((id) => [id, blocks.get(id) ?? Buffer.alloc(0)])))
  } else {
    uploads.set(blob, blocks.set(query.blockid ?? '', body))
  }
  return { status: 201 }
}
