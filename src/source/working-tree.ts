import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { shortSha } from '../model/names.js'
import type { Commit, FetchRequest, Sources } from '../model/source.js'
import type { WorkingTree } from '../model/working-tree.js'
import { Git, type GitSettings } from './git.js'
import { listTree } from './trees.js'
import type { WorkingFiles } from './working-files.js'

const TIMEOUT_MS = 10 * 60_000
const AUTHOR = ['-c', 'user.name=refail', '-c', 'user.email=refail@localhost']

interface Original {
  readonly tested: Commit
  /** The run's head commit. Where `tested` is a pull request's test merge, this is its second parent. */
  readonly headSha: string
}

/** Commits the files on top of what CI tested. This happens in refail's mirror, whose configuration runs nothing. */
export async function commitWorkingTree(
  files: WorkingFiles,
  { tested, headSha }: Original,
  sources: Sources,
  { signal, logger }: Pick<GitSettings, 'signal' | 'logger'>,
): Promise<WorkingTree> {
  const git = new Git(join(sources.folder, tested.gitDir), {
    home: sources.folder,
    timeoutMs: TIMEOUT_MS,
    signal,
    logger,
  })
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: tested.repository, revision })
  const commitOnto = async (parent: Commit, tree: string): Promise<Commit> =>
    fetch((await git.records([...AUTHOR, 'commit-tree', tree, '-p', parent.sha, '-m', 'The working tree'])).join())

  let tree = await writeTree(git, files)
  const notes: string[] = []
  const [baseSha, mergedSha] = tested.parents
  // Without the base, a failure that only the merge has would seem to be fixed.
  if (baseSha !== undefined && mergedSha === headSha) {
    const [base, head] = await Promise.all([fetch(baseSha), fetch(headSha)])
    // This fetches their history, which cannot be fetched later through a commit that GitHub has never seen.
    await sources.commitsBetween(base, head)
    const merged = await sources.merge(base, await commitOnto(head, tree))
    if (merged) tree = `${merged.sha}^{tree}`
    const outcome = merged
      ? 'The working tree was merged with it too.'
      : 'The working tree conflicts with it, so it ran unmerged.'
    notes.push(`CI tested a merge with ${shortSha(base.sha)}. ${outcome}`)
  }
  const commit = await commitOnto(tested, tree)
  return {
    commit,
    notes,
    entries: await listTree(git, commit.sha),
    sources: withWorkingTreeCommit(commit, tested, sources),
  }
}

async function writeTree(git: Git, { root, onDisk, indexed, settings }: WorkingFiles): Promise<string> {
  const index = join(git.gitDir, 'working-tree.index')
  const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: root }
  const update = (options: readonly string[], records: readonly string[]): Promise<unknown> =>
    git.bytes([...settings.flatMap((each) => ['-c', each]), 'update-index', '-z', ...options], {
      env,
      input: records.map((record) => `${record}\0`).join(''),
    })
  try {
    if (indexed.length > 0) await update(['--index-info'], indexed)
    if (onDisk.length > 0) await update(['--add', '--replace', '--stdin'], onDisk)
    return (await git.records(['write-tree'], { env })).join()
  } finally {
    await rm(index, { force: true })
  }
}

/** Sources that also have the working tree's commit. A request for its history fetches its parent's history. */
function withWorkingTreeCommit(commit: Commit, parent: Commit, sources: Sources): Sources {
  const fetch = async (request: FetchRequest): Promise<Commit> => {
    if (request.revision !== commit.sha) return sources.fetch(request)
    await sources.fetch({ ...request, revision: parent.sha })
    return commit
  }
  return Object.assign(Object.create(sources) as Sources, { fetch })
}
