import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const NAME = /^refail-sources-(\d+)-\w{6}$/

/** A private folder for as long as `work` lasts. Its name tells whose it is, in case this process is killed. */
export async function withScratch<T>(env: NodeJS.ProcessEnv, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parentFolder(env), `refail-sources-${process.pid}-`))
  try {
    return await work(folder)
  } finally {
    await remove(folder)
  }
}

/** Removes this user's scratch folders whose processes are gone, and says how many there were. */
export async function removeAbandonedScratch(env: NodeJS.ProcessEnv): Promise<number> {
  let removed = 0
  for (const name of await readdir(parentFolder(env))) {
    const pid = NAME.exec(name)?.[1]
    if (pid === undefined || isRunning(Number(pid))) continue
    const folder = join(parentFolder(env), name)
    const stats = await lstat(folder).catch(() => undefined)
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue
    await remove(folder)
    removed++
  }
  return removed
}

function parentFolder(env: NodeJS.ProcessEnv): string {
  return env.RUNNER_TEMP ?? tmpdir()
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
