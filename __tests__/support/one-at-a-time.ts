import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/** An abstract socket, which the kernel frees however its holder ends. */
const LOCK = '\0refail-tests-snapshots'

/** For tests that keep snapshots in the engine and clear them away. All test files share the engine, and run side by side. */
export function oneAtATime(test: () => Promise<void>): () => Promise<void> {
  return async () => {
    const lock = createServer()
    const isTaken = () => once(lock.listen(LOCK), 'listening').then(Boolean, () => false)
    while (!(await isTaken())) await sleep(100)
    await test().finally(() => lock.close())
  }
}
