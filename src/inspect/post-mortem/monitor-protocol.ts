import { z } from 'zod'
import type { DeepReadonly } from '../../model/json.js'
import type { StepProgram } from '../../model/replay.js'

// What `src/guest/inspect/monitor` reads and writes. The code under test can write there too.

export interface HangLimits {
  /** The step is stopped after this long without progress. */
  readonly quietSeconds: number
  /** The step is stopped after this long in any case. */
  readonly limitSeconds: number
  /** Set under the debugger, which records where an aborted program stood. */
  readonly abortsNativeCode?: boolean
}

export interface MonitorSettings {
  readonly program: Omit<StepProgram, 'timeoutSeconds'>
  /** Without these, the monitor only follows the step's memory. */
  readonly hang?: HangLimits
}

const amount = z.number().nonnegative()
const processSchema = z.object({ pid: z.int(), parent: z.int(), command: z.string(), executable: z.string() })

export const monitorReportSchema = z.object({
  seconds: amount,
  /** How long before its end the step last made progress. */
  quietSeconds: amount,
  /** The longest pause that progress followed. */
  longestQuietSeconds: amount,
  /** Present if the monitor stopped the step: its processes, oldest first. */
  stopped: z
    .array(processSchema.extend({ isBusy: z.boolean(), trace: z.string().optional() }))
    .max(50)
    .optional(),
  memory: z.object({
    peakBytes: amount,
    largest: processSchema.extend({ bytes: amount }).optional(),
    /** The largest process's stacks at the last few times that it had grown. */
    traces: z.array(z.string()).max(3),
  }),
})
export type MonitorReport = DeepReadonly<z.infer<typeof monitorReportSchema>>
