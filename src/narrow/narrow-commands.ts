import type { Failure } from '../model/diagnosis.js'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { candidatesFor, failedTest } from './candidates.js'
import { invocationOf } from './invocation.js'
import { asInStep } from './shell-text.js'
import { TEST_RUNNERS } from './test-runners.js'

export interface NarrowCommand {
  scope: 'test' | 'file' | 'suite'
  /** Bash that starts in the workspace, after the job's earlier steps. */
  script: string
}

export interface NarrowRequest {
  failure: Failure
  step: StepRecord
  excerpt: readonly string[]
  files: readonly string[]
  readFile(path: string): Promise<string | undefined>
  sanitizer: Sanitizer
}

/** Commands that may show a failed test in less time than its step, narrowest first. */
export async function narrowCommands(request: NarrowRequest): Promise<NarrowCommand[]> {
  const { failure, step, files, sanitizer } = request
  const runner = TEST_RUNNERS.get(failure.tool)
  if (failure.test === undefined || !runner) return []
  const invocation = await invocationOf(runner, request)
  const test = failedTest(failure.test, failure, invocation.folder, request)
  const candidates = candidatesFor(test, runner, invocation, files)
  const scopes = candidates.file === candidates.suite ? (['test'] as const) : (['test', 'file'] as const)
  return scopes.map((scope) => ({ scope, script: asInStep(invocation.prelude + candidates[scope], step, sanitizer) }))
}

/** Whether the output of a `test` command that succeeded shows that the test ran. Most runners also succeed on no test. */
export function showsPass({ tool, test = '' }: Failure, output: readonly string[]): boolean {
  return output.some((line) => TEST_RUNNERS.get(tool)?.passed(line, { name: test }))
}
