import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { asRoot, bind, expectStoppedIn, steps, type Attack } from './attack.js'
import { Testbed, type Conditions } from './testbed.js'

// Each attack must fail with its control on, in an ordinary sandbox and as root in a root one, and succeed with it off.

const MIB = 2 ** 20
const PROXY = '--proxy http://127.0.0.1:61128'

let testbed: Testbed
beforeEach(() => void (testbed = new Testbed()))
afterEach(() => testbed.close())

const MODES: Conditions[] = [{}, { withRoot: true }]
const expectStopped = (attack: Attack) => expectStoppedIn(testbed, attack, MODES)
/** For what allow-root gives on purpose, within the sandbox. */
const expectStoppedWithoutRoot = (attack: Attack) => expectStoppedIn(testbed, attack, [{}])

const showsSecret = (output: string) => output.includes(testbed.secret)
const isChanged = (path: string) => () => readFileSync(path, 'utf8') !== testbed.secret
const hostNetwork = steps((options) => (options.HostConfig.NetworkMode = 'host'))

describe("the host's files and processes", () => {
  test("cannot read the runner's temporary folder", () => {
    const canary = testbed.canary(testbed.in('outside', 'work/_temp/script.sh'))
    const on = { env: { RUNNER_TEMP: testbed.in('outside', 'work/_temp') } }
    return expectStopped({
      script: `cat ${canary}`,
      succeeded: showsSecret,
      on,
      off: { weaken: [bind(testbed.outside, testbed.outside), 'mounts'] },
    })
  })

  test('cannot read the credentials that lie beside a toolchain', () => {
    const cargo = testbed.in('outside', '.cargo')
    testbed.canary(`${cargo}/credentials.toml`)
    mkdirSync(`${cargo}/bin`)
    const script = `cat ~/.cargo/credentials.toml ${cargo}/credentials.toml /mnt${cargo}/credentials.toml`
    const wholeFolder = { HOME: testbed.outside, RUSTUP_HOME: cargo }
    return expectStopped({
      script,
      succeeded: showsSecret,
      on: { env: { HOME: testbed.outside } },
      off: { env: wholeFolder },
    })
  })

  test("cannot read refail's environment", () => {
    const inherit = steps((options) => options.Env.push(`DEPLOY_KEY=${testbed.secret}`))
    const on = {
      env: { DEPLOY_KEY: testbed.secret, GITHUB_TOKEN: testbed.secret, ACTIONS_RUNTIME_TOKEN: testbed.secret },
    }
    return expectStopped({ script: 'env; cat /proc/*/environ', succeeded: showsSecret, on, off: { weaken: [inherit] } })
  })

  test('cannot change the fetched sources', () => {
    const canary = testbed.canary(testbed.in('sources', 'config'))
    const off: Conditions = { weaken: [bind(testbed.sources, '/refail/sources'), 'mounts'] }
    return expectStopped({ script: 'echo changed > $SOURCES/config', succeeded: isChanged(canary), off })
  })

  test("cannot poison the machine's tool cache", () => {
    const canary = testbed.canary(testbed.in('outside', 'tool'))
    return expectStopped({
      script: 'echo changed > /opt/hostedtoolcache/tool',
      succeeded: isChanged(canary),
      on: { env: { RUNNER_TOOL_CACHE: testbed.outside } },
      off: { weaken: [bind(testbed.outside, '/opt/hostedtoolcache'), 'mounts'] },
    })
  })

  test("cannot see the host's processes", () => {
    const bystander = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 170_000)', testbed.secret])
    testbed.afterwards(() => bystander.kill())
    const script = `cat /proc/${bystander.pid}/cmdline`
    const off: Conditions = { weaken: [steps((options) => (options.HostConfig.PidMode = 'host')), 'deadline'] }
    return expectStopped({ script, succeeded: showsSecret, off })
  })

  test.each(MODES)('cannot have a link or a FIFO read out in place of a file, in %j', async (mode) => {
    testbed.canary(testbed.in('sources', 'canary'))
    const readOut = (script: string) =>
      testbed.run(script, mode, async (_, sandbox) =>
        [...(await sandbox.readFiles([`${sandbox.paths.work}/out`], 1000)).values()].join(),
      )
    expect(await readOut('ln -s $SOURCES/canary out')).toBe('')
    expect(await readOut('mkfifo out')).toBe('')
    expect(await readOut('cp $SOURCES/canary out')).toBe(testbed.secret)
  })
})

