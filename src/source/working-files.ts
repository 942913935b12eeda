import { execFile, type ExecFileException } from 'node:child_process'
import { lstatSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { messageOf, RefailError } from '../model/errors.js'
import { SUBMODULE } from '../model/file-modes.js'
import type { Logger } from '../model/logger.js'
import { describeCommand, errorSummary } from './git.js'

const MAX_LISTING_BYTES = 64 * 1024 ** 2
const MAX_TREE_BYTES = 2 * 1024 ** 3
/** How `ls-files -t` marks what a sparse checkout leaves off the disk. */
const LEFT_OFF_DISK = 'S'

export interface WorkingDirectory {
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
  readonly signal?: AbortSignal
  readonly logger: Logger
}

/** What `git add --all` would stage. */
export interface WorkingFiles {
  readonly root: string
  /** Files and links, relative to the root. */
  readonly onDisk: readonly string[]
  /** Submodules and files outside a sparse checkout, in the format of `update-index --index-info`. */
  readonly indexed: readonly string[]
  /** The user's git settings that change how a file on disk is stored, such as `core.autocrlf`. */
  readonly settings: readonly string[]
}

export async function listWorkingFiles(folder: WorkingDirectory): Promise<WorkingFiles> {
  const root = realpathSync((await read(folder, 'rev-parse', '--show-toplevel')).replace(/\r?\n$/, ''))
  const atRoot = { ...folder, cwd: root }
  const [tracked, untracked, autocrlf] = await Promise.all([
    read(atRoot, 'ls-files', '-z', '-t', '--stage'),
    read(atRoot, 'ls-files', '-z', '--others', '--exclude-standard'),
    read(atRoot, 'config', '--default=false', '--get', 'core.autocrlf'),
  ])
  const entries = records(tracked).map((record) => {
    const [tag, mode = '', sha = ''] = record.split(' ', 3)
    return { tag, mode, sha, path: record.slice(record.indexOf('\t') + 1) }
  })
  const paths = new Set([...entries.map(({ path }) => path), ...records(untracked)])
  const sizes = sizesInTree(root, paths, folder.logger)
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0)
  if (bytes > MAX_TREE_BYTES) {
    throw new RefailError('input', 'The working tree holds more than 2 GiB. Add what CI does not need to .gitignore.')
  }
  return {
    root,
    onDisk: [...sizes.keys()],
    indexed: entries
      .filter(({ tag, mode, path }) => !sizes.has(path) && (mode === SUBMODULE || tag === LEFT_OFF_DISK))
      .map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`),
    settings: [`core.autocrlf=${autocrlf.trim()}`],
  }
}

/** The size of each file or link. Where a tracked folder has become a link, the files behind it are not the tree's. */
function sizesInTree(root: string, paths: Iterable<string>, logger: Logger): Map<string, number> {
  const sizes = new Map<string, number>()
  const realFolders = new Set<string>()
  for (const path of paths) {
    const file = join(root, path)
    const folder = dirname(file)
    try {
      const stats = lstatSync(file)
      if (!realFolders.has(folder) && realpathSync(folder) !== folder) continue
      realFolders.add(folder)
      if (stats.isFile() || stats.isSymbolicLink()) sizes.set(path, stats.size)
    } catch (error) {
      logger.debug(`${path} is left out of the working tree: ${messageOf(error)}`)
    }
  }
  return sizes
}

function records(listing: string): string[] {
  return listing.split('\0').filter(Boolean)
}

/**
 * Runs git with the user's configuration, for their global ignore file. These commands run no hook or filter, and a
 * repository's two other ways to start a program, a file system monitor and a lazy fetch, are turned off.
 */
async function read({ cwd, env, signal, logger }: WorkingDirectory, ...args: string[]): Promise<string> {
  const options = { cwd, signal, maxBuffer: MAX_LISTING_BYTES }
  const restrictions = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' }
  const started = Date.now()
  try {
    const argv = ['-c', 'core.fsmonitor=false', ...args]
    const { stdout, stderr } = await promisify(execFile)('git', argv, { ...options, env: { ...env, ...restrictions } })
    logger.debug(describeCommand(args, { exitCode: 0, stderr }, Date.now() - started))
    return stdout
  } catch (cause) {
    const { code } = cause as ExecFileException
    const result = { exitCode: typeof code === 'number' ? code : null, stderr: messageOf(cause) }
    logger.debug(describeCommand(args, result, Date.now() - started))
    const message = `The working tree cannot be read. Run this in a clone of the repository. (${errorSummary(messageOf(cause))})`
    throw new RefailError('input', message, { cause })
  }
}
