import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { BUNDLE, runCli } from '../support/bundle.js'
import { cart, Project } from '../support/project.js'

let project: Project
const sessions = []
beforeEach(async () => void (project = await Project.start()))
afterEach(async () => {
  for (const { hangUp } of sessions.splice(0)) await hangUp()
  await project.close()
})

function openShell(runId: number) {
  const { PATH, DOCKER_HOST } = process.env
  const command = [process.execPath, join(BUNDLE, 'cli.js'), 'shell', String(runId), '--offline']
  const child = spawn('/usr/bin/python3', ['__tests__/e2e/fixtures/on-terminal.py', ...command], {
    env: { PATH, DOCKER_HOST, HOME: project.git.gitDir, TERM: 'xterm', ...project.env },
  })
  const closed = once(child, 'close').then(([code]) => code)
  let screen = ''
  let seen = 0
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text.replaceAll('\r', '')))
  child.stdin.on('error', () => undefined)
  const session = {
    closed,
    screen: () => screen,
    type: (keys: string) => child.stdin.write(keys),
    resize: () => child.kill('SIGUSR1'),
    hangUp: () => (child.stdin.end(), closed),
    async sees(text: string) {
      while (!screen.includes(text, seen)) {
        if (child.exitCode !== null) throw new Error(`No "${text}" in:\n${screen}`)
        await Promise.race([once(child.stdout, 'data'), closed])
      }
      seen = screen.indexOf(text, seen) + text.length
    },
  }
  sessions.push(session)
  return session
}

test('the shell stands where the failing step did, within the same walls, and has its command', async () => {
  const files = Object.fromEntries(Object.entries(cart('+')).map(([path, text]) => [`shop/${path}`, text]))
  project.setUp(
    [
      'echo "EXPORTED=earlier" >> "$GITHUB_ENV"',
      { name: 'Test', run: 'node --test', env: { OWN: 'step' }, 'working-directory': 'shop' },
    ],
    files,
  )
  const shell = openShell((await project.push({ machine: { GITHUB_ENV: '/dev/null' } })).id)
  await shell.sees('just before "Test"')
  await shell.sees('refail:shop$ ')

  shell.type('\x1b[A\r')
  await shell.sees('multiplies price by quantity')
  await shell.sees('refail:shop$ ')
  shell.type('echo "$EXPORTED $OWN $CI $PWD" && echo a=b >> "$GITHUB_OUTPUT" && stty size; env\r')
  await shell.sees('earlier step true /home/runner/work/shop/shop/shop\n30 100')
  shell.type("grep -E '^(CapBnd|NoNewPrivs|Seccomp):' /proc/self/status; ls /sys/class/net/*/ifindex\r")
  await shell.sees(
    'CapBnd:\t0000000000000000\nNoNewPrivs:\t1\nSeccomp:\t2\n/sys/class/net/eth0/ifindex  /sys/class/net/lo/ifindex\n',
  )

  shell.resize()
  shell.type('until [ "$(stty size)" = "40 120" ]; do sleep 0.1; done; sh -c \'echo $((6 * 7))s; exec sleep 600\'\r')
  await shell.sees('42s')
  shell.type('\x03')
  await shell.sees('refail:shop$ ')
  shell.type("printf '\\033]52;c;aGk=\\007\\033[6n\\033[31mred\\n'; apt-get remove git\r")
  await shell.sees('\x1b[31mred')
  await shell.sees('refail: ')
  await shell.sees('refail:shop$ ')
  shell.type('exit 7\r')

  expect(await shell.closed).toBe(0)
  expect(shell.screen()).toContain('Left the sandbox')
  for (const unwanted of ['\x1b]', '\x1b[6n', project.github.token]) expect(shell.screen()).not.toContain(unwanted)
})

test('when an earlier step fails, the shell opens there and says so', async () => {
  project.setUp(['test -n "$ON_RUNNER" || { echo no licence; exit 1; }', 'node --test'], cart('+'))
  const shell = openShell((await project.push({ machine: { ON_RUNNER: '1' } })).id)
  await shell.sees('│ no licence')
  await shell.sees('did not get as far as')
  await shell.sees('refail:shop$ ')
  shell.type('\x04')
  expect(await shell.closed).toBe(0)
})

test('with no terminal there is no shell', async () => {
  const { code, stderr } = await runCli(['shell', '1'], { env: project.env })
  expect([code, stderr]).toEqual([3, expect.stringContaining('needs a terminal')])
})
