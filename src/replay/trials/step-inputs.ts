import { posix } from 'node:path'
import { z } from 'zod'
import type { DeepReadonly } from '../../model/json.js'
import { count } from '../../text/count.js'
import { ask, guestProgram } from '../guest.js'
import type { RunningJob } from '../job.js'

const MAX_REPORT_BYTES = 16 * 1024 ** 2
/** Watching must not slow a replay down much. A larger checkout is not watched. */
const TIMEOUT_SECONDS = 15

/** Paths are relative to the checkout, and written as `FileVersion.rawPath` is. */
const readsSchema = z.object({
  /** The tracked files that were read, written or removed. */
  files: z.array(z.string()),
  listed: z.array(z.string()),
  /** The tracked folders that were not listed, though their parents were. */
  unlisted: z.array(z.string()),
  /** Whether git's history or index was read. */
  history: z.boolean(),
  /** Whether the event file was read. */
  event: z.boolean(),
})
export type Reads = DeepReadonly<z.infer<typeof readsSchema>>

/** What a step's result depends on, besides the workflow and the steps before it. */
export interface StepInputs {
  /** Undefined when they could not be observed, so that any file may have been read. */
  readonly reads?: Reads
  readonly mentionsCommit: boolean
}

const NO_READS: Reads = { files: [], listed: [], unlisted: [], history: false, event: false }

/**
 * Observes what steps read in one sandbox. A step could falsify that, as it could anything else in a checkpoint, which
 * is why a trial's result is confirmed from a clean start before it excuses a change.
 */
export class ReadWatcher {
  private state: 'idle' | 'watching' | 'unavailable' = 'idle'

  /** `only` limits the watch to these files. */
  constructor(
    private readonly job: RunningJob,
    private readonly only?: readonly string[],
  ) {}

  async observe(runStep: () => Promise<unknown>): Promise<StepInputs> {
    const { state } = this.job
    const { commitMentions, checkedOutSha } = state
    if (checkedOutSha !== undefined && this.state === 'idle') await this.start()
    await runStep()
    const reads = checkedOutSha === undefined ? NO_READS : await this.collect()
    return { reads, mentionsCommit: state.commitMentions > commitMentions }
  }

  private async start(): Promise<void> {
    const { state, sandbox, github } = this.job
    this.state = 'unavailable'
    if (!state.movableCheckout || !sandbox.allowsSnapshots) return
    const { checkoutFolder: checkout, checkedOutSha: sha } = state
    const content = JSON.stringify({ checkout, sha, eventFile: github.event_path, only: this.only })
    await sandbox.writeFiles([{ path: this.path('request.json'), content }])
    if (await this.call('start')) this.state = 'watching'
  }

  private async collect(): Promise<Reads | undefined> {
    if (this.state !== 'watching') return undefined
    const path = this.path('reads.json')
    const files = (await this.call('collect')) ? await this.job.sandbox.readFiles([path], MAX_REPORT_BYTES) : undefined
    const reads = parseReads(files?.get(path))
    if (!reads) this.state = 'unavailable'
    return reads
  }

  private async call(command: 'start' | 'collect'): Promise<boolean> {
    const { sandbox, effects } = this.job
    const argv = [...guestProgram(sandbox, 'watch-reads.mjs'), command, this.path('.')]
    const { exitCode, text } = await ask(sandbox, argv, { timeoutSeconds: TIMEOUT_SECONDS })
    if (exitCode !== 0) effects.logger.debug(`Steps are assumed to read every file, as watching failed: ${text}`)
    return exitCode === 0
  }

  private path(name: string): string {
    return posix.join(this.job.sandbox.paths.work, '_refail', name)
  }
}

export function describeInputs({ reads, mentionsCommit }: StepInputs): string {
  if (!reads) return 'every file, as its reads could not be observed'
  const inputs = [
    count(reads.files.length, 'file'),
    count(reads.listed.length, 'folder listing'),
    reads.history && "git's history",
    reads.event && 'the event file',
    mentionsCommit && "the commit's SHA",
  ]
  return inputs.filter(Boolean).join(', ')
}

function parseReads(content: Uint8Array | 'too-large' | undefined): Reads | undefined {
  if (typeof content !== 'object') return undefined
  try {
    return readsSchema.safeParse(JSON.parse(new TextDecoder().decode(content))).data
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}
