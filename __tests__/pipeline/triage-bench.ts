import { connectionFrom } from '../../src/github/connection.js'
import { createRunReader } from '../../src/github/run-reader.js'
import { parseRepository } from '../../src/model/names.js'
import type { Context, RunSelection, UserInterface } from '../../src/pipeline/context.js'
import { triage, type Triage } from '../../src/pipeline/triage/triage.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { parseSettings } from '../../src/settings/settings.js'
import { withContext } from '../../src/wiring/context.js'
import type { StoredRun } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import type { Project } from '../support/project.js'

const quiet = () => undefined
const NOBODY: UserInterface = {
  settingStyle: 'inputs',
  stepStarted: quiet,
  stepEnded: quiet,
  reviewRisks: async () => false,
}

/** The triage stage in this process, on the real adapters, with short waits. */
export function triageOf(
  { env }: Project,
  run: StoredRun,
  { attempt, wait, ...target }: Omit<RunSelection, 'reference'> & { attempt?: number; wait?: Context['wait'] } = {},
): Promise<Triage> {
  const connection = connectionFrom(env, env.GITHUB_TOKEN)
  const repository = parseRepository(run.repository)
  const logger = recordingLogger()
  const wiring = {
    env: { PATH: process.env.PATH },
    settings: parseSettings(quiet),
    connection,
    sanitizer: createSanitizer([]),
    logger,
    ui: NOBODY,
    runs: createRunReader(connection, { logger, waitUnitMs: 1 }),
    repository,
    guestFolder: 'src/guest',
    signal: new AbortController().signal,
  }
  return withContext(wiring, (context) =>
    triage(
      { reference: { repository, runId: run.id, attempt }, ...target },
      { ...context, wait: wait ?? context.wait },
    ),
  )
}
