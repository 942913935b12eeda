import { once } from 'node:events'
import { Duplex } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { connect } from 'node:tls'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { readClientHello } from '../../src/egress/client-hello.js'
import { startProxy, startSite, tunnel } from './harness.js'

function realHello(servername: string): Promise<Buffer> {
  return new Promise((write) => connect({ socket: new Duplex({ read: () => undefined, write }), servername }))
}

function inRecordsOf(size: number, hello: Buffer): Buffer {
  const records: Uint8Array[] = []
  for (let start = 5; start < hello.length; start += size) {
    const fragment = hello.subarray(start, start + size)
    records.push(Uint8Array.of(22, 3, 1, fragment.length >> 8, fragment.length & 0xff), fragment)
  }
  return Buffer.concat(records)
}

test.each([4096, 50])('finds the name only once the hello is whole, in records of %d bytes', async (size) => {
  const hello = inRecordsOf(size, await realHello('site.test'))
  for (let length = 0; length < hello.length; length++) {
    expect(readClientHello(hello.subarray(0, length))).toEqual({ kind: 'incomplete' })
  }
  expect(readClientHello(hello)).toEqual({ kind: 'tls', serverNames: ['site.test'] })
})

test('gives up on a hello that is huge or in crumbs', async () => {
  expect(readClientHello(Buffer.of(22, 3, 1, 0xff, 0xff))).toEqual({ kind: 'malformed' })
  expect(readClientHello(inRecordsOf(1, await realHello('site.test')))).toEqual({ kind: 'malformed' })
})

test('never throws on a damaged hello', async () => {
  const hello = await realHello('site.test')
  const damage = fc.array(fc.tuple(fc.nat(hello.length - 1), fc.nat(255)), { minLength: 1 })
  const property = fc.property(damage, (changes) => {
    const damaged = Buffer.from(hello)
    for (const [index, byte] of changes) damaged[index] = byte
    expect(() => readClientHello(damaged)).not.toThrow()
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test.each([
  ['site.test', 'handshake', 22],
  ['other.test', 'alert', 21],
])('a hello for %s that arrives in pieces is met with the %s record', async (name, _record, recordType) => {
  const site = await startSite('https')
  const socket = await tunnel(await startProxy({ allow: site.rules }), site.host)
  const hello = inRecordsOf(100, await realHello(name))
  const answering = once(socket, 'data')
  for (let start = 0; start < hello.length; start += 7) {
    socket.write(hello.subarray(start, start + 7))
    await setImmediate()
  }
  const [answer] = (await answering) as [Buffer]
  expect(answer[0]).toBe(recordType)
})
