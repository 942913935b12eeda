import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { createEgress } from '../../src/egress/proxy-egress.js'
import { recordingLogger } from '../support/logger.js'
import {
  ask,
  askHttp,
  askHttps,
  dial,
  exchange,
  listenOnLoopback,
  received,
  secureTunnel,
  startProxy,
  startSite,
  temporaryFolder,
  tunnel,
} from './harness.js'

describe('debug output', () => {
  test('names each allowed and refused host once, and no proxy password', async () => {
    const site = await startSite('http')
    const logger = recordingLogger()
    const machine = { proxies: { https: 'http://me:hunter2@127.0.0.1:1' } }
    const proxy = await startProxy({ allow: site.rules, machine, logger })
    for (const host of [site.host, site.host, 'other.test', 'other.test']) await askHttp(proxy, host)
    expect(logger.messages.debug.filter((line) => line.includes('.test'))).toEqual([
      `The proxy allowed ${site.host}.`,
      'The proxy refused a request with status 403: other.test is not in allow-hosts',
    ])
    expect(logger.messages.debug.join()).toContain('HTTPS proxy set')
    expect(logger.messages.debug.join()).not.toContain('hunter2')
  })

  test('is capped, however many hosts are asked for', async () => {
    const logger = recordingLogger()
    const proxy = await startProxy({ logger })
    for (let index = 0; index < 250; index++) await askHttp(proxy, `host-${index}.test`)
    expect(logger.messages.debug.filter((line) => line.includes('refused'))).toHaveLength(200)
    expect(logger.messages.debug.at(-1)).toContain('omitted')
  })
})

describe('an allowed host', () => {
  test('is reached over TLS that the proxy does not open, after one lookup', async () => {
    const site = await startSite('https')
    const proxy = await startProxy({ allow: site.rules })
    const socket = await secureTunnel(proxy, site.host)
    expect(socket.getPeerCertificate().issuer.O).toBe('test ca')
    expect(await ask(socket, site.host)).toMatchObject({ status: 200, body: 'hello' })
    expect(proxy.lookups).toEqual(['site.test'])
    expect(proxy.deniedHosts()).toEqual([])
  })

  test.each(['http', 'https'] as const)('gets and returns a large body whole, over %s', async (scheme) => {
    const site = await startSite(scheme, (request, response) => request.pipe(response))
    const proxy = await startProxy({ allow: site.rules })
    const body = randomBytes(2 << 20).toString('hex')
    const answer = await (scheme === 'http' ? askHttp : askHttps)(proxy, site.host, { method: 'POST', body })
    expect(answer.body === body).toBe(true)
  })

  test('answers pipelined requests in order, on one connection, without proxy headers', async () => {
    const site = await startSite('http', (request, response) => response.end(`<${request.url}>`))
    const proxy = await startProxy({ allow: site.rules })
    const get = (path: string, header: string) =>
      `GET http://${site.host}${path} HTTP/1.1\r\nHost: ${site.host}\r\n${header}\r\n\r\n`
    const answers = await exchange(proxy, get('/a%2f/../b', 'Proxy-Authorization: x') + get('?c', 'Connection: close'))
    expect(answers.match(/<.*?>/g)).toEqual(['</a%2f/../b>', '</?c>'])
    expect(site.requests[0]?.headers).not.toHaveProperty('proxy-authorization')
    expect(new Set(site.requests.map(({ socket }) => socket)).size).toBe(1)
  })

  test("includes the machine's own npm registry and apt mirrors", async () => {
    const [npm, apt, builtIn] = await Promise.all([startSite('http'), startSite('http'), startSite('http')])
    const url = ({ port }: { port: number }) => `http://127.0.0.1:${port}/`
    const machine = { npmRegistry: url(npm), aptMirrors: [url(apt)], defaultNpmRegistry: async () => url(builtIn) }
    const proxy = await startProxy({ machine })
    for (const { port } of [npm, apt, builtIn]) expect((await askHttp(proxy, `127.0.0.1:${port}`)).body).toBe('hello')
  })

  test('that fails is a bad gateway, and no denial', async () => {
    const port = await listenOnLoopback(createServer((socket) => socket.resetAndDestroy()))
    const proxy = await startProxy({ allow: [`127.0.0.1:${port}`, 'nowhere.invalid'] })
    expect(await askHttp(proxy, `127.0.0.1:${port}`)).toMatchObject({ status: 502 })
    await expect(tunnel(proxy, 'nowhere.invalid:443')).rejects.toThrow(/^502 .*does not resolve/)
    expect(proxy.deniedHosts()).toEqual([])
  })
})

