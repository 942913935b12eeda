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

const names = z.array(z.string())

/** All but the first three are present only when steps ran. */
export const rerunSchema = z.object({
  job: z.string(),
  verdict: rerunVerdictSchema,
  reason: z.string(),
  blocker: blockerSchema.optional(),
  /** The files that differ from the commit that CI tested. */
  changedFiles: names.optional(),
  /** The steps whose work was reused from an earlier rerun. */
  reusedSteps: names.optional(),
  /** What CI still has to get through, of which this result says nothing. */
  notRun: z.object({ steps: names, jobs: names }).optional(),
  failures: z.array(failureSchema).optional(),
  excerpt: names.optional(),
  obstacles: z.array(obstacleSchema).optional(),
  notes: names.optional(),
  seconds: z.number().optional(),
})
/** One failed job, run again on the working tree. */
export type Rerun = DeepReadonly<z.infer<typeof rerunSchema>>
