import { execFileSync } from 'node:child_process'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { bundleFileOf } from '../../src/model/saved-run.js'
import type { Commit, DiffHunk } from '../../src/model/source.js'
import { expectBundle, writeBundles } from '../../src/source/saved-sources.js'
import { ISOLATED_GIT_ENV, type Files } from '../support/git-repository.js'
import { recordingLogger } from '../support/logger.js'
import { APP, Scene } from './helpers.js'

const scene = new Scene()

/** One line for each character. */
const lines = (characters: string): string => [...characters].map((each) => `${each}\n`).join('')
const numbered = (name: string): string => Array.from({ length: 20 }, (_, index) => `${name} ${index}\n`).join('')
const places = (hunks: readonly DiffHunk[]) =>
  hunks.map((each) => `${each.kind} ${each.path}:${each.line}-${each.endLine}`)
const read = async (commit: Commit, path: string) =>
  Buffer.from((await scene.sources.readFile(commit, path, 1000)) ?? 'absent').toString('latin1')

async function change(before: Files, after: Files) {
  const from = await scene.fetch(scene.origin.commit(before))
  const to = await scene.fetch(scene.origin.commit(after))
  return { from, to, hunks: await scene.sources.diff(from, to) }
}

/** Runs the sandbox's checkout script, and reads one of the files. */
function checkOut({ sha, gitDir }: Commit, path: string): string {
  const [clone, source] = [join(scene.scratch, 'clone'), join(scene.sources.folder, gitDir)]
  const inputs = { SOURCE: source, URL: 'x', SHA: sha, DEPTH: '1', TAGS: 'false', CLEAN: 'true' }
  const env = {
    ...ISOLATED_GIT_ENV,
    ...inputs,
    REF: '',
    SPARSE: '',
    CONE: '',
    SUPERPROJECT: '',
    MOVE_FROM: '',
    ORIGIN_HEAD: '',
  }
  execFileSync('sh', ['src/guest/replay/checkout.sh', clone], { env })
  return readFileSync(join(clone, path), 'utf8')
}

