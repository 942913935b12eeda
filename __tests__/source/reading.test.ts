import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, it } from '@jest/globals'
import { Scene } from './helpers.js'

const scene = new Scene()

describe('files', () => {
  it('are read byte for byte, by literal names', async () => {
    const names = ['*', ':(top)a', '--help', 'a', 'dir/tab\there', 'line\nbreak', 'ü b.yml']
    const binary = Buffer.from([0, 255, 13, 10])
    const files = { ...Object.fromEntries(names.map((name) => [name, name])), binary, empty: '' }
    const commit = await scene.fetch(scene.origin.commit(files))
    for (const [name, content] of Object.entries(files)) {
      expect(await scene.sources.readFile(commit, `./${name}`, 100)).toEqual(Buffer.from(content))
    }
    expect((await scene.sources.listFiles(commit)).sort()).toEqual(Object.keys(files).sort())
  })

  it('are only regular files inside the commit', async () => {
    const commit = await scene.fetch(
      scene.origin.commit({ 'dir/a': '1', link: { symlink: 'dir/a' }, to: { symlink: 'dir' } }),
    )
    for (const path of ['missing', 'dir', 'dir/', '.', '', 'link', 'to/a', 'dir/*', '../dir/a', '/dir/a']) {
      expect([path, await scene.sources.readFile(commit, path, 100)]).toEqual([path, undefined])
    }
  })

  it('are refused above the limit', async () => {
    const commit = await scene.fetch(scene.origin.commit({ a: '12345' }))
    expect(await scene.sources.readFile(commit, 'a', 5)).toHaveLength(5)
    await expect(scene.sources.readFile(commit, 'a', 4)).rejects.toMatchObject({ kind: 'input' })
  })

  it('all go into the archive, whatever the commit’s attributes say', async () => {
    const files = { '.gitattributes': 'hidden export-ignore\n', hidden: '1', 'run.sh': '#!/bin/sh\n' }
    const path = await scene.sources.archive(await scene.fetch(scene.origin.commit(files)))
    const listing = execFileSync('tar', ['-tvf', join(scene.sources.folder, path)], { encoding: 'utf8' })
    expect(listing).toMatch(/^-rw-r--r--.* hidden$/m)
    expect(listing).toMatch(/^-rwxr-xr-x.* run\.sh$/m)
  })

  it('are not archived when a small commit stands for gigabytes', async () => {
    scene.origin.commit({ zeros: Buffer.alloc(8 * 1024 * 1024) })
    const blob = scene.origin.git('rev-parse', 'HEAD:zeros')
    const copies = Array.from({ length: 300 }, (_, index) => ['--cacheinfo', `100644,${blob},copy-${index}`])
    scene.origin.git('update-index', '--add', ...copies.flat())
    scene.origin.git('commit', '--message', 'Copies')
    await expect(scene.sources.archive(await scene.fetch('main'))).rejects.toMatchObject({ kind: 'input' })
  })
})

describe('submodules', () => {
  const sha = 'c'.repeat(40)
  const lib = { owner: 'acme', name: 'lib' }
  const list = async () => scene.sources.submodules(await scene.fetch('main'))

  it('name their repository only when it is on this GitHub', async () => {
    const { serverUrl } = scene.github
    const onServer = [
      '../lib.git',
      '../../acme/lib',
      `${serverUrl}/acme/lib.git/`,
      'git@127.0.0.1:acme/lib.git',
      'ssh://git@127.0.0.1/acme/lib',
    ]
    const elsewhere = [
      'https://git.example/acme/lib',
      `${serverUrl}@git.example/acme/lib`,
      './lib',
      '/acme/lib',
      'ext::x',
    ]
    const urls = [...onServer, ...elsewhere]
    urls.forEach((url, index) => scene.origin.submodule(`deps/v1.${index}`, url, sha))
    expect(await list()).toEqual(
      urls.map((url, index) => {
        const path = `deps/v1.${index}`
        return { name: path, path, sha, url, repository: onServer.includes(url) ? lib : undefined }
      }),
    )
  })

  it('are read from a file with a byte-order mark and CRLF, less those that are stale or climb out', async () => {
    scene.origin.submodule('lib', '../lib', sha)
    const declare = (name: string, path: string) => `[submodule "${name}"]\r\n\tpath = ${path}\r\n\turl = ../lib\r\n`
    const text = `\uFEFF${declare('good', 'lib')}${declare('../../hooks', 'lib')}${declare('stale', 'gone')}`
    scene.origin.commit({ '.gitmodules': text })
    expect(await list()).toEqual([{ name: 'good', path: 'lib', sha, url: '../lib', repository: lib }])
  })

  it('are none without the file, and an error with a broken one', async () => {
    expect(await scene.sources.submodules(await scene.fetch(scene.origin.commit()))).toEqual([])
    scene.origin.commit({ '.gitmodules': '[submodule' })
    await expect(list()).rejects.toMatchObject({ kind: 'input', message: expect.stringMatching(/malformed.*line \d/) })
  })
})

