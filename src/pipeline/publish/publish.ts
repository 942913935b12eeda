import { optional, type RefailError } from '../../model/errors.js'
import type { Annotation, Publisher } from '../../model/publishing.js'
import type { Report } from '../../model/report.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Safe } from '../../model/safe.js'
import { rankAnnotations } from '../../report/annotations.js'
import { renderSummary } from '../../report/summary.js'
import { renderTitle } from '../../report/title.js'
import type { Context } from '../context.js'

export interface PublishTarget {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** The job that the report is limited to, so that reports on several jobs of one run stand side by side. */
  readonly scope?: string
  readonly check: boolean
}

export interface Publication {
  readonly checkUrl?: string
  /** Ranked annotations that no check carries. */
  readonly unposted: readonly Safe<Annotation>[]
  readonly annotationsLeftOut: number
  readonly warnings: readonly string[]
}

/** GitHub's limit on a check's summary and on a comment, less room for the comment's marker. */
const MAX_BODY_BYTES = 65_000

/** Writes the check and the comment. What cannot be written is a warning. */
export async function publish(
  report: Safe<Report>,
  { run, pullRequest, scope, check }: PublishTarget,
  publisher: Publisher,
  { settings, sanitizer, github }: Pick<Context, 'settings' | 'sanitizer' | 'github'>,
): Promise<Publication> {
  const { repository, headSha } = run
  const { annotations, leftOut: annotationsLeftOut } = rankAnnotations(report, settings['max-annotations'])
  const summary = renderSummary(report, { maxBytes: MAX_BODY_BYTES, serverUrl: github.serverUrl, annotationsLeftOut })
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(message)

  // Annotations cannot be removed from a check, so each attempt has a check of its own.
  const key = [run.id, run.attempt, scope].join(' ')
  const name = sanitizer.text(`${settings['check-name']}: ${scope ?? run.workflowName}`)
  const content = { name, conclusion: settings['check-conclusion'], title: renderTitle(report), summary, annotations }
  const posted = check ? await optional(publisher.check({ repository, headSha, key, ...content }), warn) : undefined

  if (settings.comment && pullRequest) {
    const comment = {
      repository,
      pullRequest: pullRequest.number,
      key: [run.workflowId, scope].join(' '),
      body: summary,
    }
    await optional(publisher.comment(comment), warn)
  }
  return { checkUrl: posted?.url, unposted: posted ? [] : annotations, annotationsLeftOut, warnings }
}
