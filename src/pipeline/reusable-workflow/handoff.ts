import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { Run } from '../../model/run.js'

/**
 * What the triage job tells the later ones. Any job of a run can write any of its artifacts, but this travels as a
 * job's output, which no other job can write.
 */
export interface Handoff {
  /** In the artifacts' names. A job that ended before triage began cannot have known it. */
  readonly nonce: string
  /** Of the triage's report. */
  readonly digest: string
}

export const handoffSchema = z
  .string()
  .regex(/^\d{1,20}-[0-9a-f]{64}$/, "is not the triage stage's `handoff` output")
  .transform((text): Handoff => {
    const [nonce = '', digest = ''] = text.split('-')
    return { nonce, digest }
  })

export function formatHandoff({ nonce, digest }: Handoff): string {
  return `${nonce}-${digest}`
}

export function digestOf(report: string | Uint8Array): string {
  return createHash('sha256').update(report).digest('hex')
}

/** The finished report, on the whole run or on one job. */
export function reportArtifact({ id, attempt }: Run, jobId?: number): string {
  return `refail-${id}-${attempt}${jobId === undefined ? '' : `-job-${jobId}`}`
}

export function triageArtifact({ nonce }: Handoff): string {
  return `refail-triage-${nonce}`
}

export function replayArtifact({ nonce }: Handoff, jobId: number): string {
  return `refail-replay-${nonce}-job-${jobId}`
}
