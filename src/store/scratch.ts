import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasErrorCode } from '../model/error-codes.js'
import { messageOf, RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { unlessMissing } from './file-errors.js'

const NAME = /^refail-sources-(\d+)-\w{6}$/

/** Gives `work` a private temporary folder. Its name has the process id, so `clean` can remove it after a crash. */
export async function withScratch<T>(env: NodeJS.ProcessEnv, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parentFolder(env), `refail-sources-${process.pid}-`)).catch((cause: unknown) => {
    const advice = `Set ${env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR'} to a folder that you can write.`
    throw new RefailError('setup', `Could not make a temporary folder (${messageOf(cause)}). ${advice}`, { cause })
  })
  try {
    return await work(folder)
  } finally {
    await remove(folder)
  }
}

/** Removes this user's scratch folders whose processes are gone, and says how many there were. */
export async function removeAbandonedScratch(env: NodeJS.ProcessEnv, logger: Logger): Promise<number> {
  let removed = 0
  const names = await readdir(parentFolder(env)).catch((error: unknown) => {
    logger.debug(`Could not look for abandoned temporary folders: ${messageOf(error)}`)
    return []
  })
  for (const name of names) {
    const pid = NAME.exec(name)?.[1]
    if (pid === undefined || isRunning(Number(pid))) continue
    const folder = join(parentFolder(env), name)
    const stats = await unlessMissing(lstat(folder))
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue
    await remove(folder)
    removed++
  }
  return removed
}

/** An empty `RUNNER_TEMP` would mean the current folder, which may be the user's clone. */
function parentFolder({ RUNNER_TEMP = '' }: NodeJS.ProcessEnv): string {
  return RUNNER_TEMP === '' ? tmpdir() : RUNNER_TEMP
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // Only ESRCH proves that the process is gone. EPERM means that it is another user's.
    return !hasErrorCode(error, 'ESRCH')
  }
}
