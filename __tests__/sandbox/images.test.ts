import { describe, expect, test } from '@jest/globals'
import type { SandboxSpec, ServiceSpec } from '../../src/model/sandbox.js'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { buildImage, minimalImage, postgresImage, redisImage } from '../support/images.js'
import { startImageRegistry } from '../support/image-registry.js'
import { closedEgress, sh } from '../support/sandbox.js'
import { harness, MIB } from './harness.js'

const { open, folder } = harness()
const job = (name: string): Partial<SandboxSpec> => ({ image: { name, chosenBy: 'workflow' }, layout: 'container' })

describe('a job image', () => {
  test('has its own variables, a writable /usr/local, a working Node.js and snapshots', async () => {
    const sandbox = await open(job(await minimalImage()))
    const child = `child_process.execFileSync(process.execPath, ["-p", "6 * 7"]).toString().trim()`
    const script = `echo $FROM_IMAGE $HOME $PWD $(id -un); ${sandbox.paths.node.join(' ')} -p '${child}'; echo kept >/usr/local/bin/x`
    expect(await sh(sandbox, script)).toMatchObject({ exitCode: 0, output: 'yes /github/home /__w runner\n42\n' })
    const attempt = await (await sandbox.snapshot())?.open()
    expect(attempt && (await sh(attempt, 'cat /usr/local/bin/x'))).toMatchObject({ output: 'kept\n' })
  })

  test('cannot reach the host through a link in place of a system folder', async () => {
    const host = folder({ canary: 'canary' })
    const entries = [{ path: 'usr/local', linkTo: host }]
    const sandbox = await open(job(await buildImage('linked', { entries })))
    expect((await sh(sandbox, 'cat /usr/local/canary')).output).toContain('No such file')
  })

  test('is refused with what it lacks', async () => {
    const name = await buildImage('no-shell', { entries: [{ path: 'usr/bin/sh', linkTo: 'absent' }] })
    await expect(open(job(name))).rejects.toThrow(/lacks sh\./)
  })

  test('is pulled, but only from an allowed registry', async () => {
    const registry = await startImageRegistry({ tools: {} })
    const address = registry.host
    try {
      const egress = { ...closedEgress, allowsRegistry: () => false }
      await expect(open(job(`${address}/tools`), { egress })).rejects.toThrow(`Add ${address} to allow-hosts`)
      const offline = { egress: { ...closedEgress, isOffline: true } }
      await expect(open(job(`${address}/tools`), offline)).rejects.toThrow('offline is set')
      expect(registry.requests).toEqual([])
      await expect(open(job(`${address}/absent`))).rejects.toThrow(/could not be pulled/)
      const sandbox = await open(job(`${address}/tools`))
      expect((await sh(sandbox, 'echo pulled')).output).toBe('pulled\n')
      await sandbox.close()
      await (await open(job(`${address}/tools`), offline)).close()
      await createClient(process.env).getImage(`${address}/tools`).remove()
    } finally {
      registry.close()
    }
  })
})

describe('services', () => {
  const health = (command: string) => ({ command, intervalSeconds: 10, timeoutSeconds: 20, retries: 5 })
  const service = (name: string, image: string, rest: Partial<ServiceSpec>): ServiceSpec => ({
    name,
    image,
    env: {},
    ports: [],
    ...rest,
  })

  test('are reached by name, on localhost and through mapped ports', async () => {
    const services = [
      service('cache', await redisImage(), {
        ports: [{ host: 16379, container: 6379 }],
        health: health('redis-cli ping'),
      }),
      service('db', await postgresImage(), {
        env: { POSTGRES_PASSWORD: 'pw' },
        ports: [{ container: 5432 }],
        health: health('pg_isready'),
      }),
    ]
    const sandbox = await open({ services })
    const script = `redis-cli -h cache set a 1; redis-cli -p 16379 save; redis-cli -h localhost -p 16379 get a
      PGPASSWORD=pw psql -h db -U postgres -Atc 'select 6 * 7'`
    expect((await sh(sandbox, script)).output).toBe('OK\nOK\n1\n42\n')
    expect(await sandbox.snapshot()).toBeUndefined()
  })

  test('that end are reported with their last words', async () => {
    const services = [
      service('cache', await redisImage(), { command: ['sh', '-c', 'echo no good >&2'], health: health('false') }),
    ]
    await expect(open({ services })).rejects.toThrow(/cache did not become ready.*uid 999[^]*no good/)
  })

  test('that run out of memory are an obstacle', async () => {
    const services = [service('cache', await redisImage(), { ports: [{ container: 6379 }] })]
    const sandbox = await open({ services }, { limits: { memoryBytes: 64 * MIB } })
    const { obstacles } = await sh(sandbox, 'redis-cli setrange large 200000000 x')
    const seen = [...obstacles]
    while (seen.length === 0) seen.push(...(await sh(sandbox, 'sleep 0.1')).obstacles)
    expect(seen).toMatchObject([{ kind: 'memory' }])
  })

  test('cannot share a port', async () => {
    const services = ['a', 'b'].map((name) => service(name, 'redis', { ports: [{ container: 6379 }] }))
    await expect(open({ services })).rejects.toThrow('Both a and b need port 6379')
  })
})
