import { describe, expect, test } from '@jest/globals'
import { readQuestion } from '../../src/guest/network/dns.mjs'
import { clientSandbox } from './client-sandbox.js'
import { startSite } from './harness.js'

describe('a program with no proxy setting', () => {
  test('reaches allowed names, and an allowed loopback address', async () => {
    const [plain, secure] = await Promise.all([startSite('http'), startSite('https')])
    const { run, sandbox } = await clientSandbox({ allow: [...plain.rules, ...secure.rules] })
    const urls = [`http://${plain.host}`, `https://${secure.host}`, `https://127.0.0.1:${secure.port}`]

    expect(Object.keys(sandbox.env).filter((name) => /proxy/i.test(name))).toEqual([])
    for (const url of urls) {
      expect(await run(`node -e 'fetch("${url}").then((reply) => reply.text()).then(console.log)'`)).toBe('hello\n')
    }
    expect(sandbox.deniedHosts()).toEqual([])
  })

  test('cannot resolve another name, which is listed and never looked up', async () => {
    const { run, sandbox, lookups } = await clientSandbox({ allow: ['*.site.test'] })
    const resolves = (name: string) => `getent ahostsv4 ${name} >/dev/null && echo ${name}`
    const names = ['a.site.test', 'site.test', 'secret.other.test', 'nowhere.invalid', 'app.localhost']

    expect(await run(`set +e; ${names.map(resolves).join('; ')}`)).toBe('a.site.test\napp.localhost\n')
    expect(sandbox.deniedHosts()).toEqual(['site.test', 'secret.other.test'])
    expect(lookups).toEqual([])
  })

  test('is told by a TLS alert that a name leads to an address that is not allowed', async () => {
    const site = await startSite('https')
    const { run, sandbox } = await clientSandbox({ allow: [site.host] })
    await expect(run(`curl -sS https://${site.host}`)).rejects.toThrow('alert access denied')
    expect(sandbox.deniedHosts()).toEqual([`127.0.0.1:${site.port}`])
  })

  test('still resolves names after packets that are not DNS', async () => {
    const { run } = await clientSandbox({ allow: ['site.test'] })
    const program = `import os, socket
for size in range(600): socket.socket(type=socket.SOCK_DGRAM).sendto(bytes([0,0,1,0,0,1]) + os.urandom(size), ("127.0.0.53", 53))
print(socket.gethostbyname("site.test"))`
    expect(await run(`python3 -c '${program}'`)).toMatch(/^127\.42\./)
  })
})

test("the sandbox's own addresses are those of a runner", async () => {
  const { run } = await clientSandbox({})
  const program = `import socket
print(sorted({each[4][0] for each in socket.getaddrinfo("localhost", 80)}))
print(socket.getaddrinfo("localhost", 80, socket.AF_INET, flags=socket.AI_ADDRCONFIG)[0][4][0])`
  expect(await run(`python3 -c '${program}'`)).toBe("['127.0.0.1', '::1']\n127.0.0.1\n")

  const serveAndFetch = `
    const { address, internal } = os.networkInterfaces().eth0[0]
    const server = http.createServer((_, response) => response.end('served')).listen(async () => {
      for (const host of [address, '[::1]', '127.0.0.2', os.hostname()]) {
        console.log(internal, await (await fetch('http://' + host + ':' + server.address().port)).text())
      }
      process.exit()
    })`
  expect(await run(`node -e "${serveAndFetch}"`)).toBe('false served\n'.repeat(4))
})

test.each([
  ['a response', '000181800001000000000000016100' + '00010001'],
  ['a compressed name', '000101000001000000000000c00c' + '00010001'],
  ['a question that is cut short', '0001010000010000000000000561'],
])('the name server ignores %s', (_, hex) => {
  expect(readQuestion(Buffer.from(hex, 'hex'))).toBeUndefined()
})
