import { isRefailError, optional, type RefailError } from '../../model/errors.js'
import type { Annotation, Publisher } from '../../model/publishing.js'
import type { Report } from '../../model/report.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Safe } from '../../model/safe.js'
import { verifiedPatches } from '../../report/inspection-results.js'
import { renderReview } from '../../report/review.js'
import { renderSummary } from '../../report/summary.js'
import { renderTitle } from '../../report/title.js'
import type { Context } from '../context.js'
import { checkAnnotations } from './annotations.js'

export interface PublishTarget {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** The job that the report is limited to, so that reports on several jobs of one run stand side by side. */
  readonly scope?: string
  readonly check: boolean
}

export interface Published {
  readonly checkUrl?: string
  /** Ranked annotations that no check carries. */
  readonly unposted: readonly Safe<Annotation>[]
  readonly annotationsLeftOut: number
}

type Channel = 'check' | 'comment'

/** GitHub's limit on a check's summary and on a comment, less room for the comment's marker. */
const MAX_BODY_BYTES = 65_000
/** Enough for the diagnosis, the verdict, the cause and its commit. A job's token has only 1,000 requests an hour. */
const UNPACED_UPDATES = 4
const UPDATE_INTERVAL_MS = 30_000

/** The check, the comment and the review about one run, from the first answer to the last. */
export class Publication {
  private updates = { count: 0, lastAt: 0, guiltyLines: 0 }
  private readonly refused = new Set<Channel>()
  private checkUrl?: string

  constructor(
    private readonly publisher: Publisher,
    private readonly context: Pick<Context, 'settings' | 'sanitizer' | 'github' | 'logger' | 'now'>,
  ) {}

  /** Posts an early answer. One that is skipped or fails is made up for by the next. */
  async update(report: Safe<Report>, target: PublishTarget): Promise<void> {
    const { settings, logger, now } = this.context
    const { count, lastAt, guiltyLines } = this.updates
    const { guilty } = checkAnnotations(report, settings)
    if (count >= UNPACED_UPDATES && now() - lastAt < UPDATE_INTERVAL_MS && guilty.length <= guiltyLines) return
    this.updates = { count: count + 1, lastAt: now(), guiltyLines: guilty.length }

    await this.post(report, target, (channel, { kind, message }) => {
      if (kind === 'authentication') this.refused.add(channel)
      logger.debug(`The ${channel} was not updated with an early answer. ${message}`)
    })
  }

  /** Posts the last answer. What cannot be written is a warning. */
  async finish(report: Safe<Report>, target: PublishTarget): Promise<Published> {
    const warn = ({ message }: RefailError): void => this.context.logger.warn(message)
    this.refused.clear()
    const published = await this.post(report, target, (_, error) => warn(error))
    if (this.context.settings.suggest && report.status === undefined) await optional(this.suggest(report, target), warn)
    return published
  }

  private async suggest(report: Safe<Report>, { run, pullRequest, scope }: PublishTarget): Promise<void> {
    const { repository, headSha, workflowId } = run
    // After another push, the patch is of code that the pull request no longer has.
    if (pullRequest?.headSha !== headSha || verifiedPatches(report.jobs).length === 0) return
    const review = renderReview(report, await this.publisher.diffOf(repository, pullRequest.number))
    if (!review) {
      this.context.logger.info("The fix is not suggested, because not all of it fits into the pull request's diff.")
      return
    }
    // A commit gets one review, and a later commit does not get the same suggestions again.
    const keys = [[headSha, workflowId, scope].join(' '), review.content]
    await this.publisher.review({ ...review, repository, pullRequest: pullRequest.number, headSha, keys })
  }

  private async post(
    report: Safe<Report>,
    { run, pullRequest, scope, check }: PublishTarget,
    onError: (channel: Channel, error: RefailError) => void,
  ): Promise<Published> {
    const { settings, sanitizer, github } = this.context
    const { repository, headSha } = run
    const { leftOut: annotationsLeftOut, ...annotations } = checkAnnotations(report, settings)
    const summary = renderSummary(report, { maxBytes: MAX_BODY_BYTES, serverUrl: github.serverUrl, annotationsLeftOut })
    // Unlike `optional`, this outlasts an interruption, after which the report's other outlets are still written.
    const write = async <T>(channel: Channel, send: () => Promise<T>): Promise<T | undefined> => {
      try {
        return this.refused.has(channel) ? undefined : await send()
      } catch (error) {
        if (!isRefailError(error)) throw error
        onError(channel, error)
        return undefined
      }
    }

    // Annotations cannot be removed from a check, so each attempt has a check of its own.
    const key = [run.id, run.attempt, scope].join(' ')
    const name = sanitizer.text(`${settings['check-name']}: ${scope ?? run.workflowName}`)
    const content = { name, conclusion: settings['check-conclusion'], title: renderTitle(report), summary, annotations }
    const sendCheck = (): ReturnType<Publisher['check']> =>
      this.publisher.check({ repository, headSha, key, ...content })
    const posted = check ? await write('check', sendCheck) : undefined
    this.checkUrl = posted?.url ?? this.checkUrl

    if (settings.comment && pullRequest) {
      const comment = { repository, pullRequest: pullRequest.number, key: [run.workflowId, scope].join(' ') }
      await write('comment', () => this.publisher.comment({ ...comment, body: summary }))
    }
    // A check that only an early answer reached has the log's annotations, which must not be shown twice.
    const others = this.checkUrl === undefined ? annotations.others : []
    return { checkUrl: this.checkUrl, unposted: posted ? [] : [...annotations.guilty, ...others], annotationsLeftOut }
  }
}
