import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, jest } from '@jest/globals'
import { createGitRepository } from '../support/git-repository.js'
import { APP, Scene } from './helpers.js'

const scene = new Scene()

describe('fetching', () => {
  it('gives a test merge by its SHA, with the parents that it did not fetch', async () => {
    const base = scene.origin.commit({ a: '1' })
    scene.origin.checkout(base)
    const head = scene.origin.commit({ b: '2' })
    const sha = scene.origin.pullRequest(7, head)
    const commit = await scene.fetch(sha)
    expect(commit).toMatchObject({ repository: APP, sha, parents: [base, head], subject: `Merge ${head} into ${base}` })
    expect(scene.depthOf(commit)).toBe(1)
    expect(scene.inMirror(commit, 'for-each-ref', '--points-at', sha)).not.toBe('')
  })

  it('resolves branches, tags, full refs and HEAD', async () => {
    const first = scene.origin.commit({}, 'Überall ✓\n\nparent of nothing')
    scene.origin.tag('v1', first, 'Release')
    scene.origin.git('branch', 'release/1.x')
    const second = scene.origin.commit()
    const commits = await Promise.all(
      ['v1', 'release/1.x', 'refs/tags/v1', first.toUpperCase(), 'main', 'HEAD'].map((name) => scene.fetch(name)),
    )
    expect(commits.map(({ sha }) => sha)).toEqual([first, first, first, first, second, second])
    expect(commits[0]).toMatchObject({ subject: 'Überall ✓', parents: [] })
  })

  it('asks once for what is wanted many times, at once or later', async () => {
    const sha = scene.origin.commit()
    await Promise.all([scene.fetch('main'), scene.fetch('main'), scene.fetch(sha)])
    await scene.sources.fetch({ repository: { owner: 'ACME', name: 'App' }, revision: sha })
    expect(scene.conversations).toBe(1)
  })

  it.each([8, 0])('at depth 1 or 2 takes nothing from an earlier fetch at depth %i', async (depth) => {
    const shas = scene.history(10)
    scene.origin.git('branch', 'old', shas[6])
    const deep = await scene.fetch(shas[9], depth)
    await scene.fetch('old')
    await scene.fetch(shas[8], 2)
    await scene.fetch(scene.origin.commit(), 2)
    expect(scene.depthOf(deep)).toBe(depth || 10)
    expect(scene.inMirror(deep, 'fsck', '--no-dangling')).toBe('')
  })

  it('brings tags only when asked, and at depth 0 every branch and tag', async () => {
    const shas = scene.history(3)
    scene.origin.tag('v1', shas[0])
    scene.origin.git('branch', 'old', shas[1])
    const commit = await scene.fetch(shas[2])
    const refs = () => scene.inMirror(commit, 'for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/tags')
    expect(refs()).toBe('')
    await scene.fetch(shas[2], 1, true)
    expect(refs()).toBe('refs/tags/v1')
    await scene.fetch(shas[2], 0)
    expect(refs()).toBe('refs/heads/main\nrefs/heads/old\nrefs/tags/v1')
    expect(scene.depthOf(commit)).toBe(3)
  })

  it('leaves a repository that a checkout can fetch from by SHA and depth', async () => {
    const shas = scene.history(5)
    const { gitDir } = await scene.fetch(shas[4], 3)
    const checkout = createGitRepository()
    checkout.git('fetch', '--depth=2', `file://${join(scene.sources.folder, gitDir)}`, shas[3])
    expect(checkout.git('rev-list', shas[3]).split('\n')).toEqual([shas[3], shas[2]])
    checkout.remove()
  })

  it('leaves everything readable by others and writable by none of them, whatever the umask', async () => {
    const base = scene.origin.commit({ a: '1' })
    scene.origin.branch('feature')
    const head = scene.origin.commit({ b: '2' })
    scene.origin.checkout('main')
    scene.history(3)
    const umask = process.umask(0o077)
    try {
      const merge = await scene.sources.merge(await scene.fetch('main'), await scene.fetch(head))
      await scene.sources.archive(merge!)
      await scene.sources.isOnOwnRef(await scene.fetch(base, 0))
    } finally {
      process.umask(umask)
    }
    const closed = scene.everyPath().filter((path) => {
      const stats = statSync(path)
      return (stats.mode & 0o007) !== (stats.isDirectory() ? 0o005 : 0o004)
    })
    expect(closed).toEqual([])
  })

  it('works again in a folder that an earlier process left', async () => {
    const shas = scene.history(3)
    await scene.fetch('main', 0)
    scene.configure({})
    expect(scene.depthOf(await scene.fetch('main'))).toBe(shas.length)
  })
})

