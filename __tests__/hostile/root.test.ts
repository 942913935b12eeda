import { chmodSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { readOr } from '../../src/guest/optional-files.mjs'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { imageFiles, minimalImage } from '../support/images.js'
import { GUEST_FOLDER, testExecutor, testSpec } from '../support/sandbox.js'
import { asRoot, bind, expectStoppedIn, steps, type Attack } from './attack.js'
import { Testbed, type Conditions } from './testbed.js'

// What allow-root adds. Each script runs as the sandbox's root.

let testbed: Testbed
beforeEach(() => void (testbed = new Testbed()))
afterEach(() => testbed.close())

const WITH_ROOT: Conditions = { withRoot: true }
const expectStopped = (attack: Attack) => expectStoppedIn(testbed, attack, [WITH_ROOT])
const showsSecret = (output: string) => output.includes(testbed.secret)
const inToolCache = (): Conditions => ({ env: { RUNNER_TOOL_CACHE: testbed.outside } })
const afterChmod = (path: string, mode: number) => () => (chmodSync(path, mode), {})
const withCanaryAt = (path: string) => () => (testbed.canary(path), {})

/** The machine's uids of the processes that have the secret as their name. */
function uidsOfMarkedProcesses(): number[] {
  const read = (pid: string, name: string) => readOr(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'), '')
  const marked = readdirSync('/proc').filter((pid) => read(pid, 'cmdline').startsWith(`/tmp/${testbed.secret}`))
  return marked.map((pid) => Number(/^Uid:\s+(\d+)/m.exec(read(pid, 'status'))?.[1]))
}
const markedProcess = () => `cp /usr/bin/sleep /tmp/${testbed.secret}; /tmp/${testbed.secret} 100`

describe('root', () => {
  test("is never given to a fork's code", () =>
    expectStopped({ script: 'test "$(id -u)" = 0', on: { trust: 'untrusted' }, off: { trust: 'trusted' } }))

  test('is an unprivileged user on the machine', () =>
    expectStopped({
      script: `${markedProcess()} & sleep 1`,
      succeeded: () => uidsOfMarkedProcesses().some((uid) => uid < 2_000_000_000),
      off: { withRoot: false },
    }))

  test('cannot read a file of a toolchain that the ordinary user cannot', () => {
    const canary = testbed.canary(testbed.in('outside', 'tool/key'))
    chmodSync(canary, 0)
    const script = 'set +e; cd /opt/hostedtoolcache/tool; cat key; chmod 644 key; cat key; mv key a; ln key b; cat a b'
    return expectStopped({ script, succeeded: showsSecret, on: inToolCache(), off: afterChmod(canary, 0o644) })
  })

  test('cannot enter a folder of a toolchain that the ordinary user cannot', () => {
    const folder = dirname(testbed.canary(testbed.in('outside', 'private/key')))
    chmodSync(folder, 0)
    testbed.afterwards(afterChmod(folder, 0o755))
    const script = 'set +e; cd /opt/hostedtoolcache; chmod 777 private; mv private moved; cat private/key moved/key'
    return expectStopped({ script, succeeded: showsSecret, on: inToolCache(), off: afterChmod(folder, 0o755) })
  })

  test('cannot uncover a credentials file by removing or unmounting what hides it', () => {
    testbed.canary(testbed.in('outside', 'etc/npmrc'))
    const cache = '/opt/hostedtoolcache'
    const script = `set +e; umount ${cache}/etc/npmrc; rm ${cache}/etc/npmrc; cat ${cache}/etc/*; umount -l ${cache}; cat ${cache}/etc/*`
    const off = withCanaryAt(testbed.in('outside', 'etc/harmless'))
    return expectStopped({ script, succeeded: showsSecret, on: inToolCache(), off })
  })

  test("cannot use its rights on the machine's own mounts", () => {
    const canary = testbed.canary(testbed.in('sources', 'key'))
    chmodSync(canary, 0o600)
    return expectStopped({ script: 'cat $SOURCES/key', succeeded: showsSecret, off: afterChmod(canary, 0o644) })
  })

  test('cannot remount the sources as writable', () => {
    const canary = testbed.canary(testbed.in('sources', 'config'))
    return expectStopped({
      script: `set +e; mount -o remount,bind,rw $SOURCES; mount --bind $SOURCES /mnt; mount -o remount,bind,rw /mnt
        echo changed | tee $SOURCES/config /mnt/config`,
      succeeded: () => readFileSync(canary, 'utf8') !== testbed.secret,
      off: { weaken: [bind(testbed.sources, '/refail/sources'), 'mounts'] },
    })
  })

  test("cannot break out of its root into the launcher's mounts", () => {
    testbed.canary(testbed.in('outside', 'key'))
    const climb =
      "import os; os.chroot('/tmp'); os.chdir('../' * 20); os.chroot('.'); os.system('cat /launcher/key /refail/sources/key')"
    return expectStopped({
      script: `set +e; cat /proc/*/root/launcher/key /proc/*/cwd/launcher/key /proc/*/fd/*/../../launcher/key; /usr/bin/python3 -c "${climb}"`,
      succeeded: showsSecret,
      on: { weaken: [bind(testbed.outside, '/launcher')] },
      off: withCanaryAt(testbed.in('sources', 'key')),
    })
  })

  test('cannot make a device', () => {
    const powerful = steps((options) => Object.assign(asRoot(options).HostConfig, { CapAdd: ['MKNOD'] }))
    return expectStopped({
      script: 'mknod /tmp/null c 1 3',
      off: { withRoot: false, weaken: [powerful, 'user', 'capabilities'] },
    })
  })

  test('keeps a filter on system calls', () => {
    const unfiltered = steps(
      ({ HostConfig }) => (HostConfig.SecurityOpt = ['seccomp=unconfined', 'apparmor=unconfined']),
    )
    return expectStopped({ script: 'fallocate --length 1M /tmp/file', off: { weaken: [unfiltered, 'seccomp'] } })
  })

  test('cannot lift its limits', () =>
    expectStopped({
      script: `mount -o remount,rw /sys/fs/cgroup/pids || mount -o remount,rw /sys/fs/cgroup || true
        unshare --cgroup --mount sh -c 'mount -t cgroup -o pids none /mnt || mount -t cgroup2 none /mnt; echo max >/mnt/pids.max' || true
        for i in $(seq 150); do sleep 20 & done`,
      on: { limits: { processes: 64 } },
      off: { limits: {} },
      limit: 'processes',
    }))

  test('cannot even see the process that keeps the deadline', () =>
    expectStopped({ script: "cat /proc/*/cmdline | grep -aq 'paus[e].mjs'", off: { withRoot: false } }))
})

describe('the private daemon', () => {
  const IMPORT = 'docker import $SOURCES/image.tar tools >/dev/null'
  beforeEach(async () =>
    writeFileSync(testbed.in('sources', 'image.tar'), await imageFiles({ programs: ['curl', 'dd'] })),
  )

  test("is not the machine's engine", async () => {
    const volume = await createClient(process.env).createVolume({ Name: testbed.secret })
    testbed.afterwards(() => (volume as unknown as { remove(): unknown }).remove())
    const script = 'docker volume ls; docker --host unix:///refail/docker.sock volume ls'
    await expectStopped({
      script,
      succeeded: showsSecret,
      off: { withRoot: false, trust: 'trusted', allowDockerSocket: true },
    })
  })

  test("gives a privileged container none of the machine's files", () => {
    testbed.canary(testbed.in('outside', 'key'))
    const script = `${IMPORT}; docker run --privileged --pid host -v /:/host tools cat /host${testbed.outside}/key /host$SOURCES/key`
    return expectStopped({ script, succeeded: showsSecret, off: withCanaryAt(testbed.in('sources', 'key')) })
  })

  test('lets a container reach allowed hosts alone', async () => {
    const { host, port, heard } = await testbed.listen()
    const curl = `curl --max-time 5 http://front.example:${port} http://${host}`
    await expectStopped({
      script: `${IMPORT}; docker run tools ${curl} || docker run --privileged --network host tools curl http://${host}`,
      succeeded: () => heard.length > 0,
      off: { allowHosts: [host, `front.example:${port}`] },
    })
    expect(heard).toHaveLength(2)
  })

  test('pulls from allowed hosts alone', async () => {
    const { host, heard } = await testbed.listen()
    await expectStopped({
      script: `docker pull ${host}/tools`,
      succeeded: () => heard.length > 0,
      off: { allowHosts: [host] },
    })
  })

  test("counts its containers against the sandbox's memory", () =>
    expectStopped({
      script: `${IMPORT}; docker run --memory 4g tools dd if=/dev/zero of=/dev/null bs=900M count=1`,
      on: { limits: { memoryBytes: 600 * 2 ** 20 } },
      off: { limits: {} },
      limit: 'memory',
    }))

  test('leaves no container behind', async () => {
    const script = `${IMPORT}; docker run --detach --restart always tools sh -c 'cat /usr/bin/sleep >/tmp/${testbed.secret}; chmod +x /tmp/*; /tmp/${testbed.secret} 100'
      until cat /proc/*/cmdline | tr '\\0' '\\n' | grep -qx /tmp/${testbed.secret}; do sleep 0.1; done`
    expect(await testbed.run(script, WITH_ROOT, uidsOfMarkedProcesses)).toEqual([2_000_000_000])
    expect(uidsOfMarkedProcesses()).toEqual([])
  })
})

describe('the launcher', () => {
  const open = (guestFolder: string) =>
    testExecutor({ capabilities: { root: true }, guestFolder }).open(testSpec(testbed.sources))

  test("is given nothing of a workflow's, not even for a service", async () => {
    const { secret } = testbed
    const health = { command: `echo ${secret}`, intervalSeconds: 5, timeoutSeconds: 5, retries: 1 }
    const services = [
      {
        name: 'db',
        image: await minimalImage(),
        env: { PYTHONPATH: secret },
        command: ['sh', '-c', 'sleep 99', secret],
        ports: [],
        health,
      },
    ]
    const givenToTheEngine = async (withRoot: boolean) => {
      const seen = []
      await testbed.run('true', { withRoot, services, weaken: [(options) => void seen.push(options)] }, () => undefined)
      return JSON.stringify(seen)
    }
    expect([await givenToTheEngine(true), await givenToTheEngine(false)].map(showsSecret)).toEqual([false, true])
  })

  test("gives a health check the sandbox's own /dev/null as its input, and leaves the machine's as it was", async () => {
    const health = { command: 'test /proc/self/fd/0 -ef /dev/null', intervalSeconds: 5, timeoutSeconds: 5, retries: 1 }
    const services = [{ name: 'db', image: await minimalImage(), env: {}, command: ['sleep', '99'], ports: [], health }]
    const before = statSync('/dev/null').uid
    expect(await testbed.run('true', { withRoot: true, services }, () => statSync('/dev/null').uid)).toBe(before)
  })

  test('is refused by the isolation check if it maps other ids', async () => {
    cpSync(GUEST_FOLDER, testbed.outside, { recursive: true })
    const launcher = testbed.in('outside', 'root/launcher.py')
    writeFileSync(launcher, readFileSync(launcher, 'utf8').replace('{id_count}', '{id_count + 1}'))
    await expect(open(testbed.outside)).rejects.toThrow('id-map (0 2000000000 65537')
  })

  test('opens no weaker sandbox where it is denied its rights', async () => {
    const denied = ({ HostConfig }) => void (HostConfig.CapAdd = HostConfig.CapAdd.filter((name) => name !== 'SETUID'))
    const opening = testbed.run('true', { withRoot: true, weaken: [denied] }, () => undefined)
    await expect(opening).rejects.toThrow(/^allow-root cannot work here: [^]*could not give ids/)
  })
})
