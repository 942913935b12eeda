import { execFileSync } from 'node:child_process'
import type { RequestListener } from 'node:http'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { SecretMask } from '../../src/egress/secret-mask.js'
import {
  ask,
  askHttp,
  askHttps,
  madeUpSecret,
  secureTunnel,
  startProxy,
  startSite,
  type ProxyOptions,
} from './harness.js'

const secret = madeUpSecret()
const PLACEHOLDER = 'refail-placeholder-KEY'
const BEARER = { path: '/api/item', headers: { authorization: `Bearer ${PLACEHOLDER}` } }
const base64 = (plain: string) => Buffer.from(plain).toString('base64')

async function bindSite(handler?: RequestListener, options: ProxyOptions = {}) {
  const site = await startSite('https', handler)
  const bind = { [`KEY https://${site.host}/api/ GET,POST`]: `${secret}\n` }
  const proxy = await startProxy({ allow: [`127.0.0.1:${site.port}`], bind, ...options })
  const seen = () => JSON.stringify(site.requests.map(({ url, rawHeaders }) => [url, rawHeaders]))
  return { site, proxy, seen }
}

describe('the secret is added', () => {
  test.each<[string, (token: string) => string]>([
    ['authorization', (token) => `Bearer ${token}`],
    ['authorization', (token) => token],
    ['authorization', (token) => `Basic ${base64(`me:${token}`)}`],
    ['authorization', (token) => `Basic ${base64(`${token}:`)}`],
    ['x-api-key', (token) => token],
    ['private-token', (token) => token],
    ['x-nuget-apikey', (token) => token],
  ])('to %s, form %#', async (name, spell) => {
    const { site, proxy } = await bindSite((request, response) => request.pipe(response))
    const request = { method: 'POST', path: '/api/ask', headers: { [name]: spell(PLACEHOLDER) }, body: 'question' }
    expect(await askHttps(proxy, site.host, request)).toMatchObject({ status: 200, body: 'question' })
    expect(site.requests[0]?.headers[name]).toBe(spell(secret))
  })

  test("for a fork's code only when the operator opts in", async () => {
    const refused = await bindSite(undefined, { trust: 'untrusted' })
    await expect(askHttps(refused.proxy, refused.site.host, BEARER)).rejects.toThrow('403')
    expect(refused.proxy.clientSetup('http://127.0.0.1:1', '/files').env).not.toHaveProperty('KEY')

    const { site, proxy, seen } = await bindSite(undefined, { trust: 'untrusted', credentialsForForks: true })
    await askHttps(proxy, site.host, BEARER)
    expect(seen()).toContain(secret)
  })
})

describe('the secret is withheld', () => {
  test.each([{ path: '/admin' }, { path: '/api/%2e%2e/admin' }, { method: 'DELETE' }])('from %j', async (change) => {
    const { site, proxy } = await bindSite()
    expect(await askHttps(proxy, site.host, { ...BEARER, ...change })).toMatchObject({ body: 'hello' })
    expect(site.requests[0]?.headers).not.toHaveProperty('authorization')
  })

  test('from other headers, the URL and the body', async () => {
    const { site, proxy, seen } = await bindSite((request, response) => request.pipe(response))
    const headers = { 'user-agent': PLACEHOLDER, authorization: `Bearer x${PLACEHOLDER}` }
    const request = { method: 'POST', path: `/api/?key=${PLACEHOLDER}`, headers, body: PLACEHOLDER }
    expect(await askHttps(proxy, site.host, request)).toMatchObject({ body: PLACEHOLDER })
    expect(seen()).not.toContain(secret)
  })

  test('from TRACE, and from a request that names another host', async () => {
    const { site, proxy } = await bindSite()
    const statusOf = async (change: object) => (await askHttps(proxy, site.host, { ...BEARER, ...change })).status
    expect(await statusOf({ method: 'TRACE' })).toBe(405)
    expect(await statusOf({ path: 'https://other.test/api/' })).toBe(400)
    expect(await statusOf({ headers: { ...BEARER.headers, host: 'other.test' } })).toBe(421)
    expect(site.requests).toEqual([])
  })

  test('from plain HTTP to the same port', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: site.rules, bind: { [`KEY https://${site.host}/`]: secret } })
    await askHttp(proxy, site.host, BEARER)
    expect(site.requests[0]?.headers.authorization).toBe(BEARER.headers.authorization)
  })

  test('from a server whose certificate is not trusted', async () => {
    const { site, proxy } = await bindSite(undefined, { machine: { extraCertificates: [] } })
    const answer = await askHttps(proxy, site.host, BEARER)
    expect(answer).toMatchObject({ status: 502, body: expect.stringContaining('SELF_SIGNED_CERT_IN_CHAIN') })
    expect(site.requests).toEqual([])
  })

  test('from a server whose certificate is for another name', async () => {
    const site = await startSite('https')
    const host = `impostor.test:${site.port}`
    const proxy = await startProxy({ allow: site.rules, bind: { [`KEY https://${host}/`]: secret } })
    expect((await askHttps(proxy, host, BEARER)).body).toContain('ERR_TLS_CERT_ALTNAME_INVALID')
    expect(site.requests).toEqual([])
  })

  test("from a redirect's target, bound to another secret or not", async () => {
    const [unbound, bound] = await Promise.all([startSite('https'), startSite('https')])
    const location = `https://${unbound.host}/api/item`
    const site = await startSite('https', (_request, response) => response.writeHead(302, { location }).end())
    const proxy = await startProxy({
      allow: [site, unbound, bound].flatMap(({ rules }) => rules),
      bind: { [`KEY https://${site.host}/`]: secret, [`OTHER https://${bound.host}/`]: madeUpSecret() },
    })
    expect(await askHttps(proxy, site.host, BEARER)).toMatchObject({ status: 302, headers: { location } })
    expect(unbound.requests).toEqual([])
    for (const target of [unbound, bound]) {
      await askHttps(proxy, target.host, BEARER)
      expect(target.requests[0]?.headers.authorization).toBe(BEARER.headers.authorization)
    }
  })
})