describe('a denial', () => {
  test('is explained, listed once, and made without a lookup', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: [`127.0.0.1:${site.port}`, 'site.test'] })
    const explanation = `refail: ${site.host} is not in allow-hosts`
    expect(await askHttp(proxy, site.host)).toMatchObject({ status: 403, body: `${explanation}\n` })
    await expect(tunnel(proxy, site.host.toUpperCase())).rejects.toThrow(`403 Forbidden (${explanation})`)
    expect(proxy.deniedHosts()).toEqual([site.host])
    expect(proxy.lookups).toEqual([])
    expect(site.requests).toEqual([])
  })

  test('covers loopback, by name and in every spelling', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: [site.host] })
    for (const host of ['site.test', '127.0.0.1', '2130706433', '0x7f.1']) {
      expect(await askHttp(proxy, `${host}:${site.port}`)).toMatchObject({ status: 403 })
    }
    expect(proxy.deniedHosts()).toEqual([`127.0.0.1:${site.port}`])
    expect(site.requests).toEqual([])
  })

  test('meets everything when offline', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: site.rules, offline: true })
    expect(await askHttp(proxy, site.host)).toMatchObject({ status: 403, body: expect.stringContaining('offline') })
    expect(proxy.deniedHosts()).toEqual([site.host])
  })

  test('joins a bounded list of valid names', async () => {
    const proxy = await startProxy({})
    for (const host of ['[x](y).test', '%0a::error::.test', `${'a'.repeat(64)}.test`, 'a.test:0']) {
      expect(await exchange(proxy, `CONNECT ${host} HTTP/1.1\r\n\r\n`)).toMatch(/^HTTP\/1.1 400/)
    }
    for (let index = 0; index < 60; index++) await askHttp(proxy, `host${index}.test`)
    expect(proxy.deniedHosts()).toEqual(Array.from({ length: 50 }, (_, index) => `host${index}.test`))
  })
})

describe('an allowed host is no front for another', () => {
  test.each(['other.test', ''])('by the TLS name "%s"', async (name) => {
    const site = await startSite('https')
    const proxy = await startProxy({ allow: site.rules })
    await expect(secureTunnel(proxy, site.host, name)).rejects.toThrow(/alert access denied/)
  })

  test('by the Host header, inside a tunnel or not', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: site.rules })
    const headers = { host: `other.test:${site.port}` }
    expect(await askHttp(proxy, site.host, { headers })).toMatchObject({ status: 421 })
    expect(await ask(await tunnel(proxy, site.host), site.host, { headers })).toMatchObject({ status: 421 })
    const twice = `GET http://${site.host}/ HTTP/1.1\r\nHost: ${site.host}\r\nHost: other.test\r\n\r\n`
    expect(await exchange(proxy, twice)).toMatch(/^HTTP\/1.1 4/)
    expect(site.requests).toEqual([])
    expect(await ask(await tunnel(proxy, site.host), site.host)).toMatchObject({ body: 'hello' })
  })

  test('by a request hidden in a body', async () => {
    const site = await startSite('http', (request, response) => request.pipe(response))
    const proxy = await startProxy({ allow: site.rules })
    const body = 'GET /hidden HTTP/1.1\r\nHost: other.test\r\n\r\n'
    for (const framing of [{ 'content-length': body.length }, { 'transfer-encoding': 'chunked' }]) {
      const headers = { ...framing, connection: 'content-length, transfer-encoding' }
      expect(await askHttp(proxy, site.host, { headers, body })).toMatchObject({ body })
    }
    expect(site.requests.map(({ url }) => url)).toEqual(['/', '/'])
  })
})

