import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import type { Egress } from '../../src/model/egress.js'
import { parseAptRequest } from '../../src/sandbox/apt/request.js'
import { aptImage } from '../support/images.js'
import { closedEgress, sh } from '../support/sandbox.js'
import { harness, kinds } from './harness.js'

const { open, folder } = harness()
const SOURCE = 'deb [trusted=yes] http://login:canary@packages.example/ ./\n'
const CONTROL = 'Package: greeter\nVersion: 1.0\nArchitecture: all\nMaintainer: none\nDescription: greets\n'
let egress: Egress

beforeAll(() => {
  const tree = folder({
    'DEBIAN/control': CONTROL,
    'DEBIAN/postinst':
      '#!/bin/sh\necho "$(id -u) $(ls /usr/local/bin/planted /tmp/planted 2>/dev/null)" >/etc/greeter\n',
    'usr/bin/greet': '#!/bin/sh\necho hello\n',
  })
  const path = join(folder(), 'greeter.deb')
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '--build', tree, path])
  const deb = readFileSync(path)
  const index = `${CONTROL}Filename: greeter.deb\nSize: ${deb.length}\nSHA256: ${createHash('sha256').update(deb).digest('hex')}\n`
  egress = {
    ...closedEgress,
    async listen(socketPath) {
      const repository = createServer(({ url = '' }, response) => {
        const body = url.endsWith('/Packages') ? index : url.endsWith('.deb') ? deb : undefined
        response.statusCode = body ? 200 : 404
        response.end(body)
      })
      await once(repository.listen(socketPath), 'listening')
      return {
        clientSetup: () => ({ env: {}, files: {}, homeFiles: {}, loopbackEndpoints: [] }),
        deniedHosts: () => [],
        close: async () => void repository.close().closeAllConnections(),
      }
    },
  }
})

const INSTALL = `touch /usr/local/bin/planted /tmp/planted
  sudo apt-get update -qq; sudo -E DEBIAN_FRONTEND=noninteractive apt install -y greeter >/tmp/log 2>&1 || cat /tmp/log
  greet; cat /etc/greeter`

test("a package is installed by root, out of the steps' reach, and is there at once", async () => {
  const etc = folder({ 'sources.list': SOURCE })
  const APT_CONFIG = join(folder({ config: `Dir::Etc "${etc}";\n` }), 'config')
  const sandbox = await open({}, { egress, env: { ...process.env, APT_CONFIG } })
  expect(await sh(sandbox, INSTALL)).toEqual({ exitCode: 0, obstacles: [], output: 'hello\n0 \n' })
  expect(existsSync('/usr/bin/greet')).toBe(false)
  expect((await sh(sandbox, 'rm /usr/bin/greet')).output).toContain('Read-only')
  expect((await sh(sandbox, 'grep -rls canary /var/lib/apt /var/log /etc/apt')).output).toBe('')

  const attempt = await (await sandbox.snapshot())?.open()
  const missing = attempt && (await sh(attempt, 'greet; sudo apt-get install absent'))
  expect(missing).toMatchObject({
    exitCode: 100,
    obstacles: [{ kind: 'package' }],
    output: expect.stringMatching(/^hello\n[^]*Unable to locate/),
  })
})

test("an image's apt serves, unless a fork chose the image", async () => {
  const image = { name: await aptImage(SOURCE), chosenBy: 'workflow' } as const
  expect((await sh(await open({ image }, { egress }), INSTALL)).output).toBe('hello\n0 \n')
  expect(kinds(await sh(await open({ image, trust: 'untrusted' }, { egress }), INSTALL))).toEqual(['package'])
})

test.each([
  [
    '-y install -o APT::Update::Pre-Invoke::=id g++ a:i386=1:2~b',
    { kind: 'install', packages: ['g++', 'a:i386=1:2~b'], recommends: true },
  ],
  ['install --no-install-recommends -t stable jq', { kind: 'install', packages: ['jq'], recommends: false }],
  ['-qq update', { kind: 'nothing' }],
  ...['install ./x.deb', 'install bash-', 'install lib*', 'install ~i', 'install $(id)', 'purge jq'].map(
    (line): [string, Record<string, unknown>] => [line, { kind: 'refused' }],
  ),
])('apt-get %s', (line, expected) => {
  expect(parseAptRequest(line.split(' '))).toMatchObject(expected)
})