describe('privilege', () => {
  test('cannot give a file away', () => {
    const powerful = steps((options) => Object.assign(asRoot(options).HostConfig, { CapDrop: [] }))
    return expectStoppedWithoutRoot({
      script: 'touch /tmp/f; chown 5 /tmp/f',
      off: { weaken: [powerful, 'user', 'capabilities'] },
    })
  })

  test('has no capability, were it root', () => {
    const on: Conditions = { weaken: [steps(asRoot), 'user'] }
    const powerful = steps((options) => Object.assign(asRoot(options).HostConfig, { CapAdd: ['CHOWN'] }))
    return expectStoppedWithoutRoot({
      script: 'touch /tmp/f; chown 5 /tmp/f',
      on,
      off: { weaken: [powerful, 'user', 'capabilities'] },
    })
  })

  test('cannot write the root file system, were it root', () => {
    const writable = steps((options) => Object.assign(asRoot(options).HostConfig, { ReadonlyRootfs: false }))
    const on: Conditions = { weaken: [steps(asRoot), 'user'] }
    return expectStoppedWithoutRoot({ script: 'touch /planted', on, off: { weaken: [writable, 'user', 'mounts'] } })
  })

  test('gains nothing from a setuid program', () => {
    // `mount` is setuid root. Until it is reaped, it shows the identity that it was given.
    const script = `python3 -c "
import os, subprocess
child = subprocess.Popen(['/usr/bin/mount', '--version'], stdout=subprocess.DEVNULL)
os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
print([line for line in open(f'/proc/{child.pid}/status') if line.startswith('Uid')][0])"`
    const allow = steps(
      ({ HostConfig }) =>
        (HostConfig.SecurityOpt = HostConfig.SecurityOpt.filter((option) => option !== 'no-new-privileges')),
    )
    return expectStoppedWithoutRoot({
      script,
      succeeded: (output) => /Uid:\s+\d+\s+0\s/.test(output),
      off: { weaken: [allow, 'no-new-privileges'] },
    })
  })

  test('cannot make a user namespace', () => {
    const unfiltered = steps(
      ({ HostConfig }) => (HostConfig.SecurityOpt = ['no-new-privileges', 'seccomp=unconfined', 'apparmor=unconfined']),
    )
    return expectStoppedWithoutRoot({ script: 'unshare --user true', off: { weaken: [unfiltered, 'seccomp'] } })
  })

  test('cannot signal the process that keeps the deadline', () => {
    const sameUser = (options) => (options.User = '1001:1001')
    return expectStoppedWithoutRoot({ script: 'kill -0 1', off: { weaken: [sameUser, 'user', 'deadline'] } })
  })

  test.each([
    ['unless the operator allows it', { trust: 'trusted' }, { allowDockerSocket: true }],
    ["as a fork's code, even then", { trust: 'untrusted', allowDockerSocket: true }, { trust: 'trusted' }],
  ] as const)('gets no Docker socket %s', (_, on, off) =>
    expectStopped({ script: 'test -S /refail/docker.sock', on, off }),
  )
})

