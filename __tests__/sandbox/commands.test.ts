import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import type { Sandbox } from '../../src/model/sandbox.js'
import { sh } from '../support/sandbox.js'
import { harness, kinds, MIB } from './harness.js'

const { open, folder } = harness()
let sandbox: Sandbox
let home: string
let toolCache: string

beforeAll(async () => {
  home = folder({
    '.cargo/bin/tool': '#!/bin/sh\necho from cargo\n',
    '.cargo/credentials.toml': 'canary',
    '.nvm/versions/node/v1.0.0/etc/npmrc': 'canary',
    '.ssh/id': 'canary',
  })
  toolCache = folder({ 'Python/3.1.0/x64/lib/python3.1/site-packages/old': '' })
  const env = {
    DOCKER_HOST: process.env.DOCKER_HOST,
    HOME: home,
    PATH: `${home}/.cargo/bin:${home}/.ssh:/usr/local/bin:/usr/bin`,
    RUNNER_TOOL_CACHE: toolCache,
    PYENV_ROOT: home,
    ImageOS: 'ubuntu24',
    SOME_TOKEN: 'canary',
  }
  sandbox = await open({}, { env, limits: { memoryBytes: 192 * MIB, processes: 64, outputBytes: MIB } })
})

describe('commands', () => {
  test('give their exit code, and both streams in order', async () => {
    const result = await sh(sandbox, 'echo a; echo b >&2; echo c >/dev/stderr; cat; echo é; exit 3')
    expect(result).toEqual({ exitCode: 3, obstacles: [], output: 'a\nb\nc\né\n' })
  })

  test('report a missing program or folder as a shell would', async () => {
    expect(await sh(sandbox, '', { argv: ['absent'] })).toMatchObject({
      exitCode: 127,
      output: 'absent: command not found\n',
    })
    expect(await sh(sandbox, '', { cwd: '/absent' })).toMatchObject({
      exitCode: 127,
      output: '/absent: no such folder\n',
    })
  })

  test('leave a background process alive and drained', async () => {
    await sh(sandbox, '(until [ -e go ]; do sleep 0.1; done; head -c 3000000 /dev/zero; touch drained) &')
    expect(await sh(sandbox, 'touch go; until [ -e drained ]; do sleep 0.1; done')).toMatchObject({
      exitCode: 0,
      output: '',
    })
  })

  test('go on after a step has killed all that it can', async () => {
    expect(kinds(await sh(sandbox, 'touch kept; kill -9 -1; sleep 60'))).toEqual(['unsupported'])
    expect((await sh(sandbox, 'ls kept')).output).toBe('kept\n')
  })

  test('run without privilege under sudo, which is noted', async () => {
    const result = await sh(sandbox, `sudo -E -u root A=1 env B=2 sh -c 'echo $A$B $(id -u)'`)
    expect(result.output).toMatch(/^12 [1-9]\d*\n$/)
    expect(kinds(result)).toEqual(['root'])
  })

  test('cannot make namespaces', async () => {
    expect((await sh(sandbox, 'unshare --user true')).output).toContain('Operation not permitted')
  })

  test('reach the proxy', async () => {
    await sh(sandbox, 'git ls-remote https://denied.example/x')
    expect(sandbox.deniedHosts()).toEqual(['denied.example'])
  })
})

describe('files', () => {
  test('go in and come out whole', async () => {
    const content = Buffer.alloc(300_000, 'é\0')
    await sandbox.writeFiles([
      { path: '/tmp/new/data', content },
      { path: '/tmp/new/empty', content: '', executable: true },
    ])
    const files = await sandbox.readFiles(['/tmp/new/data', '/tmp/new/empty'], content.length)
    expect(content.equals(files.get('/tmp/new/data') as Uint8Array)).toBe(true)
    expect(files.get('/tmp/new/empty')).toHaveLength(0)
    expect((await sh(sandbox, 'test -x /tmp/new/empty')).exitCode).toBe(0)
  })

  test('come out only if regular and small enough', async () => {
    await sh(sandbox, 'cd /tmp; ln -s /etc/passwd link; mkfifo fifo; mkdir folder; echo 12345 >large')
    const paths = ['link', 'fifo', 'folder', 'absent', 'large'].map((name) => `/tmp/${name}`)
    expect([...(await sandbox.readFiles(paths, 5))]).toEqual([['/tmp/large', 'too-large']])
  })

  test('cannot be written where steps cannot write', async () => {
    await expect(sandbox.writeFiles([{ path: '/usr/bin/x', content: '' }])).rejects.toThrow(/read-only/)
  })
})

