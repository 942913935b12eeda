import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, jest, test } from '@jest/globals'
import { sh, testExecutor, testSpec } from '../support/sandbox.js'
import { dockerObjectsOf, harness, newOwner, tampering } from './harness.js'

const { folder } = harness()

/** An executor whose likely sandbox has a running pod. */
async function prepared(overrides = {}) {
  const owner = newOwner()
  const pods: unknown[] = []
  const docker = tampering(({ HostConfig }) => void (HostConfig.NetworkMode === 'none' && pods.push(HostConfig)))
  const likely = testSpec(folder(), { trust: 'untrusted' })
  const executor = testExecutor({ owner, docker, ...overrides }).prepare(likely)
  while ((await dockerObjectsOf(owner)).running === 0) await sleep(20)
  return { owner, pods, likely, executor, supportFolder: (await dockerObjectsOf(owner)).folder }
}

test('the likely sandbox takes over the prepared pod, and the next one gets its own', async () => {
  const { owner, pods, likely, executor } = await prepared()
  const first = await executor.open({ ...likely, fittingImage: 'node:22', resume: { name: 'x', accepts: () => true } })
  await executor.close()
  expect([(await sh(first, 'touch made; echo works')).output, pods.length]).toEqual(['works\n', 1])

  const second = await executor.open(likely)
  expect([(await sh(second, 'ls')).output, pods.length]).toEqual(['', 2])
  await Promise.all([first.close(), second.close()])
  expect((await dockerObjectsOf(owner)).count).toBe(0)
})

test.each([{ trust: 'trusted' }, { linksTemporaryFolder: true }, { lifetimeSeconds: 160 }])(
  'a sandbox with %j gets its own pod, and the prepared one is removed',
  async (difference) => {
    const { owner, pods, likely, executor, supportFolder } = await prepared()
    const sandbox = await executor.open({ ...likely, ...difference })
    await executor.close()
    expect([pods.length, existsSync(supportFolder)]).toEqual([2, false])
    await sandbox.close()
    expect((await dockerObjectsOf(owner)).count).toBe(0)
  },
)

test('a pod that is not wanted leaves nothing, however far it has come', async () => {
  const { owner, likely, executor } = await prepared()
  await executor.close()
  for (const milliseconds of [0, 25, 50, 100, 200, 400]) {
    const early = testExecutor({ owner }).prepare(likely)
    await sleep(milliseconds)
    await early.close()
  }
  expect((await dockerObjectsOf(owner)).count).toBe(0)
})

test('an engine that never answers is hung up on when no sandbox is wanted', async () => {
  const path = join(folder(), 'silent.sock')
  // Without its time limit, only `close` can end the request.
  const limit = jest.spyOn(AbortSignal, 'timeout').mockReturnValue(new AbortController().signal)
  const server = createServer().listen(path)
  const executor = testExecutor({ env: { DOCKER_HOST: `unix://${path}` } }).prepare(testSpec(folder()))
  const [socket] = await once(server, 'connection')
  await Promise.all([executor.close(), once(socket.resume(), 'close')])
  expect(socket.destroyed).toBe(true)
  limit.mockRestore()
  server.close()
})

test('an interruption leaves nothing', async () => {
  const interruption = new AbortController()
  const { owner, likely, executor } = await prepared({ signal: interruption.signal })
  interruption.abort()
  await expect(executor.open(likely)).rejects.toMatchObject({ kind: 'interrupted' })
  await executor.close()
  expect((await dockerObjectsOf(owner)).count).toBe(0)
})

test('a missing engine is reported only when a sandbox is wanted', async () => {
  const likely = testSpec(folder())
  const executor = testExecutor({ env: { DOCKER_HOST: `unix://${join(folder(), 'absent.sock')}` } })
  await expect(executor.prepare(likely).close()).resolves.toBeUndefined()
  await expect(executor.prepare(likely).open(likely)).rejects.toMatchObject({ kind: 'no-engine' })
})
