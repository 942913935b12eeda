import type { JobLog, LoggedStep } from '../model/log.js'
import type { Blocker, JobPlan } from '../model/plan.js'
import type { Run } from '../model/run.js'
import { ActionCatalog } from './actions/catalog.js'
import { buildPlan } from './build-plan.js'
import type { FailureCandidate } from './failures/candidate.js'
import { legsOf } from './jobs/legs.js'
import { findLeg, type JobEvidence } from './matching/find-leg.js'
import type { LocatedFailures } from './matching/locate-failures.js'
import { loggedExports } from './matching/logged-exports.js'
import { readLoggedValues } from './matching/logged-values.js'
import { outcomeOf } from './outcome.js'
import type { WorkflowRequest } from './request.js'

export interface FailedJobRequest extends WorkflowRequest, JobEvidence {
  readonly referencedWorkflows?: Run['referencedWorkflows']
}

export interface FailedJobPlan {
  readonly plan: JobPlan
  /** Where the job's records show its failed steps, by `failedOrdinal`. */
  readonly failures: readonly FailureCandidate[]
}

/** Plans the leg that the job's API record, its log, or both show, with at least one step failed. */
export function planFailedJob(request: FailedJobRequest): Promise<FailedJobPlan | { readonly blocker: Blocker }> {
  return outcomeOf(request.path, plan(request))
}

async function plan(request: FailedJobRequest): Promise<FailedJobPlan | Blocker> {
  const { job, log, files, capabilities } = request
  const { actionShas = {}, toolVersions = {}, calledWorkflow, checkouts = [], image, jobName } = log?.facts ?? {}
  const loggedCall = calledWorkflow?.sha ? [{ path: calledWorkflow.path, sha: calledWorkflow.sha }] : []
  const referencedWorkflows = request.referencedWorkflows ?? loggedCall

  const found = findLeg(await legsOf({ ...request, referencedWorkflows, logged: calledWorkflow }), request)
  if ('code' in found) return found
  const { located } = found
  const { failures } = located
  const logged = loggedSteps(located, log)
  const { view, recorded } = readLoggedValues(found.view, logged)
  const failed = failures.flatMap(({ step }) => step?.index ?? [])

  const built = await buildPlan({
    view,
    capabilities,
    catalog: new ActionCatalog(files, actionShas),
    image: image?.name,
    failure: { first: Math.min(...failed), last: Math.max(...failed) },
    evidenceOf: (own) => {
      const { index } = own
      const exported = loggedExports(view, own, logged)
      const ordinal = failures.findIndex(({ step }) => step?.index === index)
      return {
        ...(ordinal >= 0 && { failedOrdinal: ordinal, loggedFailure: failures[ordinal]?.logged }),
        ...(located.consequences.has(index) && { followsFailure: true }),
        ranOriginally: located.ran.get(index),
        recorded: recorded.get(index),
        ...(Object.keys(exported).length > 0 && { loggedExports: exported }),
        checkedOutSha: checkouts.find(({ step }) => step === located.logged.get(index))?.sha,
      }
    },
  })
  const name = job?.name ?? jobName ?? built.name
  const notes = [...built.notes, ...failures.filter(({ step }) => !step).map(notInWorkflow)]
  return { plan: { ...built, name, notes, actionShas, toolVersions, referencedWorkflows }, failures }
}

function notInWorkflow({ name, logged }: FailureCandidate): string {
  return `The failed step "${name ?? logged?.header ?? ''}" was not found in the workflow, so it is not replayed.`
}

function loggedSteps({ logged }: LocatedFailures, log: JobLog | undefined): Map<number, LoggedStep> {
  return new Map(
    [...logged].flatMap(([step, entry]): [number, LoggedStep][] => {
      const shown = log?.steps[entry]
      return shown ? [[step, shown]] : []
    }),
  )
}
