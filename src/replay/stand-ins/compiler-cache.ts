import { posix } from 'node:path'
import { applyExports } from '../steps/process.js'
import type { Ending, StepRun } from '../steps/step-run.js'

/** Options such as `--show-stats` do nothing. Any other arguments are the compiler's command line. */
const PASS_THROUGH = '#!/bin/sh\ncase $1 in -* | "") exit 0 ;; esac\nexec "$@"\n'

/** Replaces the action that installs sccache, which needs a token. Builds name it as a wrapper, so it has to exist. */
export async function standInForSccache({ job }: StepRun): Promise<Ending> {
  const folder = posix.join(job.folders.temp, '_aliases/sccache')
  const path = posix.join(folder, 'sccache')
  await job.sandbox.writeFiles([{ path, content: PASS_THROUGH, executable: true }])
  applyExports(job.state, { env: new Map([['SCCACHE_PATH', path]]), path: [folder] })
  return { outcome: 'success', output: ['sccache runs the compiler directly, because a replay has no caches.'] }
}
