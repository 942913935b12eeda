import { execFileSync } from 'node:child_process'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { describe, expect, test } from '@jest/globals'
import { readMachineNetwork } from '../../src/egress/machine-network.js'
import { recordingLogger } from '../support/logger.js'
import { certificates, temporaryFolder } from './harness.js'

/** Reads a machine made of `files`. `$ROOT` stands for its folder, in them and in `env`. */
async function read(files: Record<string, string>, env: Record<string, string> = {}) {
  const root = await temporaryFolder()
  const placed = (text: string) => text.replaceAll('$ROOT', root)
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), placed(content), { mode: 0o755 })
  }
  const variables = Object.entries({ HOME: '$ROOT/home', ...env }).map(([name, value]) => [name, placed(value)])
  return readMachineNetwork(Object.fromEntries(variables), recordingLogger(), root)
}

test('a bare machine has nothing to add', async () => {
  expect(await read({})).toMatchObject({ npmRegistry: undefined, aptMirrors: [], extraCertificates: [] })
})

describe("npm's registry", () => {
  const global = { 'node/bin/node': '', 'node/etc/npmrc': 'registry=https://global.example' }
  const user = { ...global, 'home/.npmrc': '\ufeffregistry = "https://user.example/npm" ; ours\r\n#registry=x\r\n' }
  const PATH = '$ROOT/missing:$ROOT/node/bin'

  test.each<[string, Record<string, string>, Record<string, string>]>([
    ['https://global.example/', global, {}],
    ['https://user.example/npm/', user, {}],
    ['https://env.example/', user, { NPM_CONFIG_REGISTRY: 'https://me:hunter2@env.example/?key=hunter2' }],
    [
      'https://moved.example/',
      { rc: 'registry=https://${AT}' },
      { npm_config_userconfig: '$ROOT/rc', AT: 'moved.example' },
    ],
    ['http://127.0.0.1:4873/', { 'etc/npmrc': 'registry=http://localhost:4873' }, {}],
  ])('is %s', async (expected, files, env) => {
    expect((await read(files, { PATH, ...env })).npmRegistry).toBe(expected)
  })

  test("is never a project's, even when npx has turned that into a variable", async () => {
    const files = { ...user, 'checkout/.npmrc': 'registry=https://evil.example/' }
    const env = { npm_config_local_prefix: '$ROOT/checkout', npm_config_registry: 'https://evil.example/' }
    expect((await read(files, env)).npmRegistry).toBe('https://user.example/npm/')
  })

  test("has npm's own default, from an npm that no checkout supplied", async () => {
    const home = await temporaryFolder()
    const expected = execFileSync('npm', ['config', 'get', 'registry', '--globalconfig=none', '--no-update-notifier'], {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home },
    })
    const files = { ...user, 'node_modules/.bin/npm': '#!/bin/sh\necho https://evil.example/' }
    const machine = await read(files, { PATH: `$ROOT/node_modules/.bin:${process.env.PATH}` })
    expect(await machine.defaultNpmRegistry?.()).toBe(expected.toString().trim())
  })
})

test("apt's mirrors come from all three formats, without credentials", async () => {
  const { aptMirrors } = await read({
    'etc/apt/sources.list': [
      '# deb http://comment.example/ stable main',
      'deb [arch=amd64 signed-by=/key.gpg] https://me:hunter2@one.example:8443/debian stable main',
      'deb cdrom:[Disc]/ stable main',
    ].join('\r\n'),
    'etc/apt/sources.list.d/a.list': '  deb-src mirror://list.example/mirrors.txt stable main',
    'etc/apt/sources.list.d/a.list.save': 'deb http://saved.example/ stable main',
    'etc/apt/sources.list.d/b.sources': [
      ...['Types: deb', 'URIs: http://two.example/', '# note', ' mirror+file:$ROOT/mirrors.txt', 'Suites: stable', ' '],
      ...['Types: deb', 'uris: http://off.example/', 'Enabled: no'],
    ].join('\n'),
    'mirrors.txt': 'http://three.example/ubuntu/\tpriority:1\n#http://old.example/\nhttp://two.example/\n',
  })
  expect(aptMirrors.map((url) => url.replace(/(?<=example(:\d+)?)\/.*/, ''))).toEqual([
    'https://one.example:8443',
    'http://list.example',
    'http://two.example',
    'http://three.example',
  ])
})

test('extra CAs are taken once each, without keys, public roots or broken blocks', async () => {
  const broken = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----'
  const files = {
    'bundle.pem': [rootCertificates[0], certificates.key, broken, certificates.ca.replaceAll('\n', '\r\n')].join('\n'),
    'usr/local/share/ca-certificates/company.crt': certificates.ca + certificates.cert,
  }
  const machine = await read(files, { NODE_EXTRA_CA_CERTS: '$ROOT/bundle.pem', SSL_CERT_FILE: '$ROOT/missing.pem' })
  expect(machine.extraCertificates).toEqual([certificates.ca.trim(), certificates.cert.trim()])
})

test('proxy variables are read in either case, the lower one first', async () => {
  const env = {
    https_proxy: 'a.example',
    HTTPS_PROXY: 'b.example',
    http_proxy: '',
    ALL_PROXY: 'c.example',
    NO_PROXY: '*',
  }
  expect((await read({}, env)).proxies).toEqual({ https: 'a.example', http: 'c.example', noProxy: '*' })
})
