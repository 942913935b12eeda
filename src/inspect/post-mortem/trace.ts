import type { Locator } from '../../diagnose/locations/locator.js'
import type { ProjectStack } from '../../model/post-mortem.js'
import type { Sanitizer } from '../../model/safe.js'
import { truncate } from '../../text/clip.js'
import { runningTestIn, type RunningTest } from './running-test.js'
import { projectStacks, stacksIn, type PrintedStack } from './stack-traces.js'

/** Where one process stood. */
export interface Trace {
  readonly running?: RunningTest
  /** The one that best shows what the process was doing comes first. */
  readonly stacks: readonly ProjectStack[]
}

const MAX_COMMAND_LENGTH = 200
const FRAMES_IN_MESSAGE = 5

/** Reads what the sandbox says about its processes. All of it is redacted before it is parsed or cut. */
export class TraceReader {
  constructor(
    private readonly locator: Locator,
    private readonly sanitizer: Sanitizer,
    private readonly workspace: string,
  ) {}

  trace(text = ''): Trace {
    const lines = this.sanitizer.redactLines(text.split('\n'))
    const printed = stacksIn(lines)
    const ranked = printed.toSorted((a, b) => rankOf(a) - rankOf(b))
    return { running: runningTestIn(lines, printed), stacks: projectStacks(ranked, this.locator) }
  }

  command(raw: string): string {
    const redacted = this.sanitizer.redactLines(raw.split('\n')).join(' ')
    const short = redacted.replaceAll(`${this.workspace}/`, '').replace(/^\/\S*\//, '')
    return truncate(short.replace(/\S*\/_temp\/[\da-f-]{36}\S*/, '{0}'), MAX_COMMAND_LENGTH)
  }
}

/** The lines of a message that show where a process stood. */
export function frameLines({ stacks: [first] }: Trace): string[] {
  const frames = first?.frames.slice(0, FRAMES_IN_MESSAGE) ?? []
  const handle = first?.title.startsWith('Open ') ? [`${first.title}, which keeps Node.js running, was made:`] : []
  return [...handle, ...frames.map(({ name, path, line }) => `  at ${name} (${path}:${line})`)]
}

/** The innermost of the project's lines. */
export function placeIn({ stacks: [first] }: Trace): { path?: string; line?: number } {
  const [frame] = first?.frames ?? []
  return frame ? { path: frame.path, line: frame.line } : {}
}

/** A thread that runs says most. One that only waits in Python's event loop says less than the loop's tasks. */
function rankOf({ title, frames }: PrintedStack): number {
  if (frames.some(({ name }) => name === '_run_once') && frames[0]?.name === 'select') return 3
  if (/^Current thread|\[runn(?:ing|able)/.test(title)) return 0
  return frames.some(({ name }) => name.startsWith('testing.(*T).')) ? 2 : 1
}
