import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { findClone } from '../../src/source/local-clone.js'
import { ISOLATED_GIT_ENV } from '../support/git-repository.js'
import { recordingLogger } from '../support/logger.js'
import { APP, Scene } from './helpers.js'

const scene = new Scene()

/** Clones the repository as it now is, for the sources to borrow from. Returns a function that runs git there. */
function clone(...options: string[]) {
  const path = join(scene.scratch, 'clone')
  scene.origin.git('config', 'uploadpack.allowFilter', 'true')
  scene.origin.git('clone', '--quiet', '--template=', ...options, `file://${scene.origin.path}`, path)
  scene.configure({ findClone: () => findClone(path, scene.github.serverUrl, recordingLogger()) })
  return (...args: string[]) => scene.origin.git('-C', path, ...args)
}

const read = async (sha: string, path: string) =>
  Buffer.from(await scene.sources.readFile(await scene.fetch(sha), path, 100)).toString()

const everyObject = (commit) => scene.inMirror(commit, 'cat-file', '--batch-all-objects', '--batch-check')

test.each([[[]], [['--depth=1']]])('a commit of a clone made with %j is not downloaded', async (options) => {
  const shas = [scene.origin.commit({ a: '1' }), scene.origin.commit({ a: '2' })]
  clone(...options)
  await scene.sources.borrow(APP, [shas[1]])
  expect([await read(shas[1], 'a'), scene.conversations]).toEqual(['2', 0])
  expect(await scene.fetch(shas[1])).toMatchObject({ parents: [shas[0]] })
  expect(scene.depthOf(await scene.fetch(shas[1], 2))).toBe(2)
})

test('what the clone lacks, or has only in part, is downloaded', async () => {
  const partial = scene.origin.commit({ a: '1' })
  clone('--filter=blob:none', '--no-checkout')
  const later = scene.origin.commit({ b: '2' })
  await scene.sources.borrow(APP, [partial, later])
  expect([await read(partial, 'a'), await read(later, 'b')]).toEqual(['1', '2'])
})

test("the clone's unpushed work stays out of the sources, even when its SHA is asked for", async () => {
  const pushed = scene.origin.commit({ a: '1' })
  const git = clone()
  git('commit', '--allow-empty', '--message', 'Private')
  const unpushed = git('rev-parse', 'HEAD')
  await scene.sources.borrow(APP, [pushed])
  await expect(scene.fetch(unpushed)).rejects.toMatchObject({ kind: 'input' })
  expect(everyObject(await scene.fetch(pushed))).not.toContain(unpushed)
})

test.each(['graft', 'replacement'])('a %s in the clone brings no private commit along', async (kind) => {
  const [first, head] = [scene.origin.commit({ a: '1' }), scene.origin.commit({ a: '2' })]
  const git = clone()
  git('checkout', '--orphan', 'private')
  git('rm', '--quiet', '--force', 'a')
  git('commit', '--allow-empty', '--message', 'Private')
  const unpushed = git('rev-parse', 'HEAD')
  if (kind === 'graft') {
    mkdirSync(join(scene.scratch, 'clone/.git/info'), { recursive: true })
    writeFileSync(join(scene.scratch, 'clone/.git/info/grafts'), `${head} ${unpushed}\n`)
  } else {
    git('replace', head, unpushed)
    git('config', 'core.useReplaceRefs', 'true')
  }
  await scene.sources.borrow(APP, [head], 50)
  expect([await read(head, 'a'), await read(first, 'a'), scene.conversations]).toEqual(['2', '1', 0])
  expect(everyObject(await scene.fetch(head))).not.toContain(unpushed)
})

test('a checkout of a commit that the source has forgotten is moved by the changed files alone', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`file-${at}`, String(at)]))
  const base = scene.origin.commit(files)
  const [earlier, later] = ['earlier', 'later'].map((edit) => {
    scene.origin.checkout(base)
    scene.origin.branch(edit)
    return scene.origin.commit({ edit })
  })
  const workspace = join(scene.scratch, 'work space')
  const checkOut = async (SHA: string, MOVE_FROM: string) => {
    scene.configure({ folder: join(scene.scratch, SHA) })
    const SOURCE = join(scene.sources.folder, (await scene.fetch(SHA)).gitDir)
    const unset = { SPARSE: '', CONE: '', SUPERPROJECT: '', ORIGIN_HEAD: '' }
    const inputs = { URL: 'x', REF: 'refs/heads/main', DEPTH: '1', TAGS: 'false', CLEAN: 'true', ...unset }
    const GIT_TRACE_PACKFILE = join(scene.scratch, `${SHA}.pack`)
    const env = { ...ISOLATED_GIT_ENV, ...inputs, SOURCE, SHA, MOVE_FROM, GIT_TRACE_PACKFILE }
    execFileSync('sh', ['src/guest/replay/checkout.sh', workspace], { env })
    // A pack's header ends with its number of objects.
    return readFileSync(GIT_TRACE_PACKFILE).readUInt32BE(8)
  }
  expect([await checkOut(earlier, ''), await checkOut(later, earlier)]).toEqual([33, 3])
  expect(readFileSync(join(workspace, 'edit'), 'utf8')).toBe('later')
  expect(scene.origin.git('-C', workspace, 'fsck', '--no-dangling')).toBe('')
})