describe('a diff', () => {
  it('has a hunk for each run of changed lines, however close', async () => {
    const { hunks } = await change({ a: lines('abcdefgh') }, { a: lines('aBcDDeg') })
    expect(places(hunks)).toEqual(['lines a:2-2', 'lines a:4-5', 'lines a:7-7', 'lines a:7-7'])
    expect(hunks.map(({ diff }) => diff)).toEqual([
      '@@ -2,1 +2,1 @@\n-b\n+B',
      '@@ -4,1 +4,2 @@\n-d\n+D\n+D',
      '@@ -6,1 +6,0 @@\n-f',
      '@@ -8,1 +7,0 @@\n-h',
    ])
  })

  it.each([
    ['two modified lines', 'rate = 5\nname = "a"\n', 'rate = 4\nname = "b"\n', ['1-1', '2-2']],
    ['a new comment above a modified line', 'rate = 5\n', '# The rate, in percent.\nrate = 4\n', ['1-1', '2-2']],
    ['a removed line below a modified one', 'rate = 5\nlog()\nend\n', 'rate = 4\nend\n', ['1-1', '2-2']],
    ['a rewritten line beside a modified one', 'a = f(x)\nlimit = 10\n', 'while (y) g()\nlimit = 11\n', ['1-1', '2-2']],
    ['a renamed variable', 'let price = 1\nuse(price, 2, 3)\n', 'let cents = 1\nuse(cents, 2, 3)\n', ['1-2']],
    ['a new block around a line', 'total += 1\n', 'if (on) {\ntotal += 2\n}\n', ['1-3']],
    ['a line that is indented further', 'total += 1\n', 'if on:\n  total += 1\n', ['1-2']],
  ])('splits adjacent lines only where they stand alone: %s', async (_, before, after, expected) => {
    const { from, to, hunks } = await change({ a: before }, { a: after })
    expect(places(hunks)).toEqual(expected.map((range) => `lines a:${range}`))
    expect(hunks[0]?.fileText).toBe(after)
    expect((await scene.sources.revert(to, hunks.toReversed())).tree).toBe(from.tree)
  })

  it('has one hunk for what cannot be split', async () => {
    const large = (mark: string) => `${mark}\n${'line\n'.repeat(300_000)}${mark}\n`
    const files = (mark: string) => ({
      image: Buffer.from(`\0${mark}\nb\n${mark}`),
      large: large(mark),
      link: { symlink: mark },
      'web/yarn.lock': lines(`a${mark}b${mark}`),
    })
    const { from, to, hunks } = await change(
      { ...files('1'), gone: numbered('gone'), typed: 'target' },
      { ...files('2'), gone: null, new: lines('xyz'), typed: { symlink: 'target' } },
    )
    expect(places(hunks)).toEqual([
      'deleted gone:1-1',
      'binary image:1-1',
      'other large:1-1',
      'other link:1-1',
      'added new:1-3',
      'other typed:1-1',
      'other web/yarn.lock:2-2',
    ])
    expect(hunks.filter(({ diff }) => diff === undefined).map(({ path }) => path)).toEqual(['image', 'large', 'typed'])
    expect((await scene.sources.revert(to, hunks)).tree).toBe(from.tree)
  })

  it('has one hunk for a submodule', async () => {
    const from = await scene.fetch(scene.origin.submodule('lib', '../lib', '1'.repeat(40)))
    const to = await scene.fetch(scene.origin.submodule('lib', '../lib', '2'.repeat(40)))
    const hunks = await scene.sources.diff(from, to)
    expect(places(hunks)).toEqual(['other lib:1-1'])
    expect((await scene.sources.revert(to, hunks)).tree).toBe(from.tree)
  })

  it('is not misled by attributes, or by lines that look like a patch', async () => {
    const patch = 'diff --git a/0 b/0\n@@ -9 +9 @@\nBinary files a and b differ\n-- a\n++ b\n\\ x\n'
    const { from, to, hunks } = await change({ '.gitattributes': '* -diff\n', a: 'top\n' }, { a: `top\n${patch}` })
    expect(places(hunks)).toEqual(['lines a:2-7'])
    expect((await scene.sources.revert(to, hunks)).tree).toBe(from.tree)
  })
})

