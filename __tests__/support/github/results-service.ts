import { createHash, createHmac } from 'node:crypto'
import type { ReceivedRequest, Reply } from './http.js'
import { signedUrl, type Uploads } from './storage.js'
import type { StoredRun, World } from './world.js'

interface Message {
  workflow_run_backend_id?: string
  name?: string
  name_filter?: string
  id_filter?: string
  size?: string
  hash?: string
}

/** A JWT whose scope names the run, which is where @actions/artifact reads it from. */
export function runtimeToken(world: World, run: StoredRun): string {
  const parts = [{ alg: 'HS256', typ: 'JWT' }, { scp: `Actions.Results:${run.id}:job` }]
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')
  return `${signed}.${createHmac('sha256', world.token).update(signed).digest('base64url')}`
}

function twirpError(status: number, code: string, msg: string): Reply {
  return { status, body: { code, msg } }
}

/** The Twirp service through which a job uploads, lists, downloads and deletes its own run's artifacts. */
export function serveResults(world: World, uploads: Uploads, request: ReceivedRequest): Reply {
  const message = JSON.parse(request.body.toString()) as Message
  const run = world.runs.find(({ id }) => String(id) === message.workflow_run_backend_id)
  if (!run || request.headers.authorization !== `Bearer ${runtimeToken(world, run)}`) {
    return twirpError(401, 'unauthenticated', 'invalid token')
  }

  const { name = '' } = message
  const artifacts = world.artifacts.filter((artifact) => artifact.run === run)
  const named = artifacts.find((artifact) => artifact.name === name)
  const blob = `uploads/${run.id}/${Buffer.from(name).toString('hex')}`
  const ok = (body: object): Reply => ({ status: 200, body })

  switch (request.path.split('/').at(-1)) {
    case 'CreateArtifact':
      if (named) return twirpError(409, 'already_exists', 'an artifact with this name already exists on the run')
      return ok({ ok: true, signed_upload_url: signedUrl(world, blob) })
    case 'FinalizeArtifact': {
      const zip = Buffer.concat([...(uploads.get(blob)?.values() ?? [])])
      const hash = `sha256:${createHash('sha256').update(zip).digest('hex')}`
      if (message.hash !== hash) return twirpError(400, 'invalid_argument', 'the upload does not match its hash')
      return ok({ ok: true, artifact_id: String(world.addArtifact(run, name, zip).id) })
    }
    case 'ListArtifacts':
      return ok({
        artifacts: artifacts
          .filter((artifact) => (message.name_filter ?? artifact.name) === artifact.name)
          .filter(({ id }) => Number(message.id_filter ?? id) === id)
          .map((artifact) => ({
            workflow_run_backend_id: String(run.id),
            workflow_job_run_backend_id: 'job',
            database_id: String(artifact.id),
            name: artifact.name,
            size: String(artifact.zip.length),
          })),
      })
    case 'GetSignedArtifactURL':
      if (named) return ok({ signed_url: signedUrl(world, `artifacts/${named.id}.zip`) })
      break
    case 'DeleteArtifact':
      if (!named) break
      world.artifacts.splice(world.artifacts.indexOf(named), 1)
      return ok({ ok: true, artifact_id: String(named.id) })
  }
  return twirpError(404, 'not_found', 'no such artifact or method')
}
