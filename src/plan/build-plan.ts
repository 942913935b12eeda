import type { JsonObject } from '../model/json.js'
import { parseRepository } from '../model/names.js'
import type { Blocker, JobPlan, PlannedStep, Risk } from '../model/plan.js'
import type { Step } from '../model/workflow.js'
import { knownText, partialText, showText } from '../workflow/partial-evaluation.js'
import { envReferences } from '../workflow/references.js'
import { isMapping, keepValues, textOf, valueAt } from '../workflow/values.js'
import { containersOf } from './jobs/containers.js'
import { OS_NAMES, type JobView } from './jobs/job-view.js'
import { assumedInputs } from './jobs/legs.js'
import { PLANNED_CONTEXTS, unknownValueBlockers, unknownValues } from './jobs/unknown-values.js'
import { blocker, listOf } from './messages.js'
import type { Origin } from './request.js'
import { planStep, type StepEvidence, type StepPlan, type StepPlanOptions } from './steps/plan-step.js'

export interface PlanRequest extends Omit<StepPlanOptions, 'inContainer' | 'jobReferences'> {
  readonly evidenceOf?: (step: Step) => StepEvidence
}

/** Plans one leg. The caller adds the action SHAs and tool versions that the log shows. */
export async function buildPlan(request: PlanRequest): Promise<JobPlan> {
  const { view, failure } = request
  const { job, workflow, scope } = view
  const { container, services, ...containers } = containersOf(view)
  const references = view.env.flatMap(envReferences)
  const options = {
    ...request,
    jobReferences: references,
    image: request.image ?? view.labels?.[0],
    inContainer: container !== undefined,
  }

  const steps: StepPlan[] = []
  for (const step of job.steps) {
    const stepPlan = await planStep(withOrigin(step, view), request.evidenceOf?.(step) ?? {}, options)
    steps.push(failure && step.index > failure.first ? skippedIfBlocked(stepPlan, view) : stepPlan)
  }
  const active = steps.filter(({ isActive }) => isActive).map(({ planned }) => planned)
  // An unknown value blocks only the plan of a run, since a workflow alone cannot show such values.
  const applies = ({ code }: Blocker): boolean => failure !== undefined || code !== 'unknown-value'
  const found = [
    ...containers.blockers,
    ...steps.flatMap(({ blockers }) => blockers),
    ...unknownValueBlockers(view, active),
  ]
  const blockers = otherOsBlockers(view) ?? found.filter(applies)
  if (blockers.length === 0 && !active.some(({ treatment }) => treatment.kind === 'run'))
    blockers.push(nothingToRun(view))

  const timeoutMinutes = Number(knownText(job.timeoutMinutes ?? '', scope))
  const isTolerated = knownText(job.continueOnError ?? '', scope) === 'true'
  const notes = [
    ...containers.notes,
    ...steps.flatMap((step) => step.notes),
    ...notesOnUnknowns(request, steps, active),
  ]
  return {
    key: job.key,
    name: showText(view.name.likely).trim(),
    workflowPath: workflow.path,
    runsOn: view.labels ?? [],
    ...(timeoutMinutes > 0 && { timeoutMinutes }),
    ...(isTolerated && { tolerated: job.continueOnError === 'true' ? 'job' : 'leg' }),
    blockers,
    risks: [...deployment(view), ...steps.flatMap(({ risks }) => risks)],
    notes: [
      ...new Set([...notes, ...containers.blockers.filter((each) => !applies(each)).map(({ message }) => message)]),
    ],
    contexts: contextsOf(view),
    env: view.env,
    references,
    defaults: job.defaults,
    ...(container && { container }),
    services,
    steps: steps.map(({ planned }) => planned),
    actionShas: {},
    toolVersions: {},
  }
}

