import { expect, test } from '@jest/globals'
import { credentialBindingSchema, isInScope } from '../../src/settings/credential-binding.js'

test('reads a binding, with GET and HEAD by default', () => {
  expect(credentialBindingSchema.parse('NPM_TOKEN https://NPM.example.com/scope\r')).toEqual({
    variable: 'NPM_TOKEN',
    host: 'npm.example.com',
    port: 443,
    pathPrefix: '/scope/',
    methods: ['GET', 'HEAD'],
  })
  expect(credentialBindingSchema.parse('KEY\thttps://127.0.0.1:8443 post, Get')).toMatchObject({
    port: 8443,
    pathPrefix: '/',
    methods: ['POST', 'GET'],
  })
})

test.each([
  ['KEY=hunter2 https://example.com/', 'name of the variable'],
  ['KEY http://example.com/', 'https:// URL'],
  ['KEY hunter2', 'https:// URL'],
  ['KEY https://me:hunter2@example.com/', 'no user, password or query'],
  ['KEY https://example.com/?key=hunter2', 'no user, password or query'],
  ['KEY https://*.example.com/', 'exactly one host'],
  ['KEY https://localhost:8443/', '127.0.0.1'],
  ['KEY https://example.com/scope/*', 'plain path prefix'],
  ['KEY https://example.com/ GET,TRACE', 'only the methods'],
  ['KEY https://example.com/ hunter2', 'only the methods'],
])('refuses "%s" without quoting it', (line, message) => {
  const { error } = credentialBindingSchema.safeParse(line)
  expect(error?.issues[0]?.message).toContain(message)
  expect(error?.message).not.toMatch(/hunter2/i)
})

const binding = credentialBindingSchema.parse('KEY https://example.com/@scope/')

test.each(['/@scope', '/@scope/', '/@scope%2fname', '/%40scope/a/-/a-1.0.0.tgz', '/@scope/.well-known?up=/../'])(
  '%s is in scope, for the bound methods only',
  (path) => {
    expect(isInScope(binding, 'GET', path)).toBe(true)
    expect(isInScope(binding, 'PUT', path)).toBe(false)
  },
)

test.each([
  '/',
  '/@scoped/name',
  '/@SCOPE/name',
  '//@scope/name',
  '/admin?/@scope/',
  '/@scope/..',
  '/@scope/../admin',
  '/@scope/%2e%2E/admin',
  '/@scope%2f..%2fadmin',
  '/@scope/%252e%252e/admin',
  '/@scope/..;/admin',
  '/@scope/..#/admin',
  '/@scope/a\\..\\..\\admin',
  '/@scope/a%5c..%5c..%5cadmin',
  '/@scope/%c0%ae%c0%ae/admin',
  '/@scope/%ef%bc%8e%ef%bc%8e/admin',
  '/@scope/.%00./admin',
  '/admin/../@scope/name',
])('%s is out of scope', (path) => {
  expect(isInScope(binding, 'GET', path)).toBe(false)
})
