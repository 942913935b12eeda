import { RefailError } from '../model/errors.js'
import type { Commit, Hunk } from '../model/source.js'
import { errorSummary, type Git } from './git.js'
import type { Mirror } from './mirror.js'

const DIFF = ['diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv']

/** Merges two commits, unless they conflict. Like `commitsBetween`, it needs `Mirror.connect` to have run. */
export async function mergeCommits(mirror: Mirror, base: string, head: string): Promise<Commit | undefined> {
  const { git } = mirror
  if (!(await git.run(['merge-base', base, head])).ok) return undefined

  const merge = await git.run(['merge-tree', '--write-tree', '--no-messages', base, head])
  if (merge.exitCode === 1) return undefined
  if (!merge.ok) {
    throw new RefailError(
      'setup',
      `Could not merge the commits. This needs git 2.38 or later: ${errorSummary(merge.stderr)}`,
    )
  }

  // The merge takes its time from its parents, so that it has the same SHA whenever it is made.
  const [time = '0'] = await git.records(['log', '-1', '--format=%ct', base, head, '--'])
  const env = { ...identity('AUTHOR', time), ...identity('COMMITTER', time) }
  const tree = merge.stdout.toString().trim()
  const message = `Merge ${head} into ${base}`
  const sha = await git.bytes(['commit-tree', tree, '-p', base, '-p', head, '-m', message], { env })
  return mirror.addLocalCommit(sha.toString().trim(), [base, head])
}

function identity(role: string, time: string): Record<string, string> {
  return {
    [`GIT_${role}_NAME`]: 'refail',
    [`GIT_${role}_EMAIL`]: 'refail@localhost',
    [`GIT_${role}_DATE`]: `@${time} +0000`,
  }
}

export async function commitsBetween(mirror: Mirror, older: string, newer: string): Promise<Commit[] | undefined> {
  const { git } = mirror
  if (!(await git.run(['merge-base', older, newer])).ok) return undefined
  return mirror.pin(await git.records(['rev-list', '--first-parent', '--reverse', `${older}..${newer}`]))
}

export function changedFiles(git: Git, from: string, to: string): Promise<string[]> {
  return git.records([...DIFF, '-z', '--name-only', from, to])
}

export function patchBetween(git: Git, from: string, to: string): Promise<Buffer> {
  return git.bytes(['-c', 'core.quotePath=false', ...DIFF, '--patch', from, to])
}

export async function hunks(git: Git, from: string, to: string, path: string): Promise<Hunk[]> {
  const lines = await git.records([...DIFF, '--patch', '--unified=0', from, to, '--', path])
  return lines.flatMap((line) => {
    const [, fromLine, fromCount = 1, toLine, toCount = 1] =
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line) ?? []
    if (fromLine === undefined) return []
    return {
      fromLine: Number(fromLine),
      fromCount: Number(fromCount),
      toLine: Number(toLine),
      toCount: Number(toCount),
    }
  })
}
