import { connectionFrom } from '../../src/github/connection.js'
import { createRunReader } from '../../src/github/run-reader.js'
import { parseRepository } from '../../src/model/names.js'
import { parseSettings } from '../../src/model/settings.js'
import type { Audience, Target } from '../../src/pipeline/context.js'
import { triage, type Triage } from '../../src/pipeline/triage.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { withContext } from '../../src/wiring/context.js'
import type { StoredRun } from '../support/github/stand-in.js'
import type { Project } from '../support/project.js'

const quiet = () => undefined
const NOBODY: Audience = {
  speaks: 'inputs',
  say: quiet,
  warn: quiet,
  stepStarted: quiet,
  stepEnded: quiet,
  reviewRisks: async () => false,
}

/** The triage stage in this process, on the real adapters, with short waits. */
export function triageOf(
  { env }: Project,
  run: StoredRun,
  { attempt, ...target }: Omit<Target, 'reference'> & { attempt?: number } = {},
): Promise<Triage> {
  const connection = connectionFrom(env, env.GITHUB_TOKEN)
  const repository = parseRepository(run.repository)
  const wiring = {
    env: { PATH: process.env.PATH },
    settings: parseSettings(quiet),
    connection,
    sanitizer: createSanitizer([]),
    audience: NOBODY,
    runs: createRunReader(connection, { waitUnitMs: 1 }),
    repository,
    guestFolder: 'src/guest',
    signal: new AbortController().signal,
  }
  return withContext(wiring, (context) =>
    triage({ reference: { repository, runId: run.id, attempt }, ...target }, context),
  )
}
