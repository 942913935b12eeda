import { createHostExecutor } from '../host/host-executor.js'
import { RefailError } from '../model/errors.js'
import type { JobPlan, Risk } from '../model/plan.js'
import type { Run } from '../model/run.js'
import type { Triage } from '../pipeline/triage/triage.js'
import { machineVariables } from '../sandbox/rootfs/machine-variables.js'
import type { SettingName } from '../settings/settings-help.js'
import type { ExperimentName } from '../settings/settings.js'
import type { Invocation } from './invocation.js'
import type { RunContext } from './with-run.js'

/** Settings that only a sandbox can enforce. */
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
  'allow-root',
]
/** Other experiments run commits or variations that the user has not reviewed. */
const EXPERIMENTS_WITHIN_THE_PLAN: ExperimentName[] = ['repeat', 'changes']

export function checkFlags({ setting }: Invocation): void {
  if (process.platform === 'win32') {
    throw new RefailError('input', "--no-sandbox runs a Linux job's scripts, which Windows cannot. Use WSL.")
  }
  const given = NEED_THE_SANDBOX.filter((name) => setting(name)).map((name) => `--${name}`)
  if (given.length > 0) throw new RefailError('input', `--no-sandbox cannot honour ${given.join(', ')}.`)
}

/** Adds the lack of a sandbox to each plan as a risk, so that nothing runs until the plan is shown and confirmed. */
export function withHostRisk(triage: Triage): Triage {
  const failures = triage.failures.map(({ plan, ...failure }) => ({
    ...failure,
    plan: plan && { ...plan, risks: [noSandbox(plan, triage.run), ...plan.risks] },
  }))
  return { ...triage, failures }
}

/** The context with an executor that runs steps on this machine. */
export function hostContext(context: RunContext, invocation: Invocation): RunContext {
  const { settings, signal } = context
  const { env } = invocation
  // The programs of the user's active virtual environment would install into it.
  const activeEnvironment = env.VIRTUAL_ENV && `${env.VIRTUAL_ENV}/bin`
  const executor = createHostExecutor({
    variables: machineVariables(env, (path) => (path.startsWith('/') && path !== activeEnvironment ? path : undefined)),
    guestFolder: invocation.guestFolder,
    outputBytes: settings['max-output'],
    logger: context.logger,
    signal,
  })
  const experiments = settings.experiments.filter((name) => EXPERIMENTS_WITHIN_THE_PLAN.includes(name))
  return { ...context, executor, settings: { ...settings, experiments } }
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
