import { failedSpan } from '../../log/failed-step.js'
import { RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { Blocker, JobPlan } from '../../model/plan.js'
import { triage } from '../../pipeline/triage/triage.js'
import { planFailedJob } from '../../plan/plan-failed-job.js'
import { planWorkflow } from '../../plan/plan-workflow.js'
import type { PlanFiles } from '../../plan/request.js'
import { planDocument, renderPlan } from '../../report/plan-text.js'
import { readLogFile } from '../../store/log-file.js'
import { openWorkflow } from '../../store/workflow-files.js'
import { capabilitiesOf } from '../../wiring/executor.js'
import { show, type Invocation } from '../invocation.js'
import { withRun } from '../with-run.js'

export async function planCommand(
  run: string | undefined,
  files: { workflow?: string; log?: string },
  invocation: Invocation,
): Promise<number> {
  const { workflow, log } = files
  if (workflow !== undefined && run !== undefined) throw new RefailError('input', 'Give a run or --workflow, not both.')
  if (workflow === undefined && log !== undefined)
    throw new RefailError('input', '--log needs --workflow, the workflow file of the logged job.')
  const plans = workflow === undefined ? await planRun(run, invocation) : await planFile(workflow, log, invocation)
  show(invocation.sanitizer.data(planDocument(plans)), renderPlan, invocation)
  return 0
}

function planRun(run: string | undefined, invocation: Invocation): Promise<JobPlan[]> {
  return withRun(run, invocation, async (target, context) => {
    const { failures } = await triage(target, context)
    return failures.flatMap(({ plan, lead, others, blockers }) => {
      const outline = plan ?? unplanned(lead.job.name, blockers)
      const note = `This job failed in the same way as "${lead.job.name}", so only that one is replayed.`
      return [outline, ...others.map(({ job }) => ({ ...outline, name: job.name, runsOn: job.labels, notes: [note] }))]
    })
  })
}

async function planFile(file: string, logFile: string | undefined, { settings }: Invocation): Promise<JobPlan[]> {
  const workflow = await openWorkflow(file)
  const files: PlanFiles = { read: (path, from) => (from ? Promise.resolve(undefined) : workflow.read(path)) }
  const request = { path: workflow.path, files, capabilities: capabilitiesOf(settings) }
  if (logFile === undefined) return planWorkflow(request)

  const logs = (await readLogFile(logFile === '-' ? process.stdin : logFile)).filter(
    ({ log }) => failedSpan(log) !== undefined,
  )
  if (logs.length === 0) throw new RefailError('input', `${logFile} shows no failed step.`)
  const planLog = async ({ name, log }: { name?: string; log: JobLog }): Promise<JobPlan> => {
    const outcome = await planFailedJob({ ...request, log })
    if ('plan' in outcome) return outcome.plan
    if (outcome.blocker.code === 'invalid-workflow') throw new RefailError('input', outcome.blocker.message)
    return unplanned(log.facts.jobName ?? name ?? '', [outcome.blocker])
  }
  return Promise.all(logs.map(planLog))
}

function unplanned(name: string, blockers: readonly Blocker[]): JobPlan {
  return {
    key: '',
    name,
    runsOn: [],
    blockers,
    risks: [],
    notes: [],
    steps: [],
    workflowPath: '',
    contexts: {},
    env: [],
    defaults: {},
    services: [],
    references: [],
    actionShas: {},
    toolVersions: {},
  }
}
