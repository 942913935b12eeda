import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer as createWebServer } from 'node:http'
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { engineSocket } from '../../src/sandbox/engine/connection.js'
import { removeLeftovers } from '../../src/sandbox/leftovers.js'
import { dockerObjectsOf, harness, kinds, MIB, newOwner } from '../sandbox/harness.js'
import { cliReport, runCli } from '../support/bundle.js'
import { publicImages } from '../support/images.js'
import { oneAtATime } from '../support/one-at-a-time.js'
import { cart, Project } from '../support/project.js'
import { sh } from '../support/sandbox.js'

const { open } = harness()
const download = randomBytes(8 * MIB)
const web = createWebServer((_, response) => response.end(download))
const sockets: Socket[] = []
let requests = ''
const forwarder = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
  const engine = connect({ path: engineSocket(process.env), allowHalfOpen: true })
  sockets.push(client, engine)
  client.on('data', (chunk) => (requests += /"Type":"\w+"/.test(String(chunk)) ? chunk : ''))
  client.on('error', () => engine.destroy()).pipe(engine)
  engine.on('error', () => client.destroy()).pipe(client)
})
let env: Record<string, string>

async function listen(server: Server, host: string): Promise<string> {
  await once(server.listen(0, host).unref(), 'listening')
  return `${host}:${(server.address() as AddressInfo).port}`
}

beforeAll(async () => {
  env = { DOCKER_HOST: `tcp://${await listen(forwarder, '127.0.0.1')}`, ...(await publicImages()) }
})
afterAll(() => {
  web.close().closeAllConnections()
  for (const socket of sockets) socket.destroy()
})

test('a failure is reproduced in an image, with the source and the proxy carried over the API', async () => {
  const address = await listen(web, '127.0.0.2')
  const fetcher = `
    const hash = require('node:crypto').createHash('sha256')
    require('node:http').get('http://${address}/', (reply) =>
      reply.on('data', (chunk) => hash.update(chunk)).on('end', () => process.exit(+(hash.digest('hex') !== process.argv[2]))))`
  const run = `node fetch.cjs ${createHash('sha256').update(download).digest('hex')}`
  const project = await Project.start()
  try {
    project.setUp([{ run, recorded: { output: '', exitCode: 0 } }, 'node --test'], {
      ...cart('+'),
      'fetch.cjs': fetcher,
    })
    const args = ['replay', String((await project.push()).id), '--experiments=none', `--allow-hosts=${address}`]
    const { report } = await cliReport(args, { env: { ...project.env, ...env, HOME: project.git.gitDir } })

    expect(report.jobs).toMatchObject([{ verdict: 'reproduced', failures: [{ path: 'cart.test.mjs', line: 6 }] }])
    expect(report.jobs[0].details.notes).toContainEqual(expect.stringContaining('refail-test/node:24'))
    expect(requests).toContain('"Type":"volume"')
    expect(requests).not.toContain('"Type":"bind"')
  } finally {
    await project.close()
  }
})

test(
  'a rerun there reuses what was set up',
  oneAtATime(async () => {
    const project = await Project.start()
    try {
      project.setUp(['mkdir installed', 'test -d installed; test -f mended'])
      const args = ['rerun', String((await project.push()).id), '--offline']
      const options = { cwd: project.git.path, env: { ...project.env, ...env, HOME: project.git.gitDir } }
      expect((await runCli(args, options)).stdout).toContain('Still failing')
      project.git.commit({ mended: '' })
      expect((await runCli(args, options)).stdout).toMatch(/Reused[^]*Fixed/)
    } finally {
      await project.close()
      await removeLeftovers({ env, snapshots: true })
    }
  }),
)

test('the support files are read-only, the disk is polled, and nothing is left', async () => {
  const owner = newOwner()
  const sandbox = await open({}, { env, owner, limits: { memoryBytes: 256 * MIB, diskBytes: 160 * MIB } })
  expect(sandbox.receipt).toContainEqual({ check: 'disk', observed: expect.stringContaining('monitored by the host') })
  expect((await sh(sandbox, 'touch /refail/sources/x')).output).toContain('Read-only')
  expect(kinds(await sh(sandbox, 'dd if=/dev/zero of=big bs=1M count=400; sleep 100'))).toEqual(['disk'])
  await sandbox.close()
  expect((await dockerObjectsOf(owner)).count).toBe(0)
})