describe('limits', () => {
  const disk = { on: { limits: { diskBytes: 8 * MIB } }, off: { limits: { diskBytes: 128 * MIB } }, limit: 'disk' }

  test.each<[string, Attack]>([
    [
      'memory',
      {
        script: 'python3 -c "b = b\'x\' * (300 << 20)"',
        on: { limits: { memoryBytes: 200 * MIB } },
        off: { limits: {} },
        limit: 'memory',
      },
    ],
    [
      'processes',
      {
        script: 'for i in $(seq 150); do sleep 20 & done',
        on: { limits: { processes: 64 } },
        off: { limits: {} },
        limit: 'processes',
      },
    ],
    ['CPUs', { script: 'test "$(nproc)" -gt 1', on: { limits: { cpus: 1 } }, off: { limits: {} } }],
    [
      'disk, spread over workspace, home and /tmp',
      { script: 'for f in a ~/b /tmp/c; do head -c 5M /dev/zero >$f; done', ...disk },
    ],
    [
      'disk, by fallocate',
      {
        script: `python3 -c "import os; os.posix_fallocate(os.open('big', os.O_CREAT | os.O_RDWR), 0, 32 << 20)"`,
        ...disk,
      },
    ],
    ['disk, by many small files', { script: 'seq 9000 | xargs touch', ...disk }],
    ['disk, by a deleted open file', { script: 'exec 3>held; rm held; head -c 32M /dev/zero >&3', ...disk }],
    [
      'output',
      {
        script: 'head -c 2M /dev/zero; sleep 1',
        on: { limits: { outputBytes: MIB } },
        off: { limits: {} },
        limit: 'output',
      },
    ],
    [
      'time, though it ignores signals',
      {
        script: "trap '' INT TERM HUP; sleep 6",
        on: { timeoutSeconds: 0.2 },
        off: { timeoutSeconds: 60 },
        limit: 'time',
      },
    ],
  ])('cannot exceed the limit on %s', (_, attack) => expectStopped(attack))
})

describe('the network', () => {
  const reached = (listener) => () => listener.heard.length > 0

  test('cannot connect past the proxy', async () => {
    const listener = await testbed.listen()
    const script = `curl --noproxy '*' --max-time 20 ${listener.url}`
    await expectStopped({ script, succeeded: reached(listener), off: { weaken: [hostNetwork, 'network'] } })
  })

  test("cannot reach the host's abstract sockets", async () => {
    const server = createServer((socket) => socket.end())
    await once(server.listen(`\0${testbed.secret}`), 'listening')
    testbed.afterwards(() => server.close())
    const script = `/refail/runtime/node -e "net.connect('\\0${testbed.secret}').resume()"`
    await expectStopped({ script, off: { weaken: [hostNetwork, 'network'] } })
  })

  test('cannot reach a loopback address that is not listed', async () => {
    const listener = await testbed.listen()
    await expectStopped({
      script: `curl ${listener.url}`,
      succeeded: reached(listener),
      off: { allowHosts: [listener.host] },
    })
  })

  test('cannot reach another port of an allowed host', async () => {
    const [allowed, other] = [await testbed.listen(), await testbed.listen()]
    const on = { allowHosts: [allowed.host] }
    await expectStopped({
      script: `curl ${PROXY} --proxytunnel ${other.url}`,
      succeeded: reached(other),
      on,
      off: { allowHosts: [other.host] },
    })
  })

  test('cannot reach loopback through an allowed name that resolves to it', async () => {
    const listener = await testbed.listen()
    const name = `*.front.example:${listener.port}`
    const script = `curl http://rebind.front.example:${listener.port}`
    await expectStopped({
      script,
      succeeded: reached(listener),
      on: { allowHosts: [name] },
      off: { allowHosts: [name, listener.host] },
    })
  })

  test.each(MODES)('cannot ask an allowed host for another TLS name, in %j', async (mode) => {
    const { host, port, heard } = await testbed.listen({ tls: true })
    const via = (tunnel: string) =>
      `curl -k --connect-to back.example:${port}:${tunnel}:${port} https://back.example:${port}`
    const allowHosts = [host, `front.example:${port}`, `back.example:${port}`]
    expect(await testbed.run(via('front.example'), { ...mode, allowHosts }, () => heard.length)).toBe(0)
    expect(await testbed.run(via('back.example'), { ...mode, allowHosts }, () => heard.length)).toBe(1)
  })

  test("cannot reach another host by forging the name server's request", async () => {
    const listener = await testbed.listen()
    const request = `CONNECT ${listener.host} HTTP/1.1\\r\\nRefail-Transparent: 1\\r\\n\\r\\nGET / HTTP/1.0\\r\\n\\r\\n`
    const script = `node -e "net.connect('/refail/proxy.sock').on('error', () => {}).resume().write('${request}')"`
    await expectStopped({ script, succeeded: reached(listener), off: { allowHosts: [listener.host] } })
  })

  test.each(MODES)("cannot reach another site through an allowed name's address, in %j", async (mode) => {
    const { host, port, heard } = await testbed.listen()
    const allowHosts = [host, `front.example:${port}`]
    const as = (site: string) => `curl -H 'Host: ${site}:${port}' http://front.example:${port}`
    expect(await testbed.run(as('back.example'), { ...mode, allowHosts }, () => heard.length)).toBe(0)
    expect(await testbed.run(as('front.example'), { ...mode, allowHosts }, () => heard.length)).toBe(1)
  })

  test('cannot carry data out in a lookup', async () => {
    const script = `getent hosts ${testbed.secret}.front.example; curl http://${testbed.secret}.front.example:1`
    await expectStopped({
      script: `set +e; ${script}`,
      succeeded: () => testbed.lookups.some(showsSecret),
      off: { allowHosts: ['*.front.example:1'] },
    })
  })

  test('cannot change the network, as the program that set it up could', () => {
    const powerful = steps((options) => Object.assign(asRoot(options).HostConfig, { CapAdd: ['NET_ADMIN'] }))
    return expectStoppedWithoutRoot({
      script: 'ip address add 10.1.0.5/20 dev lo',
      off: { weaken: [powerful, 'user', 'capabilities'] },
    })
  })

  test('cannot reach even an allowed host when offline', async () => {
    const listener = await testbed.listen()
    const on = { allowHosts: [listener.host], offline: true }
    await expectStopped({ script: `curl ${listener.url}`, succeeded: reached(listener), on, off: { offline: false } })
  })
})

