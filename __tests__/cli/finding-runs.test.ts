import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from '@jest/globals'
import { findClone } from '../../src/source/local-clone.js'
import { recordingLogger } from '../support/logger.js'
import { REPOSITORY } from '../support/project.js'
import { Workstation } from './workstation.js'

const workstation = Workstation.perTest()
const NO_TOKEN = { GITHUB_TOKEN: '' }
const STEP = { run: 'make', recorded: { output: 'ledger: off by 3', exitCode: 1 } }

beforeEach(() => void workstation.project.setUp([STEP], { 'kept.txt': '1', 'edited.txt': '1', 'gone.txt': '1' }))

test("in a clone, a bare refail takes the branch's latest failed run, and an id needs no repository", async () => {
  const { project } = workstation
  const [older, latest] = [await project.push(), await project.push()]
  await project.push({ run: { headBranch: 'other' } })
  const cwd = join(workstation.clone(), '.github')

  expect((await workstation.json([], { cwd })).json.run.id).toBe(latest.id)
  expect((await workstation.json([String(older.id)], { cwd })).json.run.id).toBe(older.id)
  expect((await workstation.json(['status'], { cwd })).json.run.id).toBe(older.id)

  project.git.git('-C', cwd, 'switch', '--quiet', '--create', 'fresh', '--track', 'origin/main')
  expect(await workstation.run([], { cwd })).toMatchObject({ code: 3, stderr: expect.stringContaining('branch fresh') })
})

test("a fork's pull request is found by its URL, and from the branch that gh checks out", async () => {
  const { git, github } = workstation.project
  const cwd = workstation.clone()
  git.branch('feature')
  git.commit()
  git.checkout('main')
  const run = await workstation.project.pullRequest('feature', { fork: 'stranger/shop' })
  git.git('-C', cwd, 'config', 'branch.main.merge', 'refs/pull/1/head')

  const results = await Promise.all([
    workstation.json([`${github.serverUrl}/${REPOSITORY}/pull/1/files`]),
    workstation.json([], { cwd }),
  ])
  expect(results.map(({ json }) => json.run.id)).toEqual([run.id, run.id])
})

test('remotes are read in every spelling, and only those on the configured GitHub count', async () => {
  const { git } = workstation.project
  const remotes = {
    mirror: 'https://user:secret@GitHub.com/d/four/',
    upstream: 'ssh://git@ssh.github.com:443/b/two.git',
    origin: 'git@github.com:a/one.git',
    work: 'git@github.com-work:e/five',
    elsewhere: 'https://github.com.example/f/six',
    local: '/srv/g/seven',
    mine: 'github.com:c/three',
  }
  for (const [name, url] of Object.entries(remotes)) git.git('remote', 'add', name, url)
  git.git('config', 'branch.main.remote', 'mine')
  git.git('worktree', 'add', '--quiet', '--detach', workstation.path('detached'))

  const clone = await findClone(git.path, 'https://github.com', recordingLogger())
  expect(clone.repositories.map(({ name }) => name)).toEqual(['three', 'one', 'two', 'four', 'five'])
  expect(clone.search).toEqual({ branch: 'main' })
  const detached = await findClone(workstation.path('detached'), 'https://github.com', recordingLogger())
  expect([detached.search, detached.repositories[0].name]).toEqual([undefined, 'one'])
})

test('the token comes from GITHUB_TOKEN, then GH_TOKEN, then gh, which is asked for this host', async () => {
  const { token, serverUrl } = workstation.project.github
  const { url } = await workstation.project.push()
  const asked = workstation.path('asked')
  workstation.write('bin/gh', `#!/bin/sh\necho "$@" >${asked}\necho ${token}\n`)
  const codeWith = async (env) => (await workstation.run(['plan', url], { env })).code

  expect(await codeWith({ GH_TOKEN: 'another' })).toBe(0)
  expect(await codeWith({ ...NO_TOKEN, GH_TOKEN: token })).toBe(0)
  expect(existsSync(asked)).toBe(false)
  expect(await codeWith(NO_TOKEN)).toBe(0)
  expect(readFileSync(asked, 'utf8')).toBe(`auth token --hostname ${new URL(serverUrl).host}\n`)
})

