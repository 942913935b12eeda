import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { ENGINE, NO_GITHUB, ONCE } from '../cli/workstation.js'
import { BUNDLE } from '../support/bundle.js'
import { createGitRepository, type GitRepository } from '../support/git-repository.js'

let release: GitRepository
let home: string

/** The cache is empty and npm is offline, so anything that needed a registry would fail. */
const run = (program: string, args: string[]) => {
  const npm = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' }
  const env = { PATH: process.env.PATH, HOME: home, ...npm, ...NO_GITHUB, ...ENGINE }
  return promisify(execFile)(program, args, { cwd: home, env })
}

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'refail-user-'))
  release = createGitRepository()
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'))
  const names = ['package.json', 'package-lock.json', '.gitattributes', '.gitignore', 'stubs', ...files]
  for (const name of names.filter((each) => each === 'dist' || existsSync(each))) {
    cpSync(name === 'dist' ? BUNDLE : name, join(release.path, name), { recursive: true })
  }
  release.commit()
})

afterAll(() => {
  release.remove()
  rmSync(home, { recursive: true, force: true })
})

test.each([
  ['npm pack', async () => join(home, (await run('npm', ['pack', '--silent', release.path])).stdout.trim())],
  ['a git URL', async () => `git+file://${release.path}`],
])('installed from %s, it replays the sample', async (_, source) => {
  const prefix = mkdtempSync(join(home, 'prefix-'))
  await run('npm', ['install', '--global', '--prefix', prefix, await source()])

  const installed = readdirSync(join(prefix, 'lib/node_modules/refail'), { recursive: true, encoding: 'utf8' })
  expect(installed.filter((path) => /\.node$|node_modules/.test(path))).toEqual([])
  const replay = run(join(prefix, 'bin/refail'), [resolve('examples/sample-run'), ...ONCE])
  await expect(replay).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining('Reproduced.') })
})
