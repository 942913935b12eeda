import { describe, expect, jest, test } from '@jest/globals'
import { allowedAddresses } from '../../src/egress/allowlist.js'
import { DEFAULT_HOSTS } from '../../src/egress/default-hosts.js'
import { createEgress } from '../../src/egress/proxy-egress.js'
import { upstreamFor } from '../../src/egress/upstream-proxy.js'
import { hostRuleSchema } from '../../src/settings/host-rule.js'
import { recordingLogger } from '../support/logger.js'

// Nothing in this file opens a connection: it asks the policy what it would permit.

const ENDPOINT = { host: 'cdn.site.example', port: 443 }
const parse = (rules: string[]) => rules.map((rule) => hostRuleSchema.parse(rule))

function permitted(rules: string[], answers: string[]): Promise<string[]> {
  return allowedAddresses({ rules: parse(rules), denialReason: 'is not listed' }, ENDPOINT, async () => answers)
}

describe('a name that resolves to', () => {
  test.each([
    ['127.0.0.1', '127.0.0.1:443'],
    ['127.8.9.10', '127.8.9.10:443'],
    ['0.0.0.0', '0.0.0.0:443'],
    ['169.254.7.7', '169.254.7.7:443'],
    ['224.0.0.9', '224.0.0.9:443'],
    ['::1', '[::1]:443'],
    ['::', '[::]:443'],
    ['fe80::7%eth0', '[fe80::7]:443'],
    ['::ffff:127.0.0.1', '[::ffff:7f00:1]:443'],
    ['::ffff:10.0.0.7', '[::ffff:a00:7]:443'],
    ['::7f00:1', '[::7f00:1]:443'],
    ['64:ff9b::7f00:1', '[64:ff9b::7f00:1]:443'],
    ['2002:7f00:1::', '[2002:7f00:1::]:443'],
  ])('%s is refused until %s is listed', async (address, rule) => {
    await expect(permitted([ENDPOINT.host], [address])).rejects.toMatchObject({ rule })
    await expect(permitted([ENDPOINT.host, rule.replace(/443$/, '80')], [address])).rejects.toMatchObject({ rule })
    await expect(permitted([ENDPOINT.host, rule], [address])).resolves.toHaveLength(1)
  })

  test.each(['10.0.0.7', '172.16.0.7', '192.168.0.7', '100.64.0.7', '198.18.0.7', 'fd12::7', '64:ff9b::a00:7'])(
    '%s needs an exact rule',
    async (address) => {
      await expect(permitted(['*.site.example'], [address])).rejects.toMatchObject({ rule: ENDPOINT.host })
      await expect(permitted(['*.site.example', ENDPOINT.host], [address])).resolves.toEqual([address])
    },
  )

  test('a mix of addresses keeps only the permitted ones', async () => {
    const answers = ['127.0.0.1', '11.22.33.44', '10.0.0.7', '2a00::7']
    await expect(permitted(['*.site.example'], answers)).resolves.toEqual(['11.22.33.44', '2a00::7'])
  })
})

test('slow rules are asked for only when no exact rule decides', async () => {
  const lazyRules = jest.fn(async () => parse([ENDPOINT.host]))
  const resolve = async () => ['10.0.0.7']
  await allowedAddresses({ rules: parse([ENDPOINT.host]), lazyRules, denialReason: '' }, ENDPOINT, resolve)
  expect(lazyRules).not.toHaveBeenCalled()
  expect(await allowedAddresses({ rules: [], lazyRules, denialReason: '' }, ENDPOINT, resolve)).toEqual(['10.0.0.7'])
})

test.each([
  'cdn.playwright.dev',
  'download.cypress.io',
  'binaries.prisma.sh',
  'golangci-lint.run',
  'mise.jdx.dev',
  'api.bell-sw.com',
  'repo.anaconda.com',
  'get-ghcup.haskell.org',
])('%s, from which a popular tool downloads, is allowed by default', async (host) => {
  const policy = { rules: parse(Object.values(DEFAULT_HOSTS).flat()), denialReason: '' }
  expect(await allowedAddresses(policy, { host, port: 443 }, async () => ['11.22.33.44'])).toEqual(['11.22.33.44'])
})

test('no default rule opens an address or an unusual port', () => {
  const rules = parse(Object.values(DEFAULT_HOSTS).flat())
  expect(rules.filter((rule) => rule.kind === 'address' || rule.port !== undefined)).toEqual([])
})

test.each([
  ['docker.io', true],
  ['GHCR.io:443', true],
  ['ghcr.io:5000', false],
  ['images.example:5000', true],
  ['images.example', false],
  ['localhost:5000', false],
  ['docker.io.evil.example', false],
  ['', false],
])('whether images may come from "%s"', (registry, expected) => {
  const options = {
    allowHosts: parse(['images.example:5000']),
    credentials: [],
    credentialsForForks: false,
    logger: recordingLogger(),
    machine: { aptMirrors: [], proxies: {}, extraCertificates: [] },
  }
  expect(createEgress({ ...options, offline: false }).allowsRegistry(registry)).toBe(expected)
})

test.each([
  ['*', 'a.example', true],
  ['other.example, site.example', 'cdn.site.example', true],
  ['.site.example', 'site.example', true],
  ['*.SITE.example', 'cdn.site.example', true],
  ['site.example', 'website.example', false],
  ['site.example:443', 'site.example', true],
  ['site.example:8443', 'site.example', false],
  ['10.0.0.0/8', '10.1.2.3', true],
  ['10.0.0.0/8', 'fd12::7', false],
  ['10.0.0.0/8', 'site.example', false],
  ['fd12::7', 'fd12::7', true],
  ['FD12::7', 'fd12::7', true],
  ['[fd12::7]:443', 'fd12::7', true],
  ['[fd12::7]:8443', 'fd12::7', false],
  ['*site.example', 'website.example', true],
  ['*site.example:8443', 'website.example', false],
  ['.site.example', 'website.example', false],
  ['*:443', 'a.example', true],
  ['*:8443', 'a.example', false],
  ['other.example,,', 'a.example', false],
  ['', '127.0.0.2', true],
])('whether NO_PROXY=%s keeps %s off the upstream proxy', (noProxy, host, isDirect) => {
  const proxy = upstreamFor({ https: 'proxy.example:3128', noProxy }, { host, port: 443 }, 'https')
  expect(proxy).toEqual(isDirect ? undefined : { host: 'proxy.example', port: 3128, secure: false })
})