describe('a failed fetch', () => {
  it.each(['missing', 'f'.repeat(40)])('of %s says that it is not there', async (revision) => {
    scene.origin.commit()
    await expect(scene.fetch(revision)).rejects.toMatchObject({
      kind: 'input',
      message: `Could not fetch ${revision} from acme/app: it does not exist, or has been deleted.`,
    })
  })

  it.each(['--upload-pack=x', 'main:refs/heads/x', 'refs/heads/*', 'main^', 'a b', 'a\nb', ''])(
    'of the name %j never reaches git',
    async (revision) => {
      await expect(scene.fetch(revision)).rejects.toMatchObject({ kind: 'input' })
      expect(scene.github.requests).toEqual([])
    },
  )

  it('of a repository with a path for a name never reaches git', async () => {
    const fetch = scene.sources.fetch({ repository: { owner: '..', name: 'app' }, revision: 'main' })
    await expect(fetch).rejects.toMatchObject({ kind: 'input' })
  })

  it.each(['cut', 'cut-body', { status: 502 }] as const)('is tried again after %j', async (fault) => {
    const sha = scene.origin.commit()
    scene.github.inject({ service: 'git', method: 'POST', after: 1, fault })
    expect(await scene.fetch('main')).toMatchObject({ sha })
  })

  it('is given up in the end, and not remembered', async () => {
    const sha = scene.origin.commit()
    scene.github.inject({ service: 'git', fault: { status: 503 }, times: 3 })
    await expect(scene.fetch(sha)).rejects.toMatchObject({ kind: 'setup', message: expect.stringContaining('503') })
    expect(await scene.fetch(sha)).toMatchObject({ sha })
  })

  it('is stopped when it hangs', async () => {
    scene.github.inject({ service: 'git', fault: 'hang' })
    scene.configure({ timeoutMs: 2000 })
    await expect(scene.fetch('main')).rejects.toMatchObject({ kind: 'setup', message: expect.stringContaining('2 s') })
  })

  it('is stopped by an interruption', async () => {
    const interrupt = new AbortController()
    scene.github.inject({ service: 'git', fault: 'hang' })
    scene.configure({ signal: interrupt.signal })
    const watch = setInterval(() => scene.conversations > 0 && interrupt.abort(), 10)
    await expect(scene.fetch('main')).rejects.toMatchObject({ kind: 'interrupted' })
    clearInterval(watch)
  })

  it('says so when git is not installed', async () => {
    jest.replaceProperty(process, 'env', { PATH: scene.scratch })
    await expect(scene.fetch('main')).rejects.toMatchObject({
      kind: 'setup',
      message: expect.stringContaining('Install'),
    })
  })
})

describe('sources with a time limit', () => {
  it('stop a fetch of history that hangs, and leave it to be tried again', async () => {
    const shas = scene.history(5)
    const [older, newer] = [await scene.fetch(shas[0]), await scene.fetch(shas[4])]
    scene.github.inject({ service: 'git', method: 'POST', after: 1, fault: 'hang' })
    await expect(scene.sources.within(2).commitsBetween(older, newer)).rejects.toMatchObject({
      kind: 'setup',
      message: expect.stringContaining('did not finish'),
    })
    expect(await scene.sources.commitsBetween(older, newer)).toHaveLength(4)
  })

  it('ask for nothing once it has passed, and still serve what is here', async () => {
    const [absent] = scene.history(2)
    const commit = await scene.fetch(scene.origin.commit({ a: '1' }))
    const late = scene.sources.within(0)
    await expect(late.fetch({ repository: APP, revision: absent })).rejects.toMatchObject({ kind: 'setup' })
    expect(await late.listFiles(commit)).toEqual(['a'])
    expect(scene.conversations).toBe(1)
  })
})

describe('a bundle', () => {
  it('need not be there for a saved run to vouch for nothing', async () => {
    scene.origin.commit()
    scene.configure({ bundles: {} })
    expect(await scene.sources.isOnOwnRef(await scene.fetch('main'), 'main')).toBe(false)
  })

  it('stands in for the server, and vouches for nothing', async () => {
    const base = scene.origin.commit({ a: '1' })
    scene.origin.tag('v1', base, 'Release')
    scene.origin.checkout(base)
    const merge = scene.origin.pullRequest(7, scene.origin.commit({ b: '2' }))
    scene.origin.checkout('main')
    scene.configure({ bundles: { 'Acme/App': scene.origin.bundle() } })

    const names = [merge, 'refs/pull/7/merge', 'main', 'v1', 'HEAD']
    const commits = await Promise.all(names.map((name) => scene.fetch(name)))
    expect(commits.map(({ sha }) => sha)).toEqual([merge, merge, base, base, base])
    expect(await scene.sources.isOnOwnRef(commits[2], 'main')).toBe(false)
    await expect(scene.fetch('missing')).rejects.toMatchObject({ kind: 'input' })
    expect(scene.github.requests).toEqual([])
  })

  it('cannot point to a repository on the host', async () => {
    scene.origin.commit()
    const pointer = join(scene.scratch, 'pointer.bundle')
    writeFileSync(pointer, `gitdir: ${scene.origin.gitDir}\n`)
    for (const path of [pointer, scene.origin.gitDir]) {
      scene.configure({ bundles: { 'acme/app': path } })
      await expect(scene.fetch('main')).rejects.toThrow('not a git bundle')
    }
  })
})
