import { chmod, rename } from 'node:fs/promises'
import { RefailError } from '../model/errors.js'
import { isRegularFile } from '../model/file-modes.js'
import { shortSha } from '../model/names.js'
import { COMMENT_START } from '../text/comments.js'
import { READABLE_FILE } from './bare-repository.js'
import { errorSummary, type Git } from './git.js'

/** Archives need a limit, because a few kilobytes of trees can name one large file any number of times. */
const MAX_ARCHIVE_BYTES = 2 * 1024 ** 3

interface TreeEntry {
  readonly mode: string
  readonly type: string
  readonly sha: string
  readonly bytes: number
  readonly path: string
}

/** Lists every entry of a commit except folders. With `paths`, it lists only the entries at those paths. */
export async function listTree(git: Git, commit: string, paths?: readonly string[]): Promise<TreeEntry[]> {
  const records = await git.records([
    'ls-tree',
    '-z',
    '--long',
    ...(paths ? [] : ['-r']),
    commit,
    '--',
    ...(paths ?? []),
  ])
  return records.map((record) => {
    const tab = record.indexOf('\t')
    const [mode = '', type = '', sha = '', size] = record.slice(0, tab).split(/ +/)
    return { mode, type, sha, bytes: Number(size) || 0, path: record.slice(tab + 1) }
  })
}

/** The blob of the regular file at `path`. A symbolic link does not count, and is not followed. */
export async function findFile(git: Git, commit: string, path: string, maxBytes: number): Promise<string | undefined> {
  const entry = (await listTree(git, commit, [path])).find((each) => each.path === path)
  if (!entry || !isRegularFile(entry)) return undefined
  if (entry.bytes <= maxBytes) return entry.sha
  throw new RefailError('input', `${path} has ${entry.bytes} bytes at ${shortSha(commit)}. The limit is ${maxBytes}.`)
}

export async function filesContaining(git: Git, commit: string, text: string): Promise<string[]> {
  // git would take each line as a pattern of its own, and an empty pattern as a match for every file.
  if (text === '' || /[\0\r\n]/.test(text)) return []
  const options = ['-z', '--files-with-matches', '--extended-regexp', '-I', '--no-textconv']
  const patterns = ['-f', '-', '--and', '--not', '-e', `^[[:space:]]*${COMMENT_START}`]
  const input = text.replace(/[$()*+.?[\\^{|]/g, '\\$&')
  const { exitCode, stdout, stderr } = await git.run(['grep', ...options, ...patterns, commit, '--'], { input })
  if (exitCode !== 0 && exitCode !== 1) throw new RefailError('setup', `git grep failed: ${errorSummary(stderr)}`)
  const matches = stdout.toString().split('\0').slice(0, -1)
  return matches.map((match) => match.slice(`${commit}:`.length))
}

export async function writeArchive(git: Git, commit: string, file: string): Promise<void> {
  const bytes = (await listTree(git, commit)).reduce((sum, entry) => sum + entry.bytes, 0)
  if (bytes > MAX_ARCHIVE_BYTES) {
    throw new RefailError(
      'input',
      `The files of ${shortSha(commit)} have ${bytes} bytes. The limit is ${MAX_ARCHIVE_BYTES}.`,
    )
  }
  const draft = `${file}.new`
  await git.bytes(['archive', '--format=tar', `--output=${draft}`, commit])
  await chmod(draft, READABLE_FILE)
  await rename(draft, file)
}
