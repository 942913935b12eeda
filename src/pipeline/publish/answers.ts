import { setTimeout } from 'node:timers/promises'
import { aborted } from 'node:util'
import { messageOf } from '../../model/errors.js'
import type { Cause, Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import type { Conclusion } from '../conclude/conclusion.js'
import { concludeFromLog } from '../conclude/not-replayed.js'
import { buildReport } from '../conclude/report.js'
import type { Context } from '../context.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'

/** Where reports go. No two calls overlap, and `deliver` is the last. */
export interface ReportReceiver {
  /** Shows the answer so far: first from the logs alone, and again whenever it has changed. */
  update?(report: Safe<Report>, triage: Triage): Promise<void> | void
  /** Shows, stores and posts the last report, which has a `status` if the investigation was cut short. */
  deliver(report: Safe<Report>, triage: Triage): Promise<void>
}

/** The first replay does not wait longer than this for a GitHub that is slow to take the diagnosis. */
const DIAGNOSIS_WAIT_MS = 5000
/** Writes to GitHub are a second apart, so an update just before the last report would only delay that. */
const UPDATE_DELAY_MS = 400

/** The conclusions so far, and their publication. */
export class Answers {
  private readonly conclusions = new Map<PlannedFailure, Conclusion>()
  private phase: 'unpublished' | 'updating' | 'ended' = 'unpublished'
  private awaited: readonly PlannedFailure[] = []
  private updates = Promise.resolve()
  private isUpdateQueued = false
  private publishedFingerprint?: string
  private stopWaiting?: () => void

  constructor(
    private readonly triage: Triage,
    private readonly receiver: ReportReceiver,
    private readonly context: Pick<Context, 'sanitizer' | 'ui' | 'logger' | 'signal'>,
    private readonly updateDelayMs = UPDATE_DELAY_MS,
  ) {}

  /** Publishes the logs' diagnosis ahead of the replays of `awaited`. Nothing is updated without this call. */
  async publishDiagnosis(awaited: readonly PlannedFailure[]): Promise<void> {
    this.awaited = awaited
    this.phase = 'updating'
    this.queueUpdate()
    await Promise.race([this.updates, setTimeout(DIAGNOSIS_WAIT_MS, undefined, { ref: false })])
  }

  /** Replaces a failure's conclusion. It returns at once, so it can be called after every trial. */
  record(failure: PlannedFailure, conclusion: Conclusion): void {
    // An interruption kills what is running, which must not pass for evidence.
    if (this.context.signal.aborted) return
    this.conclusions.set(failure, conclusion)
    if (this.phase === 'updating') this.queueUpdate()
  }

  /**
   * Delivers the report when `investigation` has ended. After an interruption it delivers at once, since the process
   * may be killed before the sandboxes have closed, and then waits for them.
   */
  async deliverAfter(investigation: Promise<void>): Promise<Safe<Report>> {
    const { signal } = this.context
    try {
      await Promise.race([investigation, aborted(signal, this)])
      signal.throwIfAborted()
    } catch (error) {
      const [delivery] = await Promise.allSettled([this.deliver('interrupted'), investigation])
      if (delivery.status === 'rejected') this.context.logger.warn(messageOf(delivery.reason))
      throw error
    }
    return this.deliver()
  }

  /** Waits for an update that is under way, drops any that is not, and delivers the last report. */
  private async deliver(status?: 'interrupted'): Promise<Safe<Report>> {
    this.phase = 'ended'
    this.stopWaiting?.()
    await this.updates
    const report = this.context.sanitizer.data(this.report(status))
    await this.receiver.deliver(report, this.triage)
    return report
  }

  /** One queued update is enough, because it reads the conclusions only when its turn has come. */
  private queueUpdate(): void {
    if (this.isUpdateQueued || !this.receiver.update) return
    this.isUpdateQueued = true
    this.updates = this.updates
      .then(() => this.update())
      .catch((error: unknown) => this.context.logger.warn(`An early answer was not published. ${messageOf(error)}`))
  }

  private async update(): Promise<void> {
    const mayWait = this.phase !== 'ended' && this.publishedFingerprint !== undefined
    await new Promise<void>((resolve) => {
      this.stopWaiting = resolve
      void setTimeout(mayWait ? this.updateDelayMs : 0).then(resolve)
    })
    this.isUpdateQueued = false
    if (this.phase === 'ended') return
    const report = this.report('in-progress')
    const fingerprint = fingerprintOf(report)
    if (fingerprint === this.publishedFingerprint) return
    this.publishedFingerprint = fingerprint
    // Each report is sanitized anew, because a replay can name new secrets.
    await this.receiver.update?.(this.context.sanitizer.data(report), this.triage)
  }

  private report(status: Report['status']): Report {
    const pending = status ? this.awaited.map((failure) => [failure, concludePending(status)] as const) : []
    const conclusions = new Map([...pending, ...this.conclusions])
    return { ...buildReport(this.triage, conclusions, this.context.ui.settingStyle), status }
  }
}

/** The conclusion for a failure whose first replay has not ended. */
export function concludePending(status: NonNullable<Report['status']>): Conclusion {
  const reason =
    status === 'in-progress'
      ? 'Only the log has been read so far.'
      : 'refail was stopped before a replay of this job had ended.'
  return { ...concludeFromLog(undefined), reason }
}

/**
 * The parts of a report that a reader acts on, as a string to compare. Counts of trials and the wording of explanations
 * change too often to be worth an update.
 */
function fingerprintOf({ jobs }: Report): string {
  const factsOf = (cause?: Cause): unknown => [
    cause?.kind ?? 'unknown',
    cause?.commit,
    cause?.hunks?.map(({ path, line, endLine }) => [path, line, endLine, cause.doubt === undefined]),
  ]
  return JSON.stringify(
    jobs.map(({ verdict, cause, failures }) => [
      verdict,
      factsOf(cause),
      failures.map((failure) => factsOf(failure.cause)),
    ]),
  )
}
