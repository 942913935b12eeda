import type { Variables } from '../../model/json.js'
import type { Logger } from '../../model/logger.js'
import type { StepCollector, StepContext, StepProgram } from '../../model/replay.js'
import { guestFile } from '../effects.js'
import { installProbes, probeFile } from '../probes.js'
import { monitorReportSchema, type HangLimits, type MonitorReport, type MonitorSettings } from './monitor-protocol.js'

const MAX_REPORT_BYTES = 16 * 2 ** 20
/** The monitor stops a step this long before the step's own time limit, so that it has time to read the stacks. */
export const STOPPING_SECONDS = 8

/** Runs one failed step under the monitor, which measures its memory and stops it when it is stuck. */
export class Monitor implements StepCollector {
  /** Absent if the step did not run, or if the monitor was killed. */
  report?: MonitorReport

  constructor(
    readonly only: number,
    readonly limits: HangLimits | undefined,
    private readonly logger: Logger,
  ) {}

  prepare(context: StepContext): Promise<Variables> {
    return installProbes(context, ['python', 'node'])
  }

  async launch({ timeoutSeconds, ...program }: StepProgram, context: StepContext): Promise<StepProgram> {
    const { sandbox, workspace } = context
    const latest = Math.max(timeoutSeconds / 2, timeoutSeconds - STOPPING_SECONDS)
    const hang = this.limits && { ...this.limits, limitSeconds: Math.min(this.limits.limitSeconds, latest) }
    const content = JSON.stringify({ program, hang } satisfies MonitorSettings)
    await sandbox.writeFiles([{ path: probeFile(context, 'monitor.json'), content }])
    const argv = [...sandbox.paths.node, guestFile(context, 'monitor/monitor.mjs'), probeFile(context)]
    return { argv, cwd: workspace, env: sandbox.env, timeoutSeconds }
  }

  async collect(context: StepContext): Promise<void> {
    const path = probeFile(context, 'monitor-report.json')
    const content = (await context.sandbox.readFiles([path], MAX_REPORT_BYTES)).get(path)
    try {
      if (typeof content === 'object')
        this.report = monitorReportSchema.parse(JSON.parse(new TextDecoder().decode(content)))
    } catch (error) {
      // The error's message would quote the report, which is not redacted yet.
      this.logger.debug(
        `The monitor's report ${error instanceof SyntaxError ? 'is not JSON' : 'does not fit the schema'}.`,
      )
    }
  }
}