describe('a client', () => {
  test('that sends nonsense or hangs up early leaves the proxy serving', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: site.rules })
    const connect = `CONNECT ${site.host} HTTP/1.1\r\n\r\n`
    const get = `GET http://${site.host}/ HTTP/1.1\r\nHost: ${site.host}\r\n`
    const inputs = [
      '\0\xff\r\n\r\n',
      'GET / HTTP/1.1\r\nHost: site.test\r\n\r\n',
      'OPTIONS * HTTP/1.0\r\n\r\n',
      `GET http://${site.host}/\xe9 HTTP/1.0\r\n__proto__: x\r\n\r\n`,
      `${get}Connection: upgrade\r\nUpgrade: websocket\r\n\r\n\x81`,
      `${get}Expect: 100-continue\r\nContent-Length: 9\r\n\r\nhalf`,
      `${get}Transfer-Encoding: chunked\r\n\r\nzz\r\n`,
      `${get}\r\n${connect}`,
      `${get}\r\n`.repeat(500),
      connect + connect,
      `${connect}SSH-2.0-client\r\n`,
      `${connect}\x16\x03\x01\x00\x04\x01\x00\x00\x00`,
      `${connect}\x16\x03`,
      connect,
    ]
    for (const input of inputs) {
      await received(dial(proxy).end(input, 'latin1'))
      const rude = dial(proxy)
      rude.write(input, 'latin1', () => rude.destroy())
    }
    expect(await askHttp(proxy, site.host)).toMatchObject({ body: 'hello' })
  })

  test('cannot send endless headers, or TRACE', async () => {
    const site = await startSite('http')
    const proxy = await startProxy({ allow: site.rules })
    expect(await askHttp(proxy, site.host, { headers: { big: 'x'.repeat(40_000) } })).toMatchObject({ status: 431 })
    expect(await askHttp(proxy, site.host, { method: 'TRACE' })).toMatchObject({ status: 405 })
    expect(site.requests).toEqual([])
  })

  test('is dropped when it stalls, at any stage', async () => {
    const site = await startSite('https')
    const proxy = await startProxy({ allow: site.rules, limits: { handshakeMs: 1000, idleMs: 1000 } })
    const established = await secureTunnel(proxy, site.host)
    const stalls = ['', 'GET http://', `CONNECT ${site.host} HTTP/1.1\r\n\r\n\x16`]
    const endings = await Promise.all([received(established), ...stalls.map((bytes) => exchange(proxy, bytes))])
    expect(endings).toHaveLength(4)
    expect(established.destroyed).toBe(true)
  })

  test('gets only so many connections', async () => {
    const site = await startSite('https')
    const proxy = await startProxy({ allow: site.rules, limits: { connections: 2 } })
    await Promise.all([tunnel(proxy, site.host), tunnel(proxy, site.host)])
    await expect(tunnel(proxy, site.host)).rejects.toThrow(/hang up|ECONNRESET|EPIPE/)
  })

  test('that leaves takes its request to the host with it', async () => {
    const site = await startSite('http', (_request, response) => response.write('endless'))
    const proxy = await startProxy({ allow: site.rules })
    const client = dial(proxy)
    client.write(`GET http://${site.host}/ HTTP/1.0\r\n\r\n`)
    await once(client, 'data')
    client.destroy()
    await Promise.all(site.requests.map(({ socket }) => received(socket)))
    expect(site.requests.map(({ socket }) => socket.destroyed)).toEqual([true])
  })
})

test('closing ends open tunnels and removes the socket', async () => {
  const site = await startSite('https')
  const proxy = await startProxy({ allow: site.rules })
  const ending = received(await secureTunnel(proxy, site.host))
  await proxy.close()
  await ending
  expect(existsSync(proxy.socketPath)).toBe(false)
})

test.each([
  ['missing/proxy.sock', 'cannot listen'],
  ['x'.repeat(108), 'too long'],
])('a socket that cannot be made is a set-up failure', async (name, message) => {
  const machine = { aptMirrors: [], proxies: {}, extraCertificates: [] }
  const egress = createEgress({
    allowHosts: [],
    offline: true,
    credentials: [],
    credentialsForForks: false,
    machine,
    logger: recordingLogger(),
  })
  await expect(egress.listen(join(await temporaryFolder(), name), 'trusted')).rejects.toMatchObject({
    kind: 'setup',
    message: expect.stringContaining(message),
  })
})
