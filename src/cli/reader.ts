import type { GitHubConnection } from '../github/connection.js'
import { failedWith } from '../github/github-error.js'
import { createRunReader } from '../github/run-reader.js'
import { RefailError } from '../model/errors.js'
import type { GitHubRunReader } from '../model/run.js'
import { say, type Invocation } from './invocation.js'
import { HOW_TO_SIGN_IN } from './token.js'

const ANONYMOUS = 'Warning: there is no token, so GitHub shows only public repositories, and none of their logs.'

export function readerFor(connection: GitHubConnection, invocation: Invocation, signal: AbortSignal): GitHubRunReader {
  const runs = createRunReader(connection, { logger: invocation.logger, signal })
  if (connection.token !== undefined) return runs
  say(`${ANONYMOUS} ${HOW_TO_SIGN_IN}`, invocation)
  return {
    ...runs,
    run: (reference) => runs.run(reference).catch(asAuthenticationError),
    runOfJob: (repository, jobId) => runs.runOfJob(repository, jobId).catch(asAuthenticationError),
    failedRuns: (repository, branch) => runs.failedRuns(repository, branch).catch(asAuthenticationError),
    latestFailedRun: (repository, by) => runs.latestFailedRun(repository, by).catch(asAuthenticationError),
  }
}

/** GitHub answers 404 for a private repository when there is no token, so a 404 becomes an authentication error. */
function asAuthenticationError(error: unknown): never {
  throw failedWith(error, 'not-found') ? new RefailError('authentication', error.message) : error
}