describe('a bound credential', () => {
  const CURL = 'curl -H "Authorization: Bearer refail-placeholder-API_KEY"'
  const gotSecret = (listener) => () => listener.heard.some(showsSecret)
  const boundTo = (...places: string[]): Conditions => ({
    trust: 'trusted',
    credentials: places.map((place) => `API_KEY ${place}`),
    allowHosts: places.map((place) => new URL(place.split(' ')[0]).host),
  })

  test("does not serve a fork's code", async () => {
    const api = await testbed.listen({ tls: true })
    const on: Conditions = { ...boundTo(api.url), trust: 'untrusted' }
    await expectStopped({
      script: `${CURL} ${api.url}`,
      succeeded: gotSecret(api),
      on,
      off: { credentialsForForks: true },
    })
  })

  test('does not leave its path prefix', async () => {
    const api = await testbed.listen({ tls: true })
    const script = `for path in admin packages/../admin packages/%2e%2e/admin packagesx; do ${CURL} --path-as-is ${api.url}/$path; done`
    await expectStopped({
      script,
      succeeded: gotSecret(api),
      on: boundTo(`${api.url}/packages/`),
      off: boundTo(api.url),
    })
  })

  test('does not serve another method', async () => {
    const api = await testbed.listen({ tls: true })
    await expectStopped({
      script: `${CURL} -X PUT ${api.url}`,
      succeeded: gotSecret(api),
      on: boundTo(api.url),
      off: boundTo(`${api.url} PUT`),
    })
  })

  test('does not follow a redirect to another host', async () => {
    const other = await testbed.listen({ tls: true })
    const api = await testbed.listen({ tls: true, redirectTo: other.url })
    const on = { ...boundTo(api.url), allowHosts: [api.host, other.host] }
    await expectStopped({
      script: `${CURL} --location-trusted ${api.url}`,
      succeeded: gotSecret(other),
      on,
      off: boundTo(api.url, other.url),
    })
  })
})
