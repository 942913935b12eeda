import { text } from 'node:stream/consumers'
import { expect } from '@jest/globals'
import { connectionFrom, type GitHubOptions } from '../../src/github/connection.js'
import { createRunReader } from '../../src/github/run-reader.js'
import type { ErrorKind } from '../../src/model/errors.js'
import type { RunSpec, StandInGitHub } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'

export const APP = { owner: 'acme', name: 'app' }
export const SHA = 'a'.repeat(40)
export const QUICK = { logger: recordingLogger(), waitUnitMs: 1 }

/** A reader of `github` that hardly waits between retries, and a run in `acme/app` for it to read. */
export function arrange(github: StandInGitHub, spec: Partial<RunSpec> = {}, options: ReaderOptions = {}) {
  const logger = recordingLogger()
  const notices = logger.messages.info
  const token = 'token' in options ? options.token : github.token
  const reader = createRunReader(connectionFrom(github.env, token), { ...QUICK, logger, ...options })
  const stored = github.addRun({ repository: 'acme/app', headSha: SHA, ...spec })
  const readRun = () => reader.run({ repository: APP, runId: stored.id })
  const readLog = async (read: (bytes: AsyncIterable<Uint8Array>) => Promise<string> = text) => {
    const run = await readRun()
    const [job] = await reader.jobs(run)
    return reader.log(run, job, read)
  }
  return { reader, stored, notices, readRun, readLog }
}

type ReaderOptions = GitHubOptions & { token?: string }

export function failure(kind: ErrorKind, message: string | RegExp) {
  return {
    name: 'RefailError',
    kind,
    message: typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message),
  }
}