test('headers that would change the method, path or range do not reach a bound host', async () => {
  const { site, proxy, seen } = await bindSite()
  const overrides = { 'x-http-method-override': 'DELETE', 'x-original-url': '/admin', range: 'bytes=0-3' }
  await askHttps(proxy, site.host, { ...BEARER, headers: { ...BEARER.headers, ...overrides } })
  expect(seen()).toContain(secret)
  expect(seen()).not.toMatch(/DELETE|admin|bytes/)
})

describe('an echoed secret', () => {
  const stars = '*'.repeat(secret.length)

  test.each(['identity', 'gzip'])('is masked in the headers and in a body sent as %s', async (encoding) => {
    const { site, proxy } = await bindSite(({ headers: { authorization = '' } }, response) => {
      response.writeHead(401, authorization, { echo: authorization, 'content-encoding': encoding, [secret]: 'name' })
      response.end(encoding === 'gzip' ? gzipSync(authorization) : authorization)
    })
    const answer = await askHttps(proxy, site.host, BEARER)
    expect(answer).toMatchObject({ status: 401, headers: { echo: `Bearer ${stars}` }, body: `Bearer ${stars}` })
    expect(JSON.stringify(answer)).not.toContain(secret)
  })

  test.each(['a', 'ab', 'abc'])('is masked inside Basic with the user %s', async (user) => {
    const { site, proxy } = await bindSite((request, response) => response.end(request.headers.authorization))
    const headers = { authorization: `Basic ${base64(`${user}:${PLACEHOLDER}`)}` }
    expect((await askHttps(proxy, site.host, { ...BEARER, headers })).body).toMatch(/^Basic \S{2,6}\*{52,}\S{0,3}$/)
  })

  test('is withheld with the whole answer when its encoding is unknown', async () => {
    const { site, proxy } = await bindSite((_request, response) => {
      response.writeHead(200, { 'content-encoding': 'rot13' }).end('unreadable')
    })
    expect(await askHttps(proxy, site.host, BEARER)).toMatchObject({ status: 502 })
  })

  test('is masked wherever the chunks are cut', async () => {
    const pieces = fc.array(fc.constantFrom(secret, secret.slice(0, 9), ' and '))
    const property = fc.asyncProperty(pieces, fc.integer({ min: 1, max: 60 }), async (parts, size) => {
      const body = parts.join('')
      const chunks = body.match(new RegExp(`.{1,${size}}`, 'g')) ?? []
      const masked = await text(Readable.from(chunks).pipe(new SecretMask([secret]).body()))
      expect(masked).toBe(body.replaceAll(secret, stars))
    })
    await fc.assert(property, { seed: 1 })
  })

  test('does not hold up an event stream', async () => {
    const { site, proxy } = await bindSite((_request, response) => response.write('data: first\n\n'))
    const socket = await secureTunnel(proxy, site.host)
    socket.write(`GET /api/events HTTP/1.1\r\nHost: ${site.host}\r\n\r\n`)
    let arrived = ''
    for await (const chunk of socket) if ((arrived += chunk).includes('data: first\n\n')) break
    expect(arrived).toContain('data: first\n\n')
  })
})

test('the CA is limited to the bound hosts, and opens no other TLS', async () => {
  const other = await startSite('https')
  const bound = await startSite('https')
  const proxy = await startProxy({
    allow: [...other.rules, ...bound.rules],
    bind: { [`KEY https://${bound.host}/`]: secret, 'KEY https://[::1]:1/': secret },
  })
  expect((await secureTunnel(proxy, other.host)).getPeerCertificate().issuer.O).toBe('test ca')
  const socket = await secureTunnel(proxy, bound.host)
  expect(socket.getPeerCertificate().issuer.CN).toBe('refail credential proxy CA')
  expect(await ask(socket, bound.host)).toMatchObject({ body: 'hello' })

  const input = proxy.clientSetup('http://127.0.0.1:1', '/files').files['ca-extra.pem']
  const constraints = execFileSync('openssl', ['x509', '-noout', '-ext', 'nameConstraints'], { input }).toString()
  expect(constraints).toMatch(/critical\s+Permitted:\s+DNS:site\.test\s+IP:0:0:0:0:0:0:0:1\/FFFF/)
})

test('an empty secret binds nothing, and one that no header can hold is refused', async () => {
  const line = 'KEY https://site.test/'
  const proxy = await startProxy({ bind: { [line]: '' } })
  expect(proxy.clientSetup('http://127.0.0.1:1', '/files').env).not.toHaveProperty('KEY')
  for (const unusable of ['short', `${secret}\r\nx: y`]) {
    await expect(startProxy({ bind: { [line]: unusable } })).rejects.toMatchObject({ kind: 'input' })
  }
})
