import { z } from 'zod'
import type { DeepReadonly } from './json.js'

export const categorySchema = z.enum([
  'test',
  'compile',
  'lint',
  'typecheck',
  'dependency',
  'network',
  'timeout',
  'oom',
  'config',
  'infra',
  'other',
])
export type Category = z.infer<typeof categorySchema>

export const failureSchema = z.object({
  tool: z.string(),
  message: z.string(),
  test: z.string().optional(),
  path: z.string().optional().describe('Relative to the repository.'),
  line: z.int().positive().optional(),
})
export type Failure = DeepReadonly<z.infer<typeof failureSchema>>

export const platformFaultSchema = z.object({
  kind: z.string().describe('Such as `network`, `rate-limit`, `disk-full`, `lost-runner`, `cancelled` or `gate`.'),
  explanation: z.string(),
  advice: z.string().describe('The next thing to try.'),
})
export type PlatformFault = DeepReadonly<z.infer<typeof platformFaultSchema>>

/** What one step's output says about why it failed. */
export interface Diagnosis {
  readonly category: Category
  /** The 30 lines or fewer that explain the failure. */
  readonly excerpt: readonly string[]
  /** The failures, most informative first. */
  readonly failures: readonly Failure[]
  /** Set when the platform failed and no test, compile or lint failure was found as well. The job is not replayed. */
  readonly platformFault?: PlatformFault
  /** Whether the identities are failed tests, errors or lines of text. */
  readonly basis: 'tests' | 'errors' | 'text'
  /** One sorted entry for each distinct failure, without what varies between runs. */
  readonly identities: readonly string[]
  /** Set when several commands ran and none printed anything, so that it is unknown which one failed. */
  readonly inconclusive?: true
  /** A digest of the identities: equal for the same failure, on any leg or run. */
  readonly signature: string
}

/** How a replay's failure compares with the original: `partial` when only some of the original failures recurred. */
export type Match = 'same' | 'partial' | 'different'
