import { posix } from 'node:path'
import { failedSteps, type JobPlan, type PlannedStep } from '../model/plan.js'
import type { OriginalFailure } from './original-failures.js'

const INTERPRETERS = /^(?:(?:ba|z)?sh|source|\.|node|python[\d.]*|ruby|perl|php|pwsh|tsx)$/

/** The repository's files that a step runs as programs. */
export function scriptsRunBy({ commands }: PlannedStep, files: readonly string[]): string[] {
  const words = commands.flatMap(({ program, path, args }) => (INTERPRETERS.test(program) ? args.slice(0, 1) : path))
  // The step may run in any folder, so a name matches in all of them.
  const endings = words.map((word) => `/${posix.normalize(word)}`)
  return endings.length === 0 ? [] : files.filter((file) => endings.some((ending) => `/${file}`.endsWith(ending)))
}

/** The files that say what a failure checks: its step's scripts, and its test's own file. */
export function sourcesOf({ ordinal, known }: OriginalFailure, plan: JobPlan, files: readonly string[]): string[] {
  const step = failedSteps(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal)
  const testFile = known?.failure.kind === 'test' ? (known.failure.scope?.fileInTree ?? known.failure.path) : undefined
  return [...(step ? scriptsRunBy(step, files) : []), ...(testFile === undefined ? [] : [testFile])]
}
