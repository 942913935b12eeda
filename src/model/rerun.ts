import { z } from 'zod'
import { failureSchema } from './diagnosis.js'
import type { DeepReadonly } from './json.js'
import { blockerSchema } from './plan.js'
import { obstacleSchema } from './sandbox.js'

/** In order of precedence: with several jobs, the exit code follows the first that occurs. */
export const rerunVerdictSchema = z.enum([
  'still-failing',
  'failing-differently',
  'inconclusive',
  'blocked',
  'not-replayed',
  'fixed',
  'not-reproduced',
])

const strings = z.array(z.string())

/** The fields after `reproducedBy` are present only when steps ran. */
export const rerunSchema = z.object({
  job: z.string(),
  verdict: rerunVerdictSchema,
  reason: z.string(),
  blocker: blockerSchema.optional(),
  /** How this or an earlier rerun saw CI's failure in the sandbox: in the whole step, or in the failing tests alone. */
  reproducedBy: z.enum(['step', 'tests']).optional(),
  /** The files that differ from the commit that CI tested. */
  changedFiles: strings.optional(),
  /** The steps whose work was reused from an earlier rerun. */
  reusedSteps: strings.optional(),
  /** What CI still has to get through, of which this result says nothing. */
  notRun: z.object({ steps: strings, jobs: strings }).optional(),
  failures: z.array(failureSchema).optional(),
  excerpt: strings.optional(),
  obstacles: z.array(obstacleSchema).optional(),
  notes: strings.optional(),
  seconds: z.number().optional(),
})
/** One failed job, run again on the working tree. */
export type Rerun = DeepReadonly<z.infer<typeof rerunSchema>>
