import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { madeUpSecret, startProxy, type ProxyOptions } from './harness.js'

const PROXY_URL = 'http://127.0.0.1:3128'

async function setupFor(options: ProxyOptions, localNames?: string[]) {
  return (await startProxy(options)).clientSetup(PROXY_URL, '/refail', localNames)
}

test('tools keep their own roots and registry when there is nothing to add', async () => {
  const { env, files, homeFiles } = await setupFor({ machine: { extraCertificates: [] } })
  expect(Object.keys(env).filter((name) => !/proxy/i.test(name))).toEqual([])
  expect(env).toMatchObject({ http_proxy: PROXY_URL, HTTPS_PROXY: PROXY_URL })
  expect(files).toEqual({})
  expect(Object.keys(homeFiles)).not.toContain('.npmrc')
})

test.each([
  [[], 'localhost,127.0.0.1,::1,0.0.0.0,postgres'],
  [['127.0.0.2:4873'], 'localhost,127.0.0.1,::1,0.0.0.0,postgres'],
  [['127.0.0.1:4873'], 'localhost,::1,0.0.0.0,postgres'],
])("with %j listed, the sandbox's own hosts are %s", async (allow, expected) => {
  const { env, homeFiles } = await setupFor({ allow }, ['postgres'])
  expect(env).toMatchObject({ NO_PROXY: expected, no_proxy: expected })
  const forJava = expected.replace('::1', '[::1]').replaceAll(',', '|')
  expect(homeFiles['.m2/settings.xml']).toContain(`<nonProxyHosts>${forJava}</nonProxyHosts>`)
  expect(homeFiles['.gradle/gradle.properties']).toContain(`systemProp.http.nonProxyHosts=${forJava}\n`)
})

test("a service's name cannot add to Maven's files", async () => {
  const { homeFiles } = await setupFor({}, ['$(id)</nonProxyHosts>'])
  expect(JSON.stringify(homeFiles)).not.toContain('$(id)')
})

test("the machine's registry reaches npm, Yarn and Corepack", async () => {
  const npmRegistry = 'http://mirror.example/npm/'
  const { env, homeFiles } = await setupFor({ machine: { npmRegistry, extraCertificates: [] } })
  expect(homeFiles['.npmrc']).toBe(`registry=${npmRegistry}\n`)
  expect(env.COREPACK_NPM_REGISTRY).toBe('http://mirror.example/npm')
  expect(parse(homeFiles['.yarnrc.yml'] ?? '')).toEqual({
    httpProxy: PROXY_URL,
    httpsProxy: PROXY_URL,
    npmRegistryServer: npmRegistry,
    unsafeHttpWhitelist: ['mirror.example'],
  })
})

test('a binding gives a placeholder and a CA, and neither a secret nor a key', async () => {
  const secret = madeUpSecret()
  const setup = await setupFor({ bind: { 'KEY https://site.test/': secret }, machine: { extraCertificates: [] } })
  expect(setup.env).toMatchObject({ KEY: 'refail-placeholder-KEY' })
  const paths = Object.values(setup.env).filter((value) => value.startsWith('/refail/'))
  expect(Object.keys(setup.files).map((name) => `/refail/${name}`)).toEqual(expect.arrayContaining(paths))
  expect(JSON.stringify(setup)).not.toMatch(new RegExp(`${secret}|PRIVATE KEY`))
})
