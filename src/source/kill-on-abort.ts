import type { ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { addAbortListener } from 'node:events'

/**
 * @actions/exec neither takes a signal nor gives out its child. Node announces every child on a diagnostics channel,
 * where ours is known by `marker`, a meaningless setting among its arguments.
 */
export function killOnAbort(signal: AbortSignal): { marker: string; release: () => void } {
  const marker = `refail.call=${randomUUID()}`
  const onChild = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process
    child.once('spawn', () => {
      if (!child.spawnargs.includes(marker)) return
      // A git that fails before it has read its input is reported by its exit code.
      child.stdin?.on('error', () => undefined)
      addAbortListener(signal, () => {
        child.kill()
        // A helper that git started can outlive it, and would hold the pipes open.
        for (const pipe of child.stdio) pipe?.destroy()
      })
    })
  }
  subscribe('child_process', onChild)
  return { marker, release: () => unsubscribe('child_process', onChild) }
}
