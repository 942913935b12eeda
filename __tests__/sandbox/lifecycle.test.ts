import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import type Docker from 'dockerode'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { removeLeftovers } from '../../src/sandbox/leftovers.js'
import { recordingLogger } from '../support/logger.js'
import { sh } from '../support/sandbox.js'
import { dockerObjectsOf, harness, kinds, newOwner, tampering } from './harness.js'

const { open, folder } = harness()

describe('an unusable or limited engine', () => {
  test.each([() => `unix://${join(folder(), 'absent.sock')}`, () => 'ssh://engine.example'])(
    'is no engine (%#)',
    async (address) => {
      const env = { DOCKER_HOST: address() }
      await expect(open({}, { env })).rejects.toMatchObject({
        kind: 'no-engine',
        message: expect.stringContaining('For a replay'),
      })
      expect(await removeLeftovers({ env })).toBe(0)
    },
  )

  test("is refused when it sees neither this machine's files nor an image", async () => {
    const docker = tampering(({ HostConfig }) => {
      for (const mount of HostConfig?.Mounts ?? [])
        if (mount.Type === 'bind') mount.Source = `/elsewhere${mount.Source}`
    })
    await expect(
      open({}, { docker, env: { ...process.env, REFAIL_IMAGE_MIRROR: '127.0.0.1:1/absent' } }),
    ).rejects.toMatchObject({
      kind: 'no-engine',
      message: expect.stringContaining('cannot see'),
    })
  })

  test('gives read-only toolchains and no snapshot when it cannot mount overlays', async () => {
    const docker = createClient(process.env)
    const create = docker.createVolume.bind(docker)
    const createVolume = (options: Docker.VolumeCreateOptions) =>
      create(JSON.parse(JSON.stringify(options).replace('index=on', 'unknown=on')) as Docker.VolumeCreateOptions)
    const logger = recordingLogger()
    const sandbox = await open({}, { docker: Object.assign(docker, { createVolume }), logger })
    expect(sandbox.notes).toEqual([expect.stringContaining('cannot mount overlays')])
    expect((await sh(sandbox, 'touch file && touch /usr/local/x')).output).toMatch(/local\/x.*Read-only/)
    expect(await sandbox.snapshot()).toBeUndefined()
    expect(logger.messages.debug.join('\n')).toMatch(
      /retried without overlays.*lowerdir=[^]*No snapshot was taken: the engine cannot mount overlays/,
    )
  })
})

test('debug output describes the engine, the root, the limits, the isolation check and a skipped snapshot', async () => {
  const logger = recordingLogger()
  const sandbox = await open({}, { logger, limits: { processes: 321 } })
  await sh(sandbox, 'sleep 60 &')
  await sandbox.snapshot()
  const { Version } = await createClient(process.env).version()
  const log = logger.messages.debug.join('\n')
  expect(log).toContain(`Docker engine: ${Version} at unix://`)
  expect(log).toContain("on this machine's toolchains: local engine, overlays on")
  expect(log).toMatch(/Sandbox limits: .*321 processes/)
  expect(log).toMatch(/Isolation check: .*network: loopback only/)
  expect(log).toContain('No snapshot was taken: the steps left background processes running (1).')
})

// Newer engines open each mounted file for writing before they unpack an archive, and fail on a read-only mount.
test('the pause container has no file mounted inside a read-only mount', async () => {
  const mounts: Docker.MountSettings[] = []
  const docker = tampering(({ HostConfig }) => HostConfig.Init && mounts.push(...HostConfig.Mounts))
  await open({}, { docker })
  const files = mounts.filter(({ Type, Source }) => Type === 'bind' && statSync(Source).isFile())
  const isInReadOnly = (file) => mounts.some(({ Target, ReadOnly }) => ReadOnly && file.Target.startsWith(`${Target}/`))
  expect(files).not.toEqual([])
  expect(files.filter(isInReadOnly)).toEqual([])
})

test('an abandoned volume and folder with the labels and names of release 0.1.0 are removed', async () => {
  const owner = newOwner()
  const supportFolder = join(folder({ 'refail-kit-0123456789ab/file': '' }), 'refail-kit-0123456789ab')
  const Labels = {
    'refail.owner': owner,
    'refail.folder': supportFolder,
    'refail.realm': 'an earlier boot',
    'refail.process': '1:1',
    'refail.deadline': '1',
  }
  await createClient(process.env).createVolume({ Name: `refail-${owner}`, Labels })
  await removeLeftovers({ env: process.env })
  expect((await dockerObjectsOf(owner)).count).toBe(0)
  expect(existsSync(supportFolder)).toBe(false)
})

