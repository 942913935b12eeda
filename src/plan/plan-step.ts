import type { Variables } from '../model/json.js'
import type { LoggedStep } from '../model/log.js'
import type { Blocker, PlannedStep, Risk, Treatment } from '../model/plan.js'
import type { ShellCommand } from '../model/shell.js'
import type { Step } from '../model/workflow.js'
import { commandsOf } from '../shell/script.js'
import { dependsOnState } from '../workflow/conditions.js'
import { evaluationProblem, knownText } from '../workflow/knowledge.js'
import { stepReferences } from '../workflow/references.js'
import type { ActionCatalog } from './action-catalog.js'
import { actionName } from './action-roles.js'
import { blocker } from './blockers.js'
import { inspectStep, type Inspection } from './inspect-step.js'
import { knowledgeAt, wouldRun, type JobView } from './job-view.js'
import { writtenCommands } from './parse-step.js'
import { preinstalledPhp } from './preinstalled-php.js'
import { LACKING, scriptRequirement, type Requirement } from './requirements.js'
import { expressionsReaching, secretsIn, stepName, templatesOfMap, workTemplates } from './step-text.js'
import { isMet, ownRequirement, treatmentGiven } from './treatment.js'

/** What the original job shows of one step. */
export interface StepEvidence {
  readonly ranOriginally?: boolean
  readonly recorded?: Variables
  readonly checkedOutSha?: string
}

export interface Circumstances {
  readonly view: JobView
  readonly catalog: ActionCatalog
  readonly dockerSocket?: boolean
  readonly inContainer: boolean
  /** The hosted image, or the label that stands for it. */
  readonly image?: string
  /** Absent when no run is at hand, so that any step might be the one that fails. */
  readonly failure?: { readonly step: number; readonly logged?: LoggedStep }
}

export interface StepPlan {
  readonly planned: PlannedStep
  /** Whether a replay may come to run it, or to stand in for it. */
  readonly isActive: boolean
  readonly blockers: readonly Blocker[]
  readonly notes: readonly string[]
  readonly risks: readonly Risk[]
  readonly unread: readonly string[]
}

const GITHUB_SERVICES = /^actions\/(?:checkout|cache|(?:up|down)load-artifact|deploy-pages|attest[\w-]*)(?:\/|$)/

export async function planStep(step: Step, evidence: StepEvidence, circumstances: Circumstances): Promise<StepPlan> {
  const { view, catalog, failure, dockerSocket, inContainer, image } = circumstances
  const { recorded = {} } = evidence
  const failed = step.index === failure?.step
  const knowledge = { ...knowledgeAt(view, step), recorded }
  const name = stepName(step, knowledge)
  const secrets = secretsIn(expressionsReaching(step, view.env))
  const references = stepReferences(step)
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
  const idle = { isActive: false, blockers: [], notes: [], risks: [], unread: [] }

  if (!failed && (step.index > (failure?.step ?? Infinity) || !mayRun(view, { step, references }, evidence))) {
    const commands = writtenCommands(step)
    const treatment = treatmentGiven(step, ownRequirement(step, commands), { failed, dockerSocket })
    return { ...idle, planned: withTreatment(treatment, commands) }
  }
  const php = failed || inContainer ? undefined : preinstalledPhp(step, knowledge, image)
  if (php) {
    const reason = `It needs root. The runner image's own PHP ${php} serves, without the step's ini and coverage settings.`
    return {
      ...idle,
      notes: [`"${name}" is left out. ${reason}`],
      planned: withTreatment({ kind: 'skip', harmless: false, reason }),
    }
  }

  const defaultShell = knownText(view.job.defaults.shell ?? (view.os === 'windows' ? 'pwsh' : 'bash'), knowledge)
  const inspection = await inspectStep(step, {
    path: view.workflow.path,
    knowledge,
    catalog,
    failed,
    defaultShell,
    asRoot: inContainer,
  })
  const treatment = treatmentGiven(step, inspection.requirement, { failed, dockerSocket })
  const planned = withTreatment(treatment, inspection.commands)
  const isActive = treatment.kind !== 'skip'
  const problem =
    isActive &&
    evaluationProblem([...workTemplates(step), ...templatesOfMap(step.env)], { ...view.knowledge, recorded })

  const position = { path: view.workflow.path, line: step.line }
  const { blocking, tolerated } = sortRequirements(planned, inspection, circumstances)
  const blockers = [
    ...blocking.map((requirement) => requirementBlocker(name, requirement)),
    ...ownBlockers(planned),
    ...(problem ? [blocker('bad-expression', problem)] : []),
  ]
  return {
    planned,
    isActive,
    blockers: blockers.map((each) => ({ ...each, ...position })),
    notes: tolerated.map((requirement) => lacks(name, requirement)),
    // With no run at hand, a step that would be left out may yet be the failing one.
    risks: isActive || !failure ? inspection.risks : [],
    unread: inspection.unread,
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
 * A replay leaves out an earlier step that needs a daemon. It runs a script that uses sudo, and sees for itself whether
 * that mattered. It could not see that of a container's script, which is root without asking.
 */
function sortRequirements(
  { step, failed }: PlannedStep,
  { requirement, nested }: Inspection,
  { failure, dockerSocket, inContainer }: Circumstances,
): { blocking: Requirement[]; tolerated: Requirement[] } {
  const failedChild = failed && step.kind === 'uses' ? failure?.logged?.script : undefined
  const childRequirement = failedChild === undefined ? undefined : scriptRequirement(commandsOf(failedChild))
  const all = [requirement, childRequirement, ...nested].flatMap((each) =>
    each && !isMet(each, { dockerSocket }) ? each : [],
  )
  const blocks = (each: Requirement): boolean => {
    if (!failure) return true
    if (each.kind === 'root') return each === requirement && (step.kind === 'uses' || inContainer)
    return failed && (each === requirement || each === childRequirement)
  }
  return { blocking: all.filter(blocks).slice(0, 1), tolerated: all.filter((each) => !blocks(each)) }
}

function requirementBlocker(name: string, requirement: Requirement): Blocker {
  const { kind } = requirement
  const message = lacks(name, requirement)
  if (kind === 'container-action') return blocker('docker-daemon', message)
  return blocker(kind, message, kind === 'docker-daemon' ? { setting: 'allow-docker-socket' } : {})
}

function ownBlockers({ step, name, failed }: PlannedStep): Blocker[] {
  if (step.kind === 'unsupported')
    return [blocker('unsupported-step', `A replay cannot run \`${step.keyword}\` steps.`)]
  if (step.kind === 'uses' && step.action.kind === 'local' && step.action.besideDefinition) {
    return [blocker('unsupported-step', `The repository and commit that \`${step.uses}\` stands for are not known.`)]
  }
  if (!failed || step.kind !== 'uses' || !GITHUB_SERVICES.test(actionName(step.action))) return []
  const message = `The failed step "${name}" calls GitHub with the job's own token, and a replay has none.`
  return [blocker('needs-github', message)]
}

function lacks(name: string, { by, kind }: Requirement): string {
  return `${name.includes(by) ? '' : `In "${name}", `}\`${by}\` needs ${LACKING[kind]}, which a replay does not have.`
}
