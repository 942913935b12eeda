import { rmSync } from 'node:fs'
import { posix } from 'node:path'
import { sh, tempSourcesFolder, testExecutor, testSpec } from '../support/sandbox.js'
import { afterTest, egressFor, type ProxyOptions } from './harness.js'

/** A real sandbox behind a real proxy, for which only `.test` names resolve, all to loopback. */
export async function clientSandbox(options: ProxyOptions) {
  const sources = tempSourcesFolder()
  afterTest(() => rmSync(sources, { recursive: true }))
  const { egress, lookups } = egressFor(options)
  const sandbox = await testExecutor({ egress }).open(testSpec(sources, { trust: options.trust ?? 'trusted' }))
  afterTest(() => sandbox.close())

  const write = (files: Record<string, string>) =>
    sandbox.writeFiles(
      Object.entries(files).map(([path, content]) => ({ path: posix.join(sandbox.paths.work, path), content })),
    )
  const run = async (script: string): Promise<string> => {
    const { exitCode, output } = await sh(sandbox, script)
    if (exitCode !== 0) throw new Error(output)
    return output
  }
  return { sandbox, lookups, write, run }
}
