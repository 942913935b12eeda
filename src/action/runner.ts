import { appendFile } from 'node:fs/promises'
import * as core from '@actions/core'
import { messageOf, RefailError } from '../model/errors.js'
import type { Annotation } from '../model/publishing.js'
import type { Cause, Verdict } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import type { OutputName } from './inputs.js'

// All of the action's output to the runner goes through these functions, which take only sanitized text.

/** The runner drops a step's annotations beyond these. */
export const MAX_COMMAND_ANNOTATIONS = 10

export function log(text: SafeText): void {
  core.info(text)
}

/** True when the job was started with debug logging, which sets `RUNNER_DEBUG`. */
export function isDebug(): boolean {
  return core.isDebug()
}

export function debug(text: SafeText): void {
  core.debug(text)
}

export function notice(text: SafeText): void {
  core.notice(text)
}

export function warn(text: SafeText): void {
  core.warning(text)
}

export function fail(text: SafeText): void {
  core.setFailed(text)
}

export function annotate({ path, line, endLine, title, message }: Safe<Annotation>): void {
  core.error(message, { file: path, startLine: line, endLine, title })
}

/** A verdict or cause is one of refail's own words, which no mask that a replay asks for may change. */
export function setOutput(name: OutputName, value: SafeText | Verdict | Cause['kind']): void {
  core.setOutput(name, value)
}

export async function writeSummary(
  markdown: SafeText,
  { GITHUB_STEP_SUMMARY: path }: NodeJS.ProcessEnv,
): Promise<void> {
  try {
    if (path) await appendFile(path, markdown)
  } catch (error) {
    throw new RefailError('setup', `Could not write the job summary: ${messageOf(error)}`)
  }
}
