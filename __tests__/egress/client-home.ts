import { execFile } from 'node:child_process'
import { mkdir, writeFile } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import { listenOnLoopback, temporaryFolder, type Proxy } from './harness.js'

export async function writeFiles(folder: string, files: Readonly<Record<string, string | Uint8Array>>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
}

/** Does a sandbox's part: forwards a loopback port to the proxy, and applies the setup to an empty home. */
export async function clientHome(proxy: Proxy) {
  const forwarder = createServer((client) => pipeline(client, connect(proxy.socketPath), client, () => undefined))
  const home = await temporaryFolder()
  const setup = proxy.clientSetup(`http://127.0.0.1:${await listenOnLoopback(forwarder)}`, join(home, 'refail'))
  await writeFiles(join(home, 'refail'), setup.files)
  await writeFiles(home, setup.homeFiles)
  const project = join(home, 'project')
  await mkdir(project)

  const env = { PATH: process.env.PATH, HOME: home, ...setup.env }
  const run = async (script: string): Promise<string> =>
    (await promisify(execFile)('bash', ['-ec', script], { cwd: project, env })).stdout
  return { home, project, run }
}
