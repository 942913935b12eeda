import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it, jest } from '@jest/globals'
import { Scene } from './helpers.js'

const scene = new Scene()
beforeEach(() => void scene.origin.commit({ a: '1' }))

const authorizations = () => new Set(scene.github.requests.map(({ headers }) => headers.authorization))

describe('the token', () => {
  it('is in no file and no argument, and git inherits no other secret', async () => {
    const bin = join(scene.scratch, 'bin')
    const record = join(scene.scratch, 'record')
    const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    mkdirSync(bin)
    writeFileSync(join(bin, 'git'), `#!/bin/sh\necho "$* $SECRET" >> '${record}'\nexec '${git}' "$@"\n`, {
      mode: 0o755,
    })
    const { token } = scene.github
    jest.replaceProperty(process, 'env', { PATH: `${bin}:${process.env.PATH}`, SECRET: token })

    await scene.sources.isOnOwnRef(await scene.fetch('main', 0))

    const files = [record, ...scene.everyPath()].filter((path) => statSync(path).isFile())
    const everything = files.map((file) => readFileSync(file, 'latin1')).join()
    expect(everything).toContain(' fetch ')
    expect(everything).not.toContain(token)
    expect(everything).not.toContain(btoa(`x-access-token:${token}`))
  })

  it('is not sent for a repository that the operator did not name', async () => {
    scene.github.addRepository('acme/app-public', scene.origin)
    scene.github.addRepository('acme/secrets', scene.origin, { private: true })
    const fetch = (name: string) => scene.sources.fetch({ repository: { owner: 'acme', name }, revision: 'main' })
    await fetch('app-public')
    await expect(fetch('secrets')).rejects.toMatchObject({ kind: 'authentication' })
    expect(authorizations()).toEqual(new Set([undefined]))
  })

  it('follows no redirect', async () => {
    const location = `${scene.github.storageUrl}/acme/app.git/info/refs?service=git-upload-pack`
    scene.github.inject({ service: 'git', fault: { status: 301, headers: { location } } })
    await expect(scene.fetch('main')).rejects.toThrow('it has moved')
    expect(scene.github.requests).toHaveLength(1)
  })

  it.each([
    ['is wrong', () => scene.configure({ token: 'revoked' })],
    ['may not read contents', () => scene.github.setPermissions({ contents: 'none' })],
  ])('is named as the cause when it %s', async (_, spoil) => {
    spoil()
    const message = expect.stringContaining('`contents: read`')
    await expect(scene.fetch('main')).rejects.toMatchObject({ kind: 'authentication', message })
  })
})

describe('the user’s own git set-up', () => {
  it('neither rewrites the address nor supplies credentials', async () => {
    const { serverUrl, storageUrl, token } = scene.github
    const config = join(scene.scratch, '.gitconfig')
    writeFileSync(config, `[url "${storageUrl}"]\ninsteadOf = ${serverUrl}\n`)
    writeFileSync(join(scene.scratch, '.netrc'), `machine 127.0.0.1 login me password ${token}\n`)
    jest.replaceProperty(process, 'env', { PATH: process.env.PATH, HOME: scene.scratch, GIT_CONFIG_GLOBAL: config })
    scene.configure({ token: undefined })

    await expect(scene.fetch('main')).rejects.toMatchObject({ kind: 'authentication' })
    expect(scene.github.requests.map(({ service }) => service)).toEqual(['git'])
    expect(authorizations()).toEqual(new Set([undefined]))
  })

  it('still chooses the proxy', async () => {
    jest.replaceProperty(process, 'env', { PATH: process.env.PATH, http_proxy: scene.github.storageUrl })
    scene.configure({ token: undefined })
    await expect(scene.fetch('main')).rejects.toThrow()
    expect(scene.github.requests.map(({ service }) => service)).toEqual(['storage'])
  })
})

describe('whether a commit is the repository’s own', () => {
  const isOwn = async (sha: string, likelyRef?: string) => scene.sources.isOnOwnRef(await scene.fetch(sha), likelyRef)

  it('takes one look at the refs for the tip of a branch or an annotated tag', async () => {
    const tip = scene.origin.sha()
    scene.origin.checkout(tip)
    const tagged = scene.origin.commit()
    scene.origin.tag('v1', tagged, 'Release')
    expect([await isOwn(tip), await isOwn(tagged)]).toEqual([true, true])
    expect(scene.conversations).toBe(3)
  })

  it('takes only the likely branch’s recent commits when that has moved on', async () => {
    const [sha] = scene.history(3)
    expect(await isOwn(sha, 'main')).toBe(true)
    expect(scene.conversations).toBe(3)
  })

  it('is found far back, and on another branch than the likely one', async () => {
    scene.origin.branch('release')
    const [sha] = scene.history(105)
    expect([await isOwn(sha, 'release'), await isOwn(scene.origin.sha('release~1'), 'main')]).toEqual([true, true])
  })

  it.each(['main', 'refs/pull/7/head', 'pull/7/merge', 'HEAD', undefined])(
    'is denied for a fork’s commit and its test merge, with the hint %p',
    async (hint) => {
      scene.origin.checkout(scene.origin.sha())
      const head = scene.origin.commit({ b: '2' })
      const merge = scene.origin.pullRequest(7, head)
      scene.origin.git('update-ref', 'refs/pull/7/refs/heads/main', head)
      await scene.fetch(merge, 0)
      expect([await isOwn(head, hint), await isOwn(merge, hint ?? merge)]).toEqual([false, false])
    },
  )

  it('is denied when the server cannot say', async () => {
    const commit = await scene.fetch('main')
    scene.github.inject({ service: 'git', fault: { status: 403 }, times: Infinity })
    expect(await scene.sources.isOnOwnRef(commit, 'main')).toBe(false)
  })
})