describe('a revert', () => {
  it('undoes a rename, a mode and each edit apart from one another', async () => {
    const text = numbered('line')
    const { to, hunks } = await change({ old: text }, { old: null, new: `#!/bin/sh\n${text}end\n` })
    expect(places(hunks)).toEqual(['renamed new:1-1', 'other new:1-1', 'lines new:1-1', 'lines new:22-22'])
    const results = []
    for (const hunk of hunks) {
      const reverted = await scene.sources.revert(to, [hunk])
      const entry = scene.inMirror(reverted, 'ls-tree', '--format=%(objectmode) %(path)', reverted.sha)
      results.push([entry, (await read(reverted, entry.slice(7))).replace(text, '…')])
    }
    expect(results).toEqual([
      ['100755 old', '#!/bin/sh\n…end\n'],
      ['100644 new', '#!/bin/sh\n…end\n'],
      ['100755 new', '…end\n'],
      ['100755 new', '#!/bin/sh\n…'],
    ])
  })

  it('keeps every other byte', async () => {
    const bytes = (text: string) => Buffer.from(text, 'latin1')
    const { to, hunks } = await change({ a: bytes('\xe9\r\nb\rb\r\nc') }, { a: bytes('\xff\r\nb\rb\r\nc\r\n') })
    expect(await read(await scene.sources.revert(to, hunks.slice(0, 1)), 'a')).toBe('\xe9\r\nb\rb\r\nc\r\n')
    expect(await read(await scene.sources.revert(to, hunks.slice(1)), 'a')).toBe('\xff\r\nb\rb\r\nc')
  })

  it('does not join two lines where either file lacks its last line feed', async () => {
    const { to, hunks } = await change({ a: 'rate = 5', b: 'rate = 5\nlog()' }, { a: 'rate = 4\nlog()', b: 'rate = 4' })
    const reverted = await scene.sources.revert(to, [hunks[0]!, hunks[3]!])
    expect([await read(reverted, 'a'), await read(reverted, 'b')]).toEqual(['rate = 5\nlog()', 'rate = 4\nlog()'])
  })

  it('handles a name that is not UTF-8', async () => {
    const file = Buffer.concat([Buffer.from(`${scene.origin.path}/`), Buffer.from([0xe9])])
    writeFileSync(file, 'old\n')
    const from = await scene.fetch(scene.origin.commit())
    writeFileSync(file, 'new\n')
    const to = await scene.fetch(scene.origin.commit())
    expect((await scene.sources.revert(to, await scene.sources.diff(from, to))).tree).toBe(from.tree)
  })

  it('of all hunks gives the older tree, whatever the change', async () => {
    const names = ['a', 'a/b', 'A', 'c/d', 'c', '"q" \\', 'new\nD a', 'ü*', '-x', 'Cargo.lock']
    const line = fc.constantFrom(
      'a\n',
      'b\n',
      'c\r\n',
      '\n',
      '\xe9\n',
      '+\n',
      'd',
      'n = 1\n',
      'n = 2\n',
      'n = 3',
      numbered('same'),
    )
    const text = fc.array(line, { maxLength: 12 }).map((each) => each.join(''))
    const content = fc.oneof(
      { weight: 6, arbitrary: text.map((each) => Buffer.from(each, 'latin1')) },
      text.map((each) => `#!${each}`),
      text.map((each) => `\0${each}`),
      fc.constantFrom({ symlink: 'x' }, { symlink: 'y' }),
    )
    const tree = fc
      .dictionary(fc.constantFrom(...names), content, { size: 'max', maxKeys: 8 })
      .map((files) => Object.entries(files).filter(([name]) => !(name.includes('/') && name[0]! in files)))
    const commit = (files: [string, Files[string]][]) => {
      scene.origin.git('rm', '-rq', '--ignore-unmatch', '.')
      return scene.fetch(scene.origin.commit(Object.fromEntries(files)))
    }
    const property = fc.asyncProperty(tree, tree, async (before, after) => {
      const [from, to] = [await commit(before), await commit(after)]
      const hunks = await scene.sources.diff(from, to)
      expect((await scene.sources.revert(to, hunks.toReversed())).tree).toBe(from.tree)
    })
    await fc.assert(property, { numRuns: 25, endOnFailure: true })
  }, 120_000)

  it('is the same child each time, and can be fetched and checked out without the remote', async () => {
    scene.history(3)
    const { to, hunks } = await change({ a: lines('abc') }, { a: lines('AbC') })
    for (const depth of [2, 0]) await scene.fetch(to.sha, depth)
    const conversations = scene.conversations

    const umask = process.umask(0o077)
    const reverted = await scene.sources.revert(to, hunks).finally(() => process.umask(umask))
    expect(reverted.parents).toEqual([to.sha])
    expect(await scene.sources.revert(to, hunks.toReversed())).toEqual(reverted)
    for (const depth of [1, 2, 0]) expect(await scene.fetch(reverted.sha, depth)).toEqual(reverted)
    expect(scene.conversations).toBe(conversations)
    expect(scene.everyPath().filter((path) => (statSync(path).mode & 0o004) === 0)).toEqual([])

    expect(checkOut(reverted, 'a')).toBe(lines('abc'))
  })

  it('can be made and checked out from a saved run with a shallow history', async () => {
    scene.history(3)
    const fetched = await change({ a: lines('abc') }, { a: lines('AbC') })
    const logger = recordingLogger()
    const [saved] = await writeBundles(scene.scratch, { folder: scene.sources.folder, logger })
    const folder = join(scene.scratch, 'reopened')
    await expectBundle(saved!, { folder, logger })
    scene.configure({ folder, bundles: { 'acme/app': join(scene.scratch, bundleFileOf(APP)) } })

    const [from, to] = [await scene.fetch(fetched.from.sha), await scene.fetch(fetched.to.sha)]
    const hunks = await scene.sources.diff(from, to)
    const reverted = await scene.sources.revert(to, hunks.slice(1))
    expect(checkOut(await scene.fetch(reverted.sha, 2), 'a')).toBe(lines('Abc'))
    expect(await scene.sources.blame(from, to, hunks[1]!)).toEqual([to.sha])
  })

  it('refuses hunks whose lines are those of another tree', async () => {
    const { hunks } = await change({ a: lines('abc') }, { a: lines('aBc') })
    const later = await scene.fetch(scene.origin.commit({ a: lines('0aBc') }))
    await expect(scene.sources.revert(later, hunks)).rejects.toMatchObject({ kind: 'input' })
  })
})

