import { createHostExecutor } from '../host/host-executor.js'
import { RefailError } from '../model/errors.js'
import type { JobPlan, Risk } from '../model/plan.js'
import type { Report } from '../model/report.js'
import type { Run } from '../model/run.js'
import type { Safe } from '../model/safe.js'
import { investigate } from '../pipeline/run.js'
import type { Triage } from '../pipeline/triage/triage.js'
import { machineVariables } from '../sandbox/rootfs/machine-variables.js'
import type { SettingName } from '../settings/settings-help.js'
import type { ExperimentName } from '../settings/settings.js'
import type { Invocation } from './invocation.js'
import type { RunContext } from './with-run.js'

/** Promises that only a sandbox can keep. */
const NEED_THE_SANDBOX: SettingName[] = [
  'offline',
  'allow-hosts',
  'credentials',
  'image',
  'memory',
  'cpus',
  'processes',
  'disk',
  'fix-command',
]
/** The others run commits or variations that nobody was shown. */
const EXPERIMENTS_WITHIN_THE_PLAN: ExperimentName[] = ['repeat', 'changes']

export function checkFlags({ setting }: Invocation): void {
  if (process.platform === 'win32') {
    throw new RefailError('input', "--no-sandbox runs a Linux job's scripts, which Windows cannot. Use WSL.")
  }
  const given = NEED_THE_SANDBOX.filter((name) => setting(name)).map((name) => `--${name}`)
  if (given.length > 0) throw new RefailError('input', `--no-sandbox cannot honour ${given.join(', ')}.`)
}

/** Having no sandbox is added to each plan as a risk, so nothing runs until the plan has been shown and confirmed. */
export function investigateOnHost(found: Triage, context: RunContext, invocation: Invocation): Promise<Safe<Report>> {
  const { settings, signal } = context
  const cases = found.failures.map(({ plan, ...failure }) => ({
    ...failure,
    plan: plan && { ...plan, risks: [noSandbox(plan, found.run), ...plan.risks] },
  }))
  const executor = createHostExecutor({
    variables: machineVariables(invocation.env, (path) => (path.startsWith('/') ? path : undefined)),
    guestFolder: invocation.guestFolder,
    outputBytes: settings['max-output'],
    logger: context.logger,
    signal,
  })
  const experiments = settings.experiments.filter((name) => EXPERIMENTS_WITHIN_THE_PLAN.includes(name))
  return investigate({ ...found, failures: cases }, { ...context, executor, settings: { ...settings, experiments } })
}

function noSandbox({ workflowPath, steps }: JobPlan, { fromFork }: Run): Risk {
  const whose = fromFork ? "A fork's code" : "The job's code"
  return {
    kind: 'elevation',
    message: `${whose} runs on this machine as you, and can reach your files, your keys and your network.`,
    code: '--no-sandbox',
    path: workflowPath,
    line: steps[0]?.step.line ?? 1,
    needsConfirmation: true,
  }
}
