import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { Run } from '../../model/run.js'

/**
 * What the triage job tells the later ones. Any job of a run can write any of its artifacts, but this travels as a
 * job's output, which no other job can write.
 */
export interface Handoff {
  /** A part of the artifacts' names, which a job that ended before triage began cannot have known. */
  readonly nonce: string
  /** The SHA-256 of the triage's report. */
  readonly digest: string
  /** By job id, the attempt in which the job's whole group passed. A replay job sees only its own job, and cannot tell. */
  readonly passingAttempts: ReadonlyMap<number, number>
}

export const handoffSchema = z
  .string()
  .regex(/^\d{1,20}-[0-9a-f]{64}(?:-\d{1,20}@\d{1,9})*$/, "is not the triage stage's `handoff` output")
  .transform((text): Handoff => {
    const [nonce = '', digest = '', ...passes] = text.split('-')
    const pairs = passes.map((pass) => pass.split('@').map(Number))
    return { nonce, digest, passingAttempts: new Map(pairs.map(([job = 0, attempt = 0]) => [job, attempt])) }
  })

export function formatHandoff({ nonce, digest, passingAttempts }: Handoff): string {
  return [nonce, digest, ...[...passingAttempts].map(([job, attempt]) => `${job}@${attempt}`)].join('-')
}

export function digestOf(report: string | Uint8Array): string {
  return createHash('sha256').update(report).digest('hex')
}

/** The finished report, on the whole run or on one job. */
export function reportArtifact({ id, attempt }: Run, jobId?: number): string {
  return `refail-${id}-${attempt}${jobId === undefined ? '' : `-job-${jobId}`}`
}

export function isReportArtifact(name: string): boolean {
  return /^refail-\d+-\d+(?:-job-\d+)?$/.test(name)
}

export function triageArtifact({ nonce }: Handoff): string {
  return `refail-triage-${nonce}`
}

export function replayArtifact({ nonce }: Handoff, jobId: number): string {
  return `refail-replay-${nonce}-job-${jobId}`
}
