import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, cpSync, readdirSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { engineSocket } from '../../src/sandbox/engine/connection.js'
import { GUEST_FOLDER, sh } from '../support/sandbox.js'
import { harness } from './harness.js'

const { open, folder } = harness()

test('an ordinary user who can reach the engine gets a sandbox with their own uid and none of their groups', async () => {
  const isRoot = process.getuid?.() === 0
  const [uid, dockerGroup] = isRoot ? [4241, 4242] : [process.getuid?.(), process.getgid?.()]
  const place = folder()
  cpSync(GUEST_FOLDER, join(place, 'guest'), { recursive: true })
  // The tests' engine may be root's alone, so the user gets a socket of the test's own, for one group as is usual.
  const socket = join(place, 'docker.sock')
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const engine = connect({ path: engineSocket(process.env) ?? '', allowHalfOpen: true })
    client.on('error', () => engine.destroy()).pipe(engine)
    engine.on('error', () => client.destroy()).pipe(client)
  })
  await once(relay.listen(socket), 'listening')
  chmodSync(socket, 0o660)
  chownSync(socket, -1, dockerGroup ?? -1)

  const script = `const { testExecutor, testSpec, sh } = await import(${JSON.stringify(new URL('../support/sandbox.ts', import.meta.url))})
    if (${isRoot}) process.setgroups([${dockerGroup}]), process.setgid(${uid}), process.setuid(${uid})
    process.umask(0o077)
    const env = { DOCKER_HOST: 'unix://${socket}', HOME: '${place}' }
    const sandbox = await testExecutor({ env, guestFolder: '${place}/guest' }).open(testSpec('${place}'))
    await sh(sandbox, 'id -G >/usr/local/bin/ids')
    console.log((await sh(await (await sandbox.snapshot()).open(), 'id -u; cat /usr/local/bin/ids')).output)
    await sandbox.close()`
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--import=tsx',
      '--input-type=module',
      '-e',
      script,
    ])
    expect(stdout).toBe(`${uid}\n${uid}\n\n`)
  } finally {
    relay.close()
  }
})

test('a runner that is installed within /usr is hidden, and npm installs globally', async () => {
  const runner = '/usr/share/doc'
  expect(readdirSync(runner)).not.toEqual([])
  const sandbox = await open({}, { env: { ...process.env, RUNNER_TEMP: `${runner}/_work/_temp` } })
  await sandbox.writeFiles([
    {
      path: '/tmp/tool/package.json',
      content: JSON.stringify({ name: 'refail-test-tool', version: '1.0.0', bin: 'cli' }),
    },
    { path: '/tmp/tool/cli', content: '#!/bin/sh\necho installed\n' },
  ])
  const result = await sh(
    sandbox,
    `ls -A ${runner}; npm install --global --offline --silent /tmp/tool; refail-test-tool`,
  )
  expect(result.output).toBe('installed\n')
})
