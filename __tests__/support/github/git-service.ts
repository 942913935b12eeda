import { spawn } from 'node:child_process'
import { buffer } from 'node:stream/consumers'
import { ISOLATED_GIT_ENV } from '../git-repository.js'
import type { ReceivedRequest, Reply } from './http.js'
import type { World } from './world.js'

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack)$/

/** Fetching through the real `git http-backend`, with GitHub's access rules in front of it. */
export async function serveGit(world: World, request: ReceivedRequest): Promise<Reply> {
  const [, name = '', path] = GIT_PATH.exec(request.path) ?? []
  const repository = world.repositories.get(name.toLowerCase())
  const { authorization } = request.headers
  const password = Buffer.from(authorization?.replace(/^basic /i, '') ?? '', 'base64')
    .toString()
    .split(':')[1]

  // GitHub does not tell a stranger whether a repository is private or absent.
  if (authorization ? password !== world.token : !repository || repository.private) {
    return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' }, body: 'Invalid username or token.' }
  }
  if (!repository?.git) return { status: 404, body: 'Repository not found.' }
  if (repository.private && world.permissions.contents === 'none') {
    return { status: 403, body: 'Write access to repository not granted.' }
  }

  const settings = ['-c', 'uploadpack.allowAnySHA1InWant=true', '-c', 'uploadpack.allowFilter=true']
  const backend = spawn('git', [...settings, 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...ISOLATED_GIT_ENV,
      GIT_PROJECT_ROOT: repository.git.gitDir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
      PATH_INFO: path,
      REQUEST_METHOD: request.method,
      QUERY_STRING: new URLSearchParams(request.query).toString(),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  })
  backend.stdin.on('error', () => {}).end(request.body)
  return parseCgi(await buffer(backend.stdout))
}

function parseCgi(output: Buffer): Reply {
  const end = output.indexOf('\r\n\r\n')
  const lines = output.subarray(0, end).toString().toLowerCase().split('\r\n')
  const { status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ', 2)))
  return { status: Number.parseInt(status), headers, body: output.subarray(end + 4) }
}
