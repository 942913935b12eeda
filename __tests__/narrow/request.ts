import type { StepRecord } from '../../src/model/replay.js'
import { narrowCommands, type NarrowCommand } from '../../src/narrow/narrow-commands.js'
import type { TestFailure } from '../../src/narrow/test-file.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

export interface Situation extends Partial<StepRecord> {
  /** An object is written as JSON. */
  readonly files?: Readonly<Record<string, string | object>>
}

/** The commands for a failure that no tool really printed. */
export function narrow(
  failure: Omit<TestFailure, 'message'>,
  { files = {}, ...step }: Situation,
): Promise<NarrowCommand[]> {
  const readFile = (path: string): Promise<string | undefined> => {
    const content = files[path]
    return Promise.resolve(typeof content === 'object' ? JSON.stringify(content) : content)
  }
  return narrowCommands({
    failure: { message: 'Failed', ...failure },
    step: { index: 0, name: 'Test', header: 'Test', outcome: 'failure', seconds: 1, outputs: {}, output: [], ...step },
    excerpt: [],
    files: [...Object.keys(files), ...(failure.path === undefined ? [] : [failure.path])],
    readFile,
    sanitizer: createSanitizer(),
  })
}
