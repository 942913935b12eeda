import type { JobLog, LoggedStep } from '../model/log.js'
import type { Blocker, JobPlan } from '../model/plan.js'
import type { Run } from '../model/run.js'
import { ActionCatalog } from './actions/catalog.js'
import { buildPlan } from './build-plan.js'
import { legsOf } from './jobs/legs.js'
import { findLeg, type JobEvidence } from './matching/find-leg.js'
import type { LocatedFailure } from './matching/locate-failure.js'
import { readLoggedValues } from './matching/logged-values.js'
import { outcomeOf, type PlanOutcome } from './outcome.js'
import type { WorkflowRequest } from './request.js'

export interface FailedJobRequest extends WorkflowRequest, JobEvidence {
  readonly referencedWorkflows?: Run['referencedWorkflows']
}

/** Plans the leg that the job's API record, its log, or both show, with exactly one step failed. */
export function planFailedJob(request: FailedJobRequest): Promise<PlanOutcome> {
  return outcomeOf(request.path, plan(request))
}

async function plan(request: FailedJobRequest): Promise<JobPlan | Blocker> {
  const { job, log, files, dockerSocket } = request
  const { actionShas = {}, toolVersions = {}, calledWorkflow, checkouts = [], image, jobName } = log?.facts ?? {}
  const loggedCall = calledWorkflow?.sha ? [{ path: calledWorkflow.path, sha: calledWorkflow.sha }] : []
  const referencedWorkflows = request.referencedWorkflows ?? loggedCall

  const found = findLeg(await legsOf({ ...request, referencedWorkflows, logged: calledWorkflow }), request)
  if ('code' in found) return found
  const { failure } = found
  const { view, recorded } = readLoggedValues(found.view, loggedSteps(failure, log))

  const built = await buildPlan({
    view,
    dockerSocket,
    catalog: new ActionCatalog(files, actionShas),
    image: image?.name,
    failure: { step: failure.step, logged: log?.steps[failure.loggedFailure ?? -1] },
    evidenceOf: ({ index }) => ({
      ranOriginally: failure.ran.get(index),
      recorded: recorded.get(index),
      checkedOutSha: checkouts.find(({ step }) => step === failure.logged.get(index))?.sha,
    }),
  })
  return { ...built, name: job?.name ?? jobName ?? built.name, actionShas, toolVersions, referencedWorkflows }
}

function loggedSteps({ logged }: LocatedFailure, log: JobLog | undefined): Map<number, LoggedStep> {
  return new Map(
    [...logged].flatMap(([step, entry]): [number, LoggedStep][] => {
      const shown = log?.steps[entry]
      return shown ? [[step, shown]] : []
    }),
  )
}
