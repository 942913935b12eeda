// Finds out which tracked files a step reads, from their access times. Linux updates an access time that is older than
// the file's modification time even under `relatime`, so setting it far back marks the file as unread.
// Usage: watch-reads.mjs start|collect FOLDER
//   start     marks the files that FOLDER/request.json asks for
//   collect   writes FOLDER/reads.json with what was read since the last call, and marks that again
// Paths are bytes, held as Latin-1. Any failure exits with 1, and the host then assumes that everything was read.
import { execFileSync } from 'node:child_process'
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  lutimesSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { readOr } from '../optional-files.mjs'

/** @typedef {{ checkout: string, sha: string, eventFile: string, only?: string[] }} Request */
/** @typedef {[path: string, ctimeMs: number][]} Marks Paths are relative to the checkout. */

const UNREAD = new Date('2001-01-01T00:00:00Z')
/** git reads one of these to resolve a name or list files, and none for `git config`, which install hooks often run. */
const HISTORY = ['.git/index', '.git/packed-refs', '.git/shallow']
const [HEAD, CONFIG] = ['.git/HEAD', '.git/config']

const [command, folder = ''] = process.argv.slice(2)
/** @type {Request} */
const request = JSON.parse(readFileSync(join(folder, 'request.json'), 'utf8'))
const marksFile = join(folder, 'marks.json')
process.chdir(request.checkout)
if (command === 'start') start()
else collect()

function start() {
  assertAccessTimesWork()
  if (!existsSync('.git/packed-refs')) writeFileSync('.git/packed-refs', '# pack-refs with: sorted \n')
  const tracked = request.only ?? ['.', ...trackedPaths()]
  const outside = [...HISTORY, HEAD, CONFIG, request.eventFile]
  writeFileSync(marksFile, JSON.stringify({ tracked: tracked.flatMap(mark), outside: outside.flatMap(mark) }))
}

function collect() {
  /** @type {{ tracked: Marks, outside: Marks }} */
  const { tracked, outside } = JSON.parse(readFileSync(marksFile, 'utf8'))
  const entries = tracked.map(([path, ctimeMs]) => ({ path, ...inspect(path, ctimeMs) }))
  const listed = new Set(entries.filter((each) => each.isFolder && each.isUsed).map(({ path }) => path))
  const inListed = entries.filter(({ path, isUsed }) => !isUsed && listed.has(dirname(path)))
  const used = new Set(outside.filter(([path, ctimeMs]) => inspect(path, ctimeMs).isUsed).map(([path]) => path))
  const reads = {
    // A program that copies a folder need not open an empty file.
    files: [...entries.filter((each) => each.isUsed && !each.isFolder), ...inListed.filter((each) => each.isEmpty)].map(
      ({ path }) => path,
    ),
    listed: [...listed],
    unlisted: inListed.filter((each) => each.isFolder).map(({ path }) => path),
    history: HISTORY.some((path) => used.has(path)) || (used.has(HEAD) && !used.has(CONFIG)),
    event: used.has(request.eventFile),
  }
  writeFileSync(join(folder, 'reads.json'), JSON.stringify(reads))

  const marks = tracked.flatMap((old, index) => (entries[index]?.isUsed ? mark(old[0]) : [old]))
  writeFileSync(marksFile, JSON.stringify({ tracked: marks, outside: outside.flatMap(([path]) => mark(path)) }))
}

/** The commit's files and folders. */
function trackedPaths() {
  const args = ['ls-tree', '-r', '-t', '-z', '--name-only', request.sha]
  return execFileSync('git', args, { encoding: 'latin1', maxBuffer: Infinity }).split('\0').slice(0, -1)
}

/**
 * Marks a path as unread, if it exists.
 * @param {string} path
 * @returns {Marks}
 */
function mark(path) {
  const stats = statsOf(path)
  if (!stats) return []
  lutimesSync(Buffer.from(path, 'latin1'), UNREAD, stats.mtimeMs / 1000)
  return [[path, statsOf(path)?.ctimeMs ?? 0]]
}

/**
 * A file that was written, moved, deleted or hard-linked counts as used too: the step's result depends on it.
 * @param {string} path
 * @param {number} ctimeMs
 */
function inspect(path, ctimeMs) {
  const stats = statsOf(path)
  const isFolder = stats?.isDirectory() ?? false
  const isUsed = stats?.atimeMs !== UNREAD.getTime() || (!isFolder && stats.ctimeMs !== ctimeMs)
  return { isFolder, isUsed, isEmpty: !isFolder && stats?.size === 0 }
}

/** @param {string} path */
function statsOf(path) {
  return readOr(() => lstatSync(Buffer.from(path, 'latin1')), undefined)
}

/** A file system may keep no access times (`noatime`), or copy a file without reading it (a reflink). */
function assertAccessTimesWork() {
  const scratch = mkdtempSync('.git/refail-')
  const file = join(scratch, 'file')
  writeFileSync(file, 'content')
  /** @type {[string, () => unknown][]} */
  const uses = [
    [file, () => readFileSync(file)],
    [file, () => copyFileSync(file, `${file}.copy`, constants.COPYFILE_FICLONE)],
    [scratch, () => readdirSync(scratch)],
  ]
  const areSeen = uses.every(([path, use]) => {
    mark(path)
    use()
    return statsOf(path)?.atimeMs !== UNREAD.getTime()
  })
  rmSync(scratch, { recursive: true })
  if (areSeen) return
  console.log('The file system does not record when a file is read.')
  process.exit(1)
}