describe('toolchains', () => {
  test('are on PATH after the shims, without what is not mounted', async () => {
    expect(sandbox.env.PATH).toMatch(/^\/refail\/guest\/bin:[^:]+\/\.cargo\/bin:\/usr\/local\/bin:\/usr\/bin$/)
    expect((await sh(sandbox, 'tool; ~/.cargo/bin/tool')).output).toBe('from cargo\nfrom cargo\n')
  })

  test('bring their variables and no credential', async () => {
    expect(sandbox.env).toMatchObject({ ImageOS: 'ubuntu24' })
    expect(JSON.stringify(sandbox.env)).not.toMatch(/canary|PYENV_ROOT/)
    const result = await sh(
      sandbox,
      'ls ~/.nvm/versions/node/*/etc; grep -rls canary /mnt /home /tmp /proc/*/environ || true',
    )
    expect(result.output).toBe('npmrc\n')
  })

  test("can be written, and the machine's stay as they were", async () => {
    const packages = 'Python/3.1.0/x64/lib/python3.1/site-packages'
    const script = `cd ${sandbox.paths.toolCache}; mv ${packages}/old ${packages}/new; mkdir Python/3.2.0
      rm ~/.cargo/bin/tool; touch /usr/local/bin/refail-test`
    expect(await sh(sandbox, script)).toMatchObject({ exitCode: 0, output: '' })
    expect(existsSync(join(toolCache, packages, 'old'))).toBe(true)
    expect(readFileSync(join(home, '.cargo/bin/tool'), 'utf8')).toContain('from cargo')
    expect(existsSync('/usr/local/bin/refail-test')).toBe(false)
  })
})

describe('limits', () => {
  test.each([
    ['time', 'trap "" INT TERM; sleep 60', 0.3],
    ['time', 'kill -STOP $PPID; sleep 60', 0.3],
    ['output', 'yes', 60],
    ['processes', 'for i in $(seq 100); do sleep 60 & done; wait', 60],
    ['disk', 'fallocate -l 1M reserved', 60],
  ])('%s stops `%s`, and the sandbox goes on', async (kind, script, timeoutSeconds) => {
    const result = await sh(sandbox, script, { timeoutSeconds })
    expect(kinds(result)).toEqual([kind])
    expect(result.exitCode).not.toBe(0)
    expect(result.output.length).toBeLessThanOrEqual(MIB)
    expect(await sh(sandbox, 'true')).toEqual({ exitCode: 0, obstacles: [], output: '' })
  })

  test('space cannot be reserved through ioctl either', async () => {
    const FS_IOC_RESVSP64 = 0x4030582a
    const reserve = `fcntl.ioctl(open("reserved", "w"), ${FS_IOC_RESVSP64}, struct.pack("hhqq24x", 0, 0, 0, 4096))`
    const { output } = await sh(
      sandbox,
      `python3 -c 'import fcntl, os, struct; os.openpty(); print("pty", flush=True); ${reserve}'`,
    )
    expect(output).toMatch(/^pty\n[^]*Operation not permitted/)
  })

  test('memory is named even when the victim is hidden in a pipeline', async () => {
    const result = await sh(
      sandbox,
      'head -c 400M /dev/zero | tail | true; head -c 400M /dev/zero | tail | cat >/dev/null',
    )
    expect(result).toMatchObject({ exitCode: 0, obstacles: [{ kind: 'memory', setting: 'memory' }] })
  })

  test.each([
    'head -c 3M /dev/zero >/tmp/a; head -c 3M /dev/zero >~/b; head -c 3M /dev/zero >/usr/local/c',
    'exec 3>gone; rm gone; head -c 20M /dev/zero >&3',
    'seq 20000 | xargs touch',
  ])('a small disk quota stops `%s`', async (script) => {
    const small = await open({}, { limits: { diskBytes: 6 * MIB } })
    expect(kinds(await sh(small, script))).toEqual(['disk'])
  })

  test('a watched disk quota stops a deleted open file', async () => {
    const watched = await open({}, { limits: { memoryBytes: 256 * MIB, diskBytes: 130 * MIB } })
    const result = await sh(
      watched,
      'exec 3>gone; rm gone; for i in $(seq 30); do head -c 20M /dev/zero >&3; sleep 0.1; done',
    )
    expect(result).toMatchObject({ exitCode: 137, obstacles: [{ kind: 'disk' }] })
    expect((await watched.readFiles(['/etc/passwd'], MIB)).size).toBe(0)
  })
})
