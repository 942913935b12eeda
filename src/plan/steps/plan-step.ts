import type { LoggedStep } from '../../model/log.js'
import type { Blocker, PlannedStep, Risk, Treatment } from '../../model/plan.js'
import type { Capabilities } from '../../model/sandbox.js'
import type { ShellCommand } from '../../model/shell.js'
import type { ExpressionReference, Step } from '../../model/workflow.js'
import { commandsOf } from '../../shell/script.js'
import { dependsOnState } from '../../workflow/conditions.js'
import { evaluationProblem, knownText } from '../../workflow/partial-evaluation.js'
import { stepReferences } from '../../workflow/references.js'
import type { ActionCatalog } from '../actions/catalog.js'
import { preinstalledPhp } from '../actions/preinstalled-php.js'
import { actionName } from '../actions/roles.js'
import { scopeAt, wouldRun, type JobView } from '../jobs/job-view.js'
import { blocker } from '../messages.js'
import { analyseStep, type StepAnalysis } from './analyse-step.js'
import { writtenCommands } from './parse-step.js'
import { nameOf, scriptRequirement, type Requirement } from './requirements.js'
import { secretsIn, stepName, templatesOfMap, workTemplates } from './step-text.js'
import { isMet, ownRequirement, treatmentGiven } from './treatment.js'

/** What the original job's API record and log show about one step. */
export interface StepEvidence extends Partial<
  Pick<
    PlannedStep,
    'failedOrdinal' | 'followsFailure' | 'ranOriginally' | 'recorded' | 'loggedExports' | 'checkedOutSha'
  >
> {
  /** For a failed step, what failed in the log. That may be a step within a composite action. */
  readonly loggedFailure?: LoggedStep
}

export interface StepPlanOptions {
  readonly view: JobView
  readonly catalog: ActionCatalog
  readonly capabilities?: Capabilities
  readonly inContainer: boolean
  /** What the workflow's and the job's `env` read. */
  readonly jobReferences: readonly ExpressionReference[]
  /** The name of the hosted runner image, or else the `runs-on` label. */
  readonly image?: string
  /** The first and last failed step. Absent when only a workflow is planned, and then any step might fail. */
  readonly failure?: { readonly first: number; readonly last: number }
}

export interface StepPlan {
  readonly planned: PlannedStep
  /** Whether a replay may run the step or its stand-in. */
  readonly isActive: boolean
  readonly blockers: readonly Blocker[]
  readonly notes: readonly string[]
  readonly risks: readonly Risk[]
  readonly unread: readonly string[]
}

/** The runner evaluates these fields for itself, so their values never reach the step's process. */
const RUNNER_FIELDS = ['name', 'if', 'continue-on-error', 'timeout-minutes']
/** These actions cannot work without the job's own token. */
const GITHUB_SERVICES = /^actions\/(?:checkout|cache|(?:up|down)load-artifact|deploy-pages|attest[\w-]*)(?:\/|$)/

const SKIP_CONSEQUENCE: Treatment = {
  kind: 'skip',
  harmless: true,
  reason: 'The step failed only because an earlier one did.',
}

