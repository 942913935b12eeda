import { createServer, type IncomingMessage } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { connect } from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { askHttp, askHttps, certificates, listenOnLoopback, madeUpSecret, startProxy, startSite } from './harness.js'

const password = `${madeUpSecret()}@`
const basic = Buffer.from(`me:${password}`).toString('base64')

/** A company's proxy. It tunnels to loopback only, and answers plain requests with a page that quotes them. */
async function startUpstream(scheme: string) {
  const asked: (string | undefined)[] = []
  const server = scheme === 'https' ? createHttpsServer(certificates) : createServer()
  server.on('request', ({ url, headers }, response) => response.end(`${url} ${headers['proxy-authorization']}`))
  server.on('connect', ({ url, headers, socket }: IncomingMessage) => {
    asked.push(url)
    if (headers['proxy-authorization'] !== `Basic ${basic}`) return void socket.end('HTTP/1.1 407 No\r\n\r\n')
    const target = connect(Number(url?.split(':')[1]), '127.0.0.1').on('error', () => socket.destroy())
    socket.on('error', () => target.destroy()).write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(target).pipe(socket)
  })
  const host = `127.0.0.1:${await listenOnLoopback(server)}`
  return { asked, anonymous: `${scheme}://${host}`, url: `${scheme}://me:${encodeURIComponent(password)}@${host}` }
}

describe.each(['http', 'https'])("the machine's own %s proxy", (scheme) => {
  test('carries tunnels, and requests with a credential', async () => {
    const [upstream, site, bound] = await Promise.all([startUpstream(scheme), startSite('https'), startSite('https')])
    const secret = madeUpSecret()
    const proxy = await startProxy({
      allow: [...site.rules, ...bound.rules],
      bind: { [`KEY https://${bound.host}/`]: secret },
      machine: { proxies: { https: upstream.url } },
    })
    const headers = { authorization: 'refail-placeholder-KEY' }
    for (const { host } of [site, bound]) expect((await askHttps(proxy, host, { headers })).body).toBe('hello')
    expect(upstream.asked).toEqual([site.host, bound.host])
    expect(bound.requests[0]?.headers.authorization).toBe(secret)
    expect(JSON.stringify(proxy.clientSetup('http://127.0.0.1:1', '/files'))).not.toContain(password.slice(0, -1))
  })

  test('gets plain requests for names that only it can resolve, and cannot echo its password', async () => {
    const upstream = await startUpstream(scheme)
    const proxy = await startProxy({ allow: ['inside.invalid'], machine: { proxies: { http: upstream.url } } })
    const { body } = await askHttp(proxy, 'inside.invalid', { path: '/page' })
    expect(body).toBe(`http://inside.invalid/page Basic ${'*'.repeat(basic.length)}`)
  })
})

test('the allowlist and the address rules come before the upstream proxy', async () => {
  const [upstream, site] = await Promise.all([startUpstream('http'), startSite('https')])
  const proxy = await startProxy({ allow: [site.host], machine: { proxies: { https: upstream.url } } })
  for (const host of [site.host, `other.test:${site.port}`]) await expect(askHttps(proxy, host)).rejects.toThrow('403')
  expect(upstream.asked).toEqual([])
})

test('a proxy that refuses, or is of another kind, is explained', async () => {
  const [upstream, site] = await Promise.all([startUpstream('http'), startSite('https')])
  const through = async (https: string) =>
    askHttps(await startProxy({ allow: site.rules, machine: { proxies: { https } } }), site.host)
  await expect(through(upstream.anonymous)).rejects.toThrow("this machine's own proxy answered 407")
  await expect(through(upstream.url.replace('http', 'socks5'))).rejects.toThrow('https_proxy is not an http://')
})