describe('the isolation check', () => {
  const weaken = (options: Docker.ContainerCreateOptions): void => {
    if (!options.Cmd?.some((word) => word.endsWith('agent.mjs'))) return
    const off = {
      CapDrop: [],
      SecurityOpt: ['seccomp=unconfined'],
      Memory: 0,
      MemorySwap: 0,
      CpuQuota: 0,
      PidsLimit: 0,
    }
    options.HostConfig = { ...options.HostConfig, ...off, ReadonlyRootfs: false, GroupAdd: ['50'], PidMode: '' }
  }
  const controls = [
    'user',
    'capabilities',
    'no-new-privileges',
    'seccomp',
    'deadline',
    'memory',
    'cpus',
    'processes',
    'mounts',
  ] as const

  test('names each control that is off, and nothing stays', async () => {
    const owner = newOwner()
    await expect(open({}, { owner, docker: tampering(weaken) })).rejects.toThrow(
      new RegExp(controls.map((name) => `${name} \\(`).join('.*')),
    )
    expect((await dockerObjectsOf(owner)).count).toBe(0)
  })

  test('marks a waived control as not enforced', async () => {
    const { receipt } = await open({}, { docker: tampering(weaken), waivedControls: controls })
    expect(receipt.filter(({ observed }) => observed.startsWith('NOT ENFORCED')).map(({ check }) => check)).toEqual(
      controls,
    )
  })
})

test.each([
  ['trusted', /root on this machine/, 'OK'],
  ['untrusted', /ignored/, ''],
] as const)('allow-docker-socket with %s code', async (trust, note, output) => {
  const sandbox = await open({ trust }, { capabilities: { dockerSocket: true } })
  expect(sandbox.notes).toEqual([expect.stringMatching(note)])
  expect(
    (await sh(sandbox, 'curl -s --noproxy "*" --unix-socket /refail/docker.sock http://engine/_ping')).output,
  ).toBe(output)
})

describe('nothing stays', () => {
  test('after an interruption, of a command or of the start', async () => {
    const owner = newOwner()
    const during = new AbortController()
    const sandbox = await open({}, { owner, signal: during.signal })
    const { folder: supportFolder = '' } = await dockerObjectsOf(owner)
    await expect(sh(sandbox, 'echo; sleep 60', { onOutput: () => during.abort() })).rejects.toMatchObject({
      kind: 'interrupted',
    })
    await Promise.all([sandbox.close(), sandbox.close()])
    expect(existsSync(supportFolder)).toBe(false)

    const early = new AbortController()
    const docker = tampering(() => early.abort())
    await expect(open({}, { owner, docker, signal: early.signal })).rejects.toMatchObject({ kind: 'interrupted' })
    expect((await dockerObjectsOf(owner)).count).toBe(0)
  })

  test('running after the lifetime, whatever a step signals', async () => {
    const owner = newOwner()
    const sandbox = await open({ lifetimeSeconds: 15 }, { owner })
    expect(kinds(await sh(sandbox, 'kill -STOP -1; sleep 100'))).toEqual(['time'])
    while ((await dockerObjectsOf(owner)).running > 0) await sleep(100)
    expect(await removeLeftovers({ env: process.env, owner })).toBeGreaterThan(0)
    expect((await dockerObjectsOf(owner)).count).toBe(0)
  })

  test("of a killed run, while a live run's objects are left alone", async () => {
    const owner = newOwner()
    const live = await open()
    const support = JSON.stringify(new URL('../support/sandbox.ts', import.meta.url))
    const script = `const { testExecutor, testSpec } = await import(${support})
      await testExecutor({ owner: '${owner}' }).open(testSpec('${folder()}'))
      console.log('open')`
    const run = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    await once(run.stdout, 'data')
    // For a moment after it has ended, the engine also lists the container that set up the network.
    for (let tries = 0; tries < 100 && (await dockerObjectsOf(owner)).running > 2; tries++) await sleep(100)
    const { folder: supportFolder = '', running } = await dockerObjectsOf(owner).finally(() => run.kill('SIGKILL'))
    expect(running).toBe(2)
    while ((await dockerObjectsOf(owner)).running > 0) await sleep(100)

    await removeLeftovers({ env: process.env })
    expect((await dockerObjectsOf(owner)).count).toBe(0)
    expect(existsSync(supportFolder)).toBe(false)
    expect((await sh(live, 'echo alive')).output).toBe('alive\n')
  })
})
