import { execFileSync } from 'node:child_process'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { startNpmRegistry } from '../support/npm-registry.js'
import { clientSandbox } from './client-sandbox.js'
import { afterTest, madeUpSecret, startSite, temporaryFolder, type ProxyOptions } from './harness.js'

const secret = madeUpSecret()

describe('npm ci', () => {
  const QUIET = '--no-audit --no-fund --no-update-notifier --fetch-retries=0'

  async function npmProject(token: string | undefined, optionsFor: (url: string) => ProxyOptions) {
    const registry = await startNpmRegistry({ token })
    afterTest(() => registry.close())
    const name = '@acme/widget'
    const locked = await registry.publish({ name, version: '1.0.0', date: new Date('2020-01-01') })
    await registry.publish({ name, version: '1.1.0' })

    const options = optionsFor(registry.url)
    const machine = { extraCertificates: [registry.ca], npmRegistry: registry.url }
    const client = await clientSandbox({ ...options, machine })
    const manifest = { dependencies: { [name]: '^1.0.0' } }
    const lock = { lockfileVersion: 3, packages: { '': manifest, [`node_modules/${name}`]: locked } }
    await client.write({
      'package.json': JSON.stringify(manifest),
      'package-lock.json': JSON.stringify(lock),
    })
    const install = (command = 'ci') =>
      client.run(`npm ${command} ${QUIET} >log 2>&1 || { cat log; exit 1; }; node -p "require('${name}')"`)
    return { ...client, registry, install }
  }

  test("installs from the machine's registry, and only through the proxy", async () => {
    const online = await npmProject(undefined, () => ({}))
    expect(await online.install()).toBe('1.0.0\n')
    const offline = await npmProject(undefined, () => ({ offline: true }))
    await expect(offline.install()).rejects.toThrow('ECONNREFUSED')
  })

  test('installs from a registry that demands a token, holding only the placeholder', async () => {
    const bindScope = (url: string) => ({ bind: { [`NPM_TOKEN ${url}@acme/`]: secret } })
    const { write, registry, run, install } = await npmProject(secret, bindScope)
    await write({ '.npmrc': `//${registry.host}/:_authToken=\${NPM_TOKEN}\n` })

    expect(await install()).toBe('1.0.0\n')
    expect(await install('update --before 2021-01-01')).toBe('1.0.0\n')
    expect(await install('update')).toBe('1.1.0\n')
    expect(registry.requests.filter(({ status }) => status !== 200)).toEqual([])
    expect(await run('env | tee env.txt')).toContain('NPM_TOKEN=refail-placeholder-NPM_TOKEN')
    expect(await run(`grep -rlF ${secret} ~ /refail/proxy || echo none`)).toBe('none\n')
  })

  test("needs no .npmrc for the machine's registry, and gets no token for a fork's code", async () => {
    const bindAll = (url: string) => ({ bind: { [`NPM_TOKEN ${url}`]: secret } })
    expect(await (await npmProject(secret, bindAll)).install()).toBe('1.0.0\n')
    const fork = await npmProject(secret, (url) => ({ ...bindAll(url), trust: 'untrusted' }))
    await expect(fork.install()).rejects.toThrow('E401')
  })
})

test('curl fetches from allowed hosts, sends a bound key, and shows a denial', async () => {
  const [plain, secure, api] = await Promise.all([startSite('http'), startSite('https'), startSite('https')])
  const allow = [plain, secure, api].flatMap(({ rules }) => rules)
  const { run } = await clientSandbox({ allow, bind: { [`KEY https://${api.host}/v1 POST`]: secret } })

  expect(await run(`curl -fsS http://${plain.host} https://${secure.host}`)).toBe('hellohello')
  expect(await run(`curl -fsS -H "x-api-key: $KEY" -d '{}' https://${api.host}/v1/messages`)).toBe('hello')
  expect(api.requests[0]?.headers['x-api-key']).toBe(secret)
  await expect(run(`curl -sS http://other.test:${plain.port}`)).rejects.toThrow('Could not resolve host')
})

test('git clones with a bound password', async () => {
  const served = await temporaryFolder()
  const commit = 'git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m first'
  execFileSync('bash', ['-ec', `git init -q; ${commit}; git update-server-info`], { cwd: served })
  const site = await startSite('https', ({ url = '', headers }, response) => {
    if (headers.authorization !== `Basic ${Buffer.from(`me:${secret}`).toString('base64')}`) {
      return void response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
    }
    const file = createReadStream(join(served, url.replace(/\?.*/, '')))
    file.on('error', () => response.writeHead(404).end()).pipe(response)
  })
  const { run } = await clientSandbox({ allow: site.rules, bind: { [`KEY https://${site.host}/`]: secret } })
  expect(await run(`git clone -q "https://me:$KEY@${site.host}/.git" .; git log --format=%s`)).toBe('first\n')
})

test("Python accepts the proxy's certificate under strict checks", async () => {
  const site = await startSite('https')
  const { run } = await clientSandbox({ allow: site.rules, bind: { [`KEY https://${site.host}/`]: secret } })
  const program = [
    'import ssl, urllib.request',
    'context = ssl.create_default_context()',
    'context.verify_flags |= ssl.VERIFY_X509_STRICT',
    `print(urllib.request.urlopen("https://${site.host}/", context=context).read().decode())`,
  ]
  expect(await run(`/usr/bin/python3 -c '${program.join('; ')}'`)).toBe('hello\n')
})

test('with a rule for an address outside loopback, tools are told of the proxy and still reach names', async () => {
  const site = await startSite('https')
  const { run } = await clientSandbox({ allow: [...site.rules, '192.0.2.7:8080'] })
  expect(await run(`curl -sS -w ' %{http_connect}' https://${site.host}`)).toBe('hello 200')
})
