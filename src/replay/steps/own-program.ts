import { posix } from 'node:path'
import { cutLine } from '../../log/text.js'
import type { Variables } from '../../model/json.js'
import { processEnvironment } from '../environment.js'
import { ask, guestProgram } from '../guest.js'
import { StepError } from '../step-error.js'
import { secondsLeft } from './process.js'
import type { StepRun } from './step-run.js'

interface OwnProgram {
  readonly argv: readonly string[]
  readonly env?: Variables
  /** The start of the error's message. */
  readonly failure: string
  /** An exit code that, like 0, is not an error. */
  readonly expected?: number
}

/** Runs one of refail's own programs for a step. Its failure is never the project's fault, so it adds an obstacle. */
export async function runOwnProgram(run: StepRun, { argv, env, failure, expected }: OwnProgram): Promise<number> {
  const { job, frame } = run
  const { exitCode, obstacles, text } = await ask(job.sandbox, argv, {
    env: processEnvironment(job, frame.github, { ...frame.env, ...env }),
    timeoutSeconds: secondsLeft(run),
  })
  job.state.obstacles.push(...obstacles)
  if (exitCode === 0 || exitCode === expected) return exitCode
  throw new StepError(`${failure}: ${cutLine(text.replace(/\s+/g, ' '), 500)}`, 'unsupported')
}

/** Unpacks a tar archive in the sandbox. `archive` is relative to the sources folder. */
export async function unpackArchive(run: StepRun, archive: string, folder: string): Promise<void> {
  const { sandbox } = run.job
  const argv = [...guestProgram(sandbox, 'unpack.sh'), posix.join(sandbox.paths.sources, archive), folder]
  await runOwnProgram(run, { argv, failure: `An archive could not be unpacked into ${folder}` })
}
