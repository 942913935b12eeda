import { ask, guestProgram } from './guest.js'
import type { RunningJob } from './job.js'
import { StepError } from './step-error.js'

/** Implements `hashFiles`. The untrusted patterns are matched in the sandbox, where a slow one times out. */
export async function hashFiles(
  { sandbox, folders, effects }: RunningJob,
  patterns: readonly string[],
): Promise<string> {
  const argv = [...guestProgram(sandbox, 'hash-files.mjs'), folders.workspace, patterns.join('\n')]
  const { exitCode, text } = await ask(sandbox, argv)
  if (exitCode === 0 && /^(?:[0-9a-f]{64})?$/.test(text)) return text
  effects.logger.debug(`hashFiles exited with code ${exitCode}: ${text}`)
  throw new StepError(`hashFiles('${patterns.join(', ')}') failed.`, 'unsupported')
}
