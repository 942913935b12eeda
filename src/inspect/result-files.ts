import { RESULT_LIMITS } from '../diagnose/result-files/junit.js'
import type { Variables } from '../model/json.js'
import type { StepCollector, StepContext } from '../model/replay.js'
import { guestFile, scratchFile } from './effects.js'

const SEARCH_SECONDS = 20
const MAX_LISTING_LENGTH = 100_000
const FILES_AT_ONCE = 5

/** Fetches the JUnit XML files that one failed step writes. Those of earlier steps, or in the commit, are not its own. */
export class ResultFiles implements StepCollector {
  readonly files = new Map<string, Uint8Array>()

  constructor(readonly only: number) {}

  async prepare(context: StepContext): Promise<Variables> {
    await context.sandbox.writeFiles([{ path: scratchFile(context, 'step-start'), content: '.' }])
    return {}
  }

  async collect(context: StepContext): Promise<void> {
    const paths = await this.find(context)
    let room = RESULT_LIMITS.totalBytes
    for (let start = 0; start < paths.length && room > 0; start += FILES_AT_ONCE) {
      const batch = await context.sandbox.readFiles(paths.slice(start, start + FILES_AT_ONCE), RESULT_LIMITS.fileBytes)
      for (const [path, content] of batch) {
        if (content !== 'too-large' && (room -= content.length) >= 0) this.files.set(path, content)
      }
    }
  }

  private async find(context: StepContext): Promise<string[]> {
    const { sandbox, workspace } = context
    const script = guestFile(context, 'find-results.sh')
    let listing = ''
    await sandbox.run({
      argv: ['/bin/sh', script, scratchFile(context, 'step-start'), sandbox.paths.work, '/tmp'],
      cwd: workspace,
      env: sandbox.env,
      timeoutSeconds: SEARCH_SECONDS,
      onOutput: (text) => (listing += listing.length < MAX_LISTING_LENGTH ? text : ''),
    })
    return listing.split('\n', RESULT_LIMITS.files).filter((path) => path.startsWith('/'))
  }
}