describe('differences', () => {
  it('are given as hunks and changed files, whatever the text or attributes say', async () => {
    const before = { '.gitattributes': '* -diff\n', '*': 'a\nb\nc\nd\n', other: '1\n', old: 'moved\n' }
    const from = await scene.fetch(scene.origin.commit(before))
    const after = { '*': 'x\r@@ -9 +9 @@\ny\na\nb\nD\n', other: '2\n', old: null, new: 'moved\n' }
    const to = await scene.fetch(scene.origin.commit(after))
    expect(await scene.sources.hunks(from, to, '*')).toEqual([
      { fromLine: 0, fromCount: 0, toLine: 1, toCount: 2 },
      { fromLine: 3, fromCount: 2, toLine: 5, toCount: 1 },
    ])
    expect(await scene.sources.hunks(from, to, '../*')).toEqual([])
    expect(await scene.sources.changedFiles(from, to)).toEqual(['*', 'new', 'old', 'other'])
  })
})

describe('the commits between two', () => {
  const between = async (older: string, newer: string) => {
    const commits = await scene.sources.commitsBetween(await scene.fetch(older), await scene.fetch(newer))
    return commits?.map(({ sha }) => sha)
  }

  it('follow first parents, oldest first, and need no further fetch', async () => {
    const older = scene.origin.commit()
    scene.origin.branch('side')
    scene.origin.commit({ side: '1' })
    scene.origin.checkout('main')
    const expected = [scene.origin.commit(), scene.origin.merge('side'), scene.origin.commit()]
    expect(await between(older, 'main')).toEqual(expected)
    const conversations = scene.conversations
    expect(await scene.sources.listFiles(await scene.fetch(expected[1]))).toEqual(['side'])
    expect(scene.conversations).toBe(conversations)
  })

  it('are found beyond the first depth that is tried', async () => {
    const [older, ...rest] = scene.history(110)
    expect(await between(older, 'main')).toEqual(rest)
  })

  it('are none for one commit, or in the wrong order', async () => {
    const [older, newer] = scene.history(2)
    expect([await between(older, older), await between(newer, older)]).toEqual([[], []])
  })

  it("are a branch's own, when the other has moved on since it forked", async () => {
    const fork = scene.origin.commit()
    scene.origin.commit({ base: '1' })
    scene.origin.branch('side', fork)
    const own = [scene.origin.commit({ side: '1' }), scene.origin.commit({ side: '2' })]
    expect(await between('main', 'side')).toEqual(own)
  })
})

describe('merging again', () => {
  async function merge(onBase: string, onHead: string) {
    const start = scene.origin.commit({ '.gitattributes': '* merge=union\n', a: '1\n2\n3\n' })
    const base = scene.origin.commit({ a: onBase })
    scene.origin.checkout(start)
    const head = scene.origin.commit({ a: onHead })
    scene.origin.git('update-ref', 'refs/pull/7/head', head)
    scene.github.addRepository('stranger/app', scene.origin)
    const fromFork = await scene.sources.fetch({ repository: { owner: 'stranger', name: 'app' }, revision: head })
    return { base, head, merged: await scene.sources.merge(await scene.fetch(base), fromFork) }
  }

  it('gives a commit with both changes, which can be fetched like any other', async () => {
    const { base, head, merged } = await merge('one\n2\n3\n', '1\n2\nthree\n')
    expect(merged).toMatchObject({ parents: [base, head], subject: `Merge ${head} into ${base}` })
    expect(String(await scene.sources.readFile(merged!, 'a', 100))).toBe('one\n2\nthree\n')
    for (const depth of [1, 2, 0]) expect(await scene.fetch(merged!.sha, depth, true)).toEqual(merged)
  })

  it('gives nothing on a conflict, which no merge driver settles', async () => {
    expect((await merge('one\n2\n3\n', 'uno\n2\n3\n')).merged).toBeUndefined()
  })

  it('gives nothing for unrelated histories', async () => {
    const base = await scene.fetch(scene.origin.commit({ a: '1' }))
    scene.origin.git('switch', '--orphan', 'pages')
    expect(await scene.sources.merge(base, await scene.fetch(scene.origin.commit({ b: '2' })))).toBeUndefined()
  })
})
