import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { madeUpSecret, startProxy, type ProxyOptions } from './harness.js'

const PROXY_URL = 'http://127.0.0.1:3128'

async function setupFor(options: ProxyOptions, localNames?: string[]) {
  return (await startProxy(options)).clientSetup(PROXY_URL, '/refail', localNames)
}

const ADDRESS_RULE = ['192.0.2.7:8080']

test('tools get no setting when there is nothing to add', async () => {
  const allow = ['example.com', '127.0.0.2:4873']
  expect(await setupFor({ allow, machine: { extraCertificates: [] } })).toEqual({
    ...{ env: {}, files: {}, homeFiles: {} },
    loopbackEndpoints: [{ host: '127.0.0.2', port: 4873 }],
  })
})

test('tools are told of the proxy when a rule allows an address outside loopback', async () => {
  const { env, homeFiles } = await setupFor({ allow: ADDRESS_RULE }, ['postgres'])
  const own = 'localhost,127.0.0.1,::1,0.0.0.0,refail,postgres'
  expect(env).toMatchObject({ http_proxy: PROXY_URL, HTTPS_PROXY: PROXY_URL, NO_PROXY: own, no_proxy: own })
  const forJava = own.replace('::1', '[::1]').replaceAll(',', '|')
  expect(homeFiles['.gradle/gradle.properties']).toContain(`systemProp.http.nonProxyHosts=${forJava}\n`)
  expect(homeFiles['.mavenrc']).toContain('-Daether.connector.http.useSystemProperties=true')
  expect(parse(homeFiles['.yarnrc.yml'])).toEqual({ httpProxy: PROXY_URL, httpsProxy: PROXY_URL })
})

test("a service's name cannot add to Maven's files", async () => {
  const { homeFiles } = await setupFor({ allow: ADDRESS_RULE }, ['$(id)'])
  expect(JSON.stringify(homeFiles)).not.toContain('$(id)')
})

test("the machine's registry reaches npm, Yarn and Corepack", async () => {
  const npmRegistry = 'http://mirror.example/npm/'
  const { env, homeFiles } = await setupFor({ machine: { npmRegistry, extraCertificates: [] } })
  expect(homeFiles['.npmrc']).toBe(`registry=${npmRegistry}\n`)
  expect(env.COREPACK_NPM_REGISTRY).toBe('http://mirror.example/npm')
  expect(parse(homeFiles['.yarnrc.yml'] ?? '')).toEqual({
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