test('a gh that fails is reported in a debug line, with --verbose or RUNNER_DEBUG=1', async () => {
  const { url } = await workstation.project.push()
  workstation.write('bin/gh', '#!/bin/sh\necho "not logged in" >&2\nexit 1\n')
  const stderrOf = async (flags, env) =>
    (await workstation.run(['plan', url, ...flags], { env: { ...NO_TOKEN, ...env } })).stderr
  const debugLine = /^Debug: gh auth token gave no token: [^]*not logged in/m

  expect(await stderrOf([], {})).not.toContain('Debug:')
  expect(await stderrOf(['--verbose'], {})).toMatch(debugLine)
  expect(await stderrOf([], { RUNNER_DEBUG: '1' })).toMatch(debugLine)
})

test('with no token, a public run is read without its log, and a private one names what is missing', async () => {
  const { url } = await workstation.project.push()
  const refused = await workstation.run([url], { env: NO_TOKEN })
  expect(refused).toMatchObject({ code: 4, stderr: expect.stringContaining('gh auth login') })

  workstation.project.github.repository(REPOSITORY).private = false
  const { json } = await workstation.json(['explain', url], { env: NO_TOKEN })
  expect(json).toMatchObject({
    jobs: [{ failedStep: { name: 'Run make' } }],
    warnings: [expect.stringMatching(/token/)],
  })
})

test("diff compares the machine and the tree, and runs none of the clone's programs", async () => {
  const { git } = workstation.project
  const { url, headSha } = await workstation.project.push()
  const cwd = workstation.clone()
  const trap = workstation.write('trap', `#!/bin/sh\ntouch ${workstation.path('sprung')}\ncat\n`)
  for (const key of ['core.fsmonitor', 'filter.trap.clean']) git.git('-C', cwd, 'config', key, trap)
  workstation.write('clone/.git/info/attributes', '* filter=trap\n')
  workstation.write('clone/.git/info/exclude', 'ignored.txt\n')
  for (const name of ['edited.txt', 'new.txt', 'ignored.txt']) writeFileSync(join(cwd, name), '2')
  rmSync(join(cwd, 'gone.txt'))

  const { json } = await workstation.json(['diff', url], { cwd })
  expect(json.machine).toContainEqual({
    subject: 'Operating system',
    job: 'Ubuntu 24.04.3 LTS',
    here: expect.any(String),
  })
  expect(json.tree).toMatchObject({
    commit: headSha,
    files: [
      { path: 'edited.txt', change: 'modified' },
      { path: 'gone.txt', change: 'deleted' },
      { path: 'new.txt', change: 'added' },
    ],
  })
  expect(existsSync(workstation.path('sprung'))).toBe(false)
})

test('env says which variables are present, and never their values', async () => {
  const env = { MODE: 'fast', DEPLOY_KEY: '${{ secrets.KEY }}' }
  workstation.project.setUp(
    [
      { ...STEP, run: 'make ${{ secrets.LICENCE }}' },
      { run: 'true', env: { LATER: '1' } },
    ],
    {},
    { env },
  )
  const { url } = await workstation.project.push()

  const { json, stdout } = await workstation.json(['env', url], { env: { MODE: 'leisurely' } })
  expect(json.variables).toMatchObject([
    { name: 'DEPLOY_KEY', setBy: 'job', secrets: ['KEY'], present: false },
    { name: 'LICENCE', secrets: ['LICENCE'], present: false },
    { name: 'MODE', setBy: 'job', secrets: [], present: true },
  ])
  expect(stdout).not.toContain('leisurely')
})
