import { describe, expect, test } from '@jest/globals'
import { covers, hostRuleSchema, spellAsRule } from '../../src/settings/host-rule.js'

describe('hostRuleSchema', () => {
  test.each([
    [' Example.COM. ', { kind: 'name', host: 'example.com' }],
    ['mirror:8443', { kind: 'name', host: 'mirror', port: 8443 }],
    ['bücher.example', { kind: 'name', host: 'xn--bcher-kva.example' }],
    ['*.example.com', { kind: 'wildcard', host: 'example.com' }],
    ['*.example.co.uk:80', { kind: 'wildcard', host: 'example.co.uk', port: 80 }],
    ['192.0.2.7:8080', { kind: 'address', host: '192.0.2.7', port: 8080 }],
    ['0x7f.1:80', { kind: 'address', host: '127.0.0.1', port: 80 }],
    ['[2001:DB8:0::7]:443', { kind: 'address', host: '2001:db8::7', port: 443 }],
  ])('reads %s', (text, rule) => {
    expect(hostRuleSchema.parse(text)).toEqual(rule)
  })

  test.each([
    ['*', 'too broad'],
    ['*.com', 'too broad'],
    ['*.co.uk:443', 'too broad'],
    ['https://user:hunter2@example.com/path', /not a URL: write example\.com$/],
    ['http://example.com:8080', 'write example.com:8080'],
    ['192.0.2.7', 'write 192.0.2.7:443'],
    ['[::1]', 'write [::1]:443'],
    ['localhost:4873', 'write 127.0.0.1:4873'],
    ...['', 'a b', 'a.*.example', '*.192.0.2.7:80', 'a..b', '-a.example', 'a:0', 'a:65536', 'a/b', '::1', 'a.1'].map(
      (text) => [text, 'is not a host'],
    ),
  ])('refuses "%s"', (text, message) => {
    expect(hostRuleSchema.safeParse(text).error?.issues[0]?.message).toMatch(message)
  })
})

test.each([
  ['example.com', 'example.com', 443, true],
  ['example.com', 'example.com', 80, true],
  ['example.com', 'example.com', 22, false],
  ['example.com', 'www.example.com', 443, false],
  ['example.com:8443', 'example.com', 443, false],
  ['*.example.com', 'a.b.example.com', 443, true],
  ['*.example.com', 'example.com', 443, false],
  ['*.example.com', 'badexample.com', 443, false],
  ['*.example.com:8443', 'a.example.com', 443, false],
])('whether %s covers %s:%d', (rule, host, port, expected) => {
  expect(covers(hostRuleSchema.parse(rule), { host, port })).toBe(expected)
})

test.each([
  ['example.com', 80, 'example.com'],
  ['example.com', 8443, 'example.com:8443'],
  ['192.0.2.7', 443, '192.0.2.7:443'],
  ['2001:db8::7', 80, '[2001:db8::7]:80'],
])('spells %s:%d as a rule that covers it', (host, port, spelling) => {
  expect(spellAsRule({ host, port })).toBe(spelling)
  expect(covers(hostRuleSchema.parse(spelling), { host, port })).toBe(true)
})