/** A step after the first failure must not prevent the replay of that failure. */
function skippedIfBlocked(stepPlan: StepPlan, view: JobView): StepPlan {
  const { planned, blockers, risks, isActive } = stepPlan
  const unknown = unknownValueBlockers(view, isActive ? [planned] : [])
  const reason = [...blockers, ...unknown, ...risks.filter(({ needsConfirmation }) => needsConfirmation)][0]?.message
  if (reason === undefined) return stepPlan
  return {
    planned: { ...planned, treatment: { kind: 'skip', harmless: false, reason } },
    isActive: false,
    blockers: [],
    notes: [`"${planned.name}" is skipped. ${reason}`],
    risks: [],
    unread: [],
  }
}

/** `$/path` is an action in the repository and at the commit of the workflow file. */
function withOrigin(step: Step, view: JobView): Step {
  if (step.kind !== 'uses' || step.action.kind !== 'local' || !step.action.besideDefinition) return step
  const origin = view.origin ?? ownOrigin(view.scope.contexts)
  if (!origin) return step
  return {
    ...step,
    action: { kind: 'remote', repository: origin.repository, ref: origin.revision, path: step.action.path },
  }
}

function ownOrigin(contexts: JsonObject): Origin | undefined {
  const [name = '', revision] = ['repository', 'sha'].map((key) => textOf(valueAt(contexts, ['github', key]) ?? ''))
  const repository = parseRepository(name)
  return repository && revision ? { repository, revision } : undefined
}

function otherOsBlockers({ os, workflow, job }: JobView): Blocker[] | undefined {
  if (os === undefined || os === 'linux') return undefined
  const message = `The job runs on ${OS_NAMES[os]}, and a replay runs on Linux.`
  return [blocker('other-os', message, { path: workflow.path, line: job.lineOf('runs-on') })]
}

function nothingToRun({ workflow, job }: JobView): Blocker {
  const message = 'This job has nothing to replay: each of its steps would be skipped or handled by refail itself.'
  return blocker('nothing-to-run', message, { path: workflow.path, line: job.lineOf() })
}

function deployment({ job, workflow, scope }: JobView): Risk[] {
  const written = isMapping(job.environment) ? valueAt(job.environment, ['name']) : job.environment
  const name = showText(partialText(textOf(written ?? ''), scope))
  if (name === '') return []
  const position = { path: workflow.path, line: job.lineOf('environment') }
  const message = 'The job deploys to an environment.'
  return [{ kind: 'deployment', message, code: `environment: ${name}`, needsConfirmation: true, ...position }]
}

/** Notes that tell the user what the plan could not find out. */
function notesOnUnknowns(
  { view, failure }: PlanRequest,
  steps: readonly StepPlan[],
  active: readonly PlannedStep[],
): string[] {
  const unread = steps.flatMap((step) => step.unread)
  const unknown = unknownValues(view, active).filter((name) => failure ?? !name.startsWith('github.'))
  return [
    view.os === undefined && "The runner's operating system is not known, so Linux is assumed.",
    !failure &&
      !view.scope.complete.includes('matrix') &&
      'The matrix is computed while the workflow runs, so this one plan covers all of its legs.',
    unread.length > 0 &&
      `These actions could not be read, so their requirements and risks were not inspected: ${listOf(unread)}.`,
    unknown.length > 0 &&
      (failure
        ? `These values are not known, and are empty or take their defaults in a replay: ${listOf(unknown)}.`
        : `These values are known only from a run: ${listOf(unknown)}.`),
  ].filter((note) => note !== false)
}

function contextsOf({ scope: { contexts }, inputs: definitions, called }: JobView): JsonObject {
  const known = keepValues(contexts, (value, name) => (PLANNED_CONTEXTS.includes(name) ? value : undefined))
  // A called workflow's unknown inputs are those that its caller set, so their defaults would be wrong.
  return {
    ...known,
    inputs: { ...(!called && assumedInputs(definitions)), ...(isMapping(known.inputs) && known.inputs) },
  }
}