export async function planStep(
  step: Step,
  { loggedFailure, ...evidence }: StepEvidence,
  options: StepPlanOptions,
): Promise<StepPlan> {
  const { view, catalog, failure, capabilities, inContainer, image } = options
  const { recorded = {} } = evidence
  const failed = evidence.failedOrdinal !== undefined
  const scope = { ...scopeAt(view, step), recorded }
  const name = stepName(step, scope)
  const references = stepReferences(step)
  const reachingProcess = references.filter(({ field }) => !RUNNER_FIELDS.includes(field))
  const secrets = secretsIn([...reachingProcess, ...options.jobReferences])
  const withTreatment = (treatment: Treatment, commands: readonly ShellCommand[] = []): PlannedStep => ({
    ...evidence,
    step,
    name,
    failed,
    recorded,
    secrets,
    treatment,
    commands,
    references,
  })
  const inactive = { isActive: false, blockers: [], notes: [], risks: [], unread: [] }

  if (evidence.followsFailure) return { ...inactive, planned: withTreatment(SKIP_CONSEQUENCE, writtenCommands(step)) }
  if (!failed && (step.index > (failure?.last ?? Infinity) || !mayRun(view, { step, references }, evidence))) {
    const commands = writtenCommands(step)
    const treatment = treatmentGiven(step, ownRequirement(step, commands), { failed, capabilities, inContainer })
    return { ...inactive, planned: withTreatment(treatment, commands) }
  }
  const php = failed || inContainer || capabilities?.root ? undefined : preinstalledPhp(step, scope, image)
  if (php) {
    const reason = `The action needs root, so the runner image's PHP ${php} is used instead, without the step's ini and coverage settings.`
    return {
      ...inactive,
      notes: [`"${name}" is skipped. ${reason}`],
      planned: withTreatment({ kind: 'skip', harmless: false, reason }),
    }
  }

  const defaultShell = knownText(view.job.defaults.shell ?? (view.os === 'windows' ? 'pwsh' : 'bash'), scope)
  const analysis = await analyseStep(step, {
    path: view.workflow.path,
    scope,
    catalog,
    failed,
    defaultShell,
    asRoot: inContainer,
  })
  const treatment = treatmentGiven(step, analysis.requirement, { failed, capabilities, inContainer })
  const planned = withTreatment(treatment, analysis.commands)
  const isActive = treatment.kind !== 'skip'
  const problem =
    isActive && evaluationProblem([...workTemplates(step), ...templatesOfMap(step.env)], { ...view.scope, recorded })

  const position = { path: view.workflow.path, line: step.line }
  const { blocking, tolerated } = sortRequirements(planned, analysis, { ...options, loggedFailure })
  const blockers = [
    ...blocking.map((requirement) => requirementBlocker(name, requirement, inContainer)),
    ...ownBlockers(planned),
    ...(problem ? [blocker('bad-expression', problem)] : []),
  ]
  return {
    planned,
    isActive,
    blockers: blockers.map((each) => ({ ...each, ...position })),
    notes: [...tolerated.map((requirement) => describeRequirement(name, requirement)), ...analysis.problems],
    // When only a workflow is planned, a step that would be skipped may still be the failing one.
    risks: isActive || !failure ? analysis.risks : [],
    unread: analysis.unread,
  }
}

function mayRun(
  view: JobView,
  { step, references }: Pick<PlannedStep, 'step' | 'references'>,
  { ranOriginally }: StepEvidence,
): boolean {
  if (ranOriginally) return true
  return wouldRun(view, step) !== false && (ranOriginally === undefined || dependsOnState(references))
}

/**
 * Separates the requirements that block a replay from those that only get a note. An earlier step that needs a daemon
 * is skipped. A script that uses sudo runs, and the replay detects whether the lack of root mattered. It cannot detect
 * that for a script in a job container, which expects root without calling sudo, so such a script blocks.
 */
function sortRequirements(
  { step, failed }: PlannedStep,
  { requirement, nested }: StepAnalysis,
  { failure, capabilities, inContainer, loggedFailure }: StepPlanOptions & Pick<StepEvidence, 'loggedFailure'>,
): { blocking: Requirement[]; tolerated: Requirement[] } {
  const failedChild = failed && step.kind === 'uses' ? loggedFailure?.script : undefined
  const childRequirement = failedChild === undefined ? undefined : scriptRequirement(commandsOf(failedChild))
  const all = [requirement, childRequirement, ...nested].flatMap((each) =>
    each && !isMet(each, { capabilities, inContainer }) ? each : [],
  )
  const blocks = (each: Requirement): boolean => {
    if (!failure) return true
    if (each.kind === 'root') return each === requirement && (step.kind === 'uses' || inContainer)
    return failed && (each === requirement || each === childRequirement)
  }
  return { blocking: all.filter(blocks).slice(0, 1), tolerated: all.filter((each) => !blocks(each)) }
}

function requirementBlocker(name: string, requirement: Requirement, inContainer: boolean): Blocker {
  const isMetBy = (capabilities: Capabilities): boolean => isMet(requirement, { capabilities, inContainer })
  const setting = isMetBy({ root: true })
    ? 'allow-root'
    : isMetBy({ dockerSocket: true })
      ? 'allow-docker-socket'
      : undefined
  const code = requirement.kind === 'container-action' ? 'docker-daemon' : requirement.kind
  return blocker(code, describeRequirement(name, requirement), setting ? { setting } : {})
}

function ownBlockers({ step, name, failed }: PlannedStep): Blocker[] {
  if (step.kind === 'unsupported')
    return [blocker('unsupported-step', `A replay cannot run \`${step.keyword}\` steps.`)]
  if (step.kind === 'uses' && step.action.kind === 'local' && step.action.besideDefinition) {
    return [blocker('unsupported-step', `The repository and commit that \`${step.uses}\` refers to are not known.`)]
  }
  if (!failed || step.kind !== 'uses' || !GITHUB_SERVICES.test(actionName(step.action))) return []
  const message = `The failed step "${name}" calls GitHub with the job's own token, and a replay has none.`
  return [blocker('needs-github', message)]
}

function describeRequirement(name: string, requirement: Requirement): string {
  const { by } = requirement
  return `${name.includes(by) ? '' : `In "${name}", `}\`${by}\` needs ${nameOf(requirement)}, which a replay does not have.`
}
