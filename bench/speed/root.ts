import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { sh, tempSourcesFolder, testExecutor, testSpec } from '../../__tests__/support/sandbox.js'
import { inTurns, type Figures } from './measure.js'

/** The time until a sandbox has run its first command. */
export function openWithRoot(): Promise<Record<string, Figures>> {
  const sources = tempSourcesFolder()
  const side = (root: boolean, script: string) => async () => {
    const started = performance.now()
    const sandbox = await testExecutor({ capabilities: { root } }).open(testSpec(sources))
    try {
      assert.equal((await sh(sandbox, script)).exitCode, 0)
      return { seconds: (performance.now() - started) / 1000 }
    } finally {
      await sandbox.close()
    }
  }
  return inTurns(5, {
    ordinary: side(false, 'true'),
    'with root': side(true, 'sudo true'),
    'with root and the daemon': side(true, 'docker ps'),
  }).finally(() => rmSync(sources, { recursive: true }))
}
