import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { engineView } from '../cli/engine-view.js'
import { ENGINE, ONCE, Workstation } from '../cli/workstation.js'
import { filesIn } from '../support/bundle.js'
import { WORKFLOW_PATH } from '../support/original-job.js'
import { REPOSITORY } from '../support/project.js'

const workstation = Workstation.perTest()
const [DOWN, ENTER, CTRL_C] = ['\u001b[B', '\r', '\u0003']
const ON_THE_HOST = ['--no-sandbox', '--experiments', 'none']
const COLOUR = /\[[39]\dm/

const docker = (...args: string[]): string =>
  execFileSync('docker', args, { encoding: 'utf8', env: { PATH: process.env.PATH, ...ENGINE } })
/** Other tests share the engine, so this one's things are known by its own temporary folder. */
const leftInEngine = (): string[] =>
  [
    ['ps', '--all'],
    ['volume', 'ls'],
  ]
    .flatMap((list) => docker(...list, '--format', '{{.Labels}}').split('\n'))
    .filter((labels) => labels.includes(workstation.home))

async function runThatHangs(): Promise<string> {
  workstation.project.setUp([{ name: 'Wait', run: 'sleep 600', recorded: { output: 'gave up', exitCode: 1 } }])
  return (await workstation.project.push()).url
}

test('asks which job, shows progress, and drops colour under NO_COLOR', async () => {
  const { project } = workstation
  const scripts = { lint: 'echo "ledger: off by 3"; exit 1', test: 'echo "fatal: no licence"; exit 1' }
  const jobs = Object.entries(scripts).map(([key, run]) => {
    return [key, { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v6' }, { run }] }]
  })
  project.git.commit({ [WORKFLOW_PATH]: JSON.stringify({ on: 'push', jobs: Object.fromEntries(jobs) }) })
  const failed = Object.entries(scripts).map(([name, run]) => project.job(undefined, { name, steps: [{ run }] }))
  const { url } = project.github.addRun({ repository: REPOSITORY, jobs: await Promise.all(failed) })

  const chosen = await workstation.atTerminal([url, ...ONCE], [['All of them', DOWN + ENTER]], ENGINE)
  expect(chosen.code).toBe(1)
  expect(chosen.screen).toMatch(/⠋ 0 s Run echo "fatal/)
  expect(chosen.screen).toMatch(COLOUR)
  expect((await workstation.json(['status'])).json.jobs).toMatchObject([{ name: 'test', verdict: 'reproduced' }])

  const cancelled = await workstation.atTerminal([url], [['All of them', CTRL_C]], { NO_COLOR: '1' })
  expect(cancelled.code).toBe(130)
  expect(cancelled.screen).not.toMatch(COLOUR)
  expect(readdirSync(workstation.path('tmp'))).toEqual([])
})

test('Ctrl-C leaves nothing behind', async () => {
  const { code, screen } = await workstation.atTerminal([await runThatHangs(), ...ONCE], [['1 s Wait', CTRL_C]], ENGINE)
  expect({ code, screen }).toEqual({ code: 130, screen: expect.stringContaining('Interrupted.') })
  expect([leftInEngine(), readdirSync(workstation.path('tmp'))]).toEqual([[], []])
})

test('clean removes what a killed refail left, and nothing else', async () => {
  const url = await runThatHangs()
  await workstation.run([url])
  const others = [
    workstation.write('.local/state/refail/notes.txt', ''),
    workstation.write('tmp/refail-sources-notes/a', ''),
  ]
  const volume = docker('volume', 'create', `refail-${basename(workstation.home)}`).trim()
  const { DOCKER_HOST, close } = await engineView(workstation.path('engine.sock'), basename(workstation.home))
  try {
    await workstation.run([url, ...ONCE], {
      env: ENGINE,
      onStart: (child) => child.stderr.on('data', (text) => String(text).includes('✓') && child.kill('SIGKILL')),
    })
    const { code, json } = await workstation.json(['clean'], { env: { DOCKER_HOST } })
    expect({ code, json }).toMatchObject({ code: 0, json: { removed: { temporaryFolders: 1, results: 1 } } })
    expect(leftInEngine()).toEqual([])
    expect(others.filter(existsSync)).toEqual(others)
    expect(docker('volume', 'ls', '--quiet')).toContain(volume)
  } finally {
    close()
    docker('volume', 'rm', '--force', volume)
  }
})

test('doctor shows the engine, the token, the receipt and the settings', async () => {
  const args = ['doctor', '--repository', REPOSITORY, '--offline', '--memory', '256m']
  const healthy = await workstation.json(args, { env: ENGINE })
  expect(healthy.code).toBe(0)
  expect(healthy.json.checks.map(({ name, state }) => `${name} ${state}`)).toEqual([
    'git ok',
    'token ok',
    'engine ok',
    'sandbox ok',
  ])
  expect(healthy.json.receipt).toContainEqual({ check: 'no-new-privileges', observed: 'set' })
  expect(healthy.json.settings).toContainEqual({ name: 'memory', value: '256m', from: 'flag' })

  const ailing = await workstation.run([...args, '--token', 'expired'])
  expect(ailing).toMatchObject({ code: 4, stdout: expect.stringMatching(/✗ token .*rejected.*\n.*✗ engine/) })
})

describe('--no-sandbox', () => {
  test('runs nothing until the plan has been shown and confirmed', async () => {
    const ran = workstation.path('ran')
    workstation.project.setUp([{ name: 'Mark', run: `touch ${ran}; exit 1`, recorded: { output: '', exitCode: 1 } }])
    const args = [(await workstation.project.push()).url, ...ON_THE_HOST]

    expect(await workstation.json(args)).toMatchObject({ code: 2, json: { jobs: [{ verdict: 'blocked' }] } })
    const declined = await workstation.atTerminal(args, [['with no sandbox?', ENTER]])
    expect(declined).toEqual({ code: 2, screen: expect.stringMatching(/Mark[^]*runs on this machine as you/) })
    expect(existsSync(ran)).toBe(false)

    await workstation.atTerminal(args, [['with no sandbox?', 'y']])
    expect(existsSync(ran)).toBe(true)
  })

  test("installs nothing into the user's virtualenv or npm prefix", async () => {
    execFileSync('/usr/bin/python3', ['-m', 'venv', '--without-pip', workstation.path('venv')])
    const install = [
      `python -c 'import sysconfig; open(sysconfig.get_path("purelib") + "/installed.py", "w")'`,
      'npm install --global --offline --no-audit --install-links .',
      'python -c "import installed"; echo "fatal: after installing"; exit 1',
    ]
    const recorded = { output: 'fatal: after installing', exitCode: 1 }
    workstation.project.setUp([{ run: install.join('\n'), recorded }], {
      'package.json': '{ "name": "shop", "version": "1.0.0" }',
    })
    const args = [(await workstation.project.push()).url, ...ON_THE_HOST, '--yes']
    const before = filesIn(workstation.path('venv'))

    const env = { VIRTUAL_ENV: workstation.path('venv'), PATH: `${workstation.path('venv/bin')}:${process.env.PATH}` }
    expect((await workstation.json(args, { env })).json.jobs).toMatchObject([{ verdict: 'reproduced' }])
    expect(filesIn(workstation.path('venv'))).toEqual(before)
    expect(existsSync(join(execFileSync('npm', ['root', '--global'], { encoding: 'utf8' }).trim(), 'shop'))).toBe(false)
  })

  test('gives steps a scrubbed environment and no sudo, and --verbose shows their output', async () => {
    const recorded = { output: 'ledger: off by 3', exitCode: 1 }
    workstation.project.setUp([{ run: 'echo "[$MINE$GITHUB_TOKEN] in $HOME"; sudo true', recorded }])
    const args = [(await workstation.project.push()).url, ...ON_THE_HOST, '--yes', '--verbose']

    const { json, stderr } = await workstation.json(args, { env: { MINE: 'mine' } })
    expect(stderr).toContain(`│ [] in ${workstation.path('tmp')}/`)
    expect(stderr).not.toContain('\u001b')
    expect(json.jobs).toMatchObject([{ verdict: 'blocked', details: { obstacles: [{ kind: 'root' }] } }])
    expect(readdirSync(workstation.path('tmp'))).toEqual([])
  })
})