it('finds the text files that contain a fixed string', async () => {
  const commit = await scene.fetch(scene.origin.commit({ 'a:ü\n': '-e a.c', b: '-e abc', binary: '\0-e a.c' }))
  expect(await scene.sources.filesContaining(commit, '-e a.c')).toEqual(['a:ü\n'])
  for (const text of ['absent', '', 'absent\nabc'])
    expect(await scene.sources.filesContaining(commit, text)).toEqual([])
})

it('takes every sign literally, and passes over comments', async () => {
  const name = String.raw`a(b)[c]{1}*+?.^$|\d`
  const comments = ['//', '\t#', ' /* ', ' * ', '-- '].map((start) => `${start}${name}\n`).join('')
  const files = { comments, code: `test('${name}') // slow`, rust: `#[test] fn ${name}` }
  expect(await scene.sources.filesContaining(await scene.fetch(scene.origin.commit(files)), name)).toEqual([
    'code',
    'rust',
  ])
})

describe('blame', () => {
  it('names the commits of a pull request that made each hunk, though the base has moved on', async () => {
    const { origin, sources } = scene
    origin.commit({ a: lines('abcdefg}h}'), gone: numbered('gone'), old: numbered('old') })
    origin.branch('topic')
    const first = origin.commit({ a: lines('aBcdefg}h}'), gone: `${numbered('gone')}more\n` })
    const second = origin.commit({ a: lines('aBCdefgh}'), old: null, new: numbered('old') })
    const third = origin.commit({ a: lines('aBCdefgh'), gone: null, new: numbered('old').slice(6) })
    origin.checkout('main')
    const base = await scene.fetch(origin.commit({ a: lines('abcde12fg}h}') }))
    const merge = await scene.fetch(origin.pullRequest(1, 'topic'))

    const hunks = await sources.diff(base, merge)
    const blamed = await Promise.all(hunks.map((hunk) => sources.blame(base, merge, hunk)))
    expect(places(hunks).map((place, index) => [place, blamed[index]])).toEqual([
      ['lines a:2-3', [second, first]],
      ['lines a:10-10', [second]],
      ['lines a:10-10', [third]],
      ['deleted gone:1-1', [third]],
      ['renamed new:1-1', [second]],
      ['lines new:1-1', [third]],
    ])
  })

  it('names no commit for older lines, or for lines that do not exist', async () => {
    const { from, to } = await change({ a: lines('abc') }, { a: lines('aBc') })
    const blame = (path: string, line: number) => scene.sources.blame(from, to, { path, line, endLine: line })
    expect(await blame('a', 2)).toEqual([to.sha])
    expect(await Promise.all([blame('a', 1), blame('a', 9), blame('b', 1), blame('../a', 2)])).toEqual([[], [], [], []])
  })
})
