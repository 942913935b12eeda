import { rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import type { Sandbox } from '../../src/model/sandbox.js'
import { sh, tempSourcesFolder, testExecutor, testSpec } from '../support/sandbox.js'

const sources = tempSourcesFolder()
let sandbox: Sandbox
beforeAll(async () => {
  const env = { ...process.env, LANG: 'de_DE.UTF-8', GITHUB_ACTIONS: '', USE_BAZEL_FALLBACK_VERSION: 'silent:8.0.0' }
  sandbox = await testExecutor({ env }).open(testSpec(sources))
})
afterAll(async () => {
  await sandbox.close()
  rmSync(sources, { recursive: true })
})

const errnoOf = (call: string) =>
  `python3 -c "import ctypes, errno; c = ctypes.CDLL(None, use_errno=True); c.syscall(${call}); print(errno.errorcode[ctypes.get_errno()])"`

test.each([
  ['the user and the locale', 'echo $USER $LOGNAME $(id -un) $LANG', 'runner runner runner C.UTF-8'],
  ["the image's folders", 'ls -d $XDG_CONFIG_HOME $AGENT_TOOLSDIRECTORY', '/home/runner/.config\n/opt/hostedtoolcache'],
  ["the image's variables", 'echo $USE_BAZEL_FALLBACK_VERSION', 'silent:8.0.0'],
  ["pip's system setting", 'cat /etc/pip.conf', '[global]\nbreak-system-packages = true'],
  ['a writable /opt', 'mkdir /opt/mine && mv /opt/mine /opt/moved && echo done', 'done'],
  ['a writable .NET folder', 'mkdir /usr/share/dotnet/sdk-of-mine && echo done', 'done'],
  ["rustup's script", '. ~/.cargo/env && echo ${PATH%%:*}', '/home/runner/.cargo/bin'],
  ["packages' folders in /var", 'ls -d /var/lib/misc && find /var/lib/misc -type f', '/var/lib/misc'],
  ['a way to turn address randomisation off', 'setarch -R echo done', 'done'],
  ['cachestat, unless the kernel lacks it', `${errnoOf('451, -1, 0, 0, 0')} | grep -cE 'EBADF|ENOSYS'`, '1'],
  ["a machine id that is not the machine's", 'cat /etc/machine-id', '5eed'.repeat(8)],
  ['no io_uring, rather than a forbidden one', errnoOf('425, 1, 0'), 'ENOSYS'],
])('the sandbox has %s', async (_, script, output) => {
  expect(await sh(sandbox, script)).toMatchObject({ exitCode: 0, output: `${output}\n` })
})

test('steps cannot take the place of what is mounted in /opt', async () => {
  const { output } = await sh(sandbox, 'stat -c "%u %a" /opt; mv /opt/hostedtoolcache /opt/moved-cache || true')
  expect(output).toMatch(/^0 1777\nmv: cannot move/)
})

test('a shell under sudo is an obstacle unless it only calls apt', async () => {
  expect((await sh(sandbox, 'sudo -- sh -c "apt-get update&& apt-get clean"')).obstacles).toEqual([])
  expect((await sh(sandbox, 'sudo -- sh -c "apt-get update; id"')).obstacles).toMatchObject([{ kind: 'root' }])
})
