import { sandboxSymptomOf } from '../diagnose/sandbox-symptoms.js'
import { failedSteps, isCheckout, type JobPlan, type PlannedStep } from '../model/plan.js'
import type { ExpressionReference } from '../model/workflow.js'
import { formatBytes } from '../text/bytes.js'
import { readsContext } from '../workflow/references.js'
import type { DiagnosedReplay } from './observation.js'
import { isDeterministic, type OriginalFailure } from './original-failures.js'

/** Something that every replay has in common, and that could therefore make a failure appear on any commit. */
export interface SharedInput {
  readonly kind: 'pull-request' | 'event' | 'other-job' | 'secret' | 'memory' | 'sandbox' | 'no-log'
  /** A noun phrase, such as "the empty secret `API_KEY`". */
  readonly name: string
  /** Set for a check that is written out in the workflow, so that nothing but the pull request decides it. */
  readonly isSelfContained?: boolean
}

export interface SharedInputFacts {
  readonly event: string
  readonly plan: JobPlan
  readonly failure: OriginalFailure
  readonly hasLog: boolean
  /** The text of the scripts that the failed step names, and of the failing test's file. */
  readonly sources: readonly string[]
  /** Whether one of GitHub's logs shows the failed step running on the branch that the change goes to. */
  readonly ranOnBranch: boolean
  readonly replay?: Pick<DiagnosedReplay, 'obstacles' | 'emptySecrets' | 'measurements'>
}

/** What a pull request says about itself. These can decide a check wherever in the job they are read. */
const DESCRIPTIONS = ['title', 'body', 'labels', 'draft', 'milestone', 'user', 'assignees', 'changed_files']
const READS_PULL_REQUEST =
  /GITHUB_(?:BASE_REF|HEAD_REF|EVENT_PATH)\b|\bgit\b.*\b(?:diff|log|merge-base|rev-list)\b.*(?:\borigin\/|\.\.)/
/** Programs that give the same answer wherever they run. */
const UTILITIES = new Set(
  '[ [[ : awk cat cut echo exit false git grep head jq printf sed set sort tail test tr true wc'.split(' '),
)
/** A step that takes this much may fit one machine and not another. */
const LARGE_PEAK_BYTES = 2 * 2 ** 30
const BROKEN_SCRIPT = /\bfatal:|not found|No such file|syntax error/i

export function sharedInputOf(facts: SharedInputFacts): SharedInput | undefined {
  const { plan, failure, event, hasLog } = facts
  const step = failedSteps(plan).find(({ failedOrdinal }) => failedOrdinal === failure.ordinal)
  if (!step) return undefined
  const earlier = plan.steps.slice(0, plan.steps.indexOf(step)).filter(({ treatment }) => treatment.kind !== 'skip')
  const inJob = [...plan.references, ...[...earlier, step].filter((each) => !isCheckout(each)).flatMap(readBy)]

  const isPullRequest = event.startsWith('pull_request')
  const pullRequest = isPullRequest ? pullRequestInput(step, inJob, facts) : undefined
  if (pullRequest) return pullRequest
  if (!hasLog)
    return { kind: 'no-log', name: "something that only the replays do, as the job's own log could not be read" }
  if (earlier.some(downloadsArtifacts) || readsContext(inJob, 'needs')) {
    return { kind: 'other-job', name: "what this run's other jobs produced" }
  }
  if (event === 'workflow_dispatch' && readsContext(inJob, 'inputs', 'github.event.inputs')) {
    return { kind: 'event', name: "this run's inputs" }
  }
  if (isPullRequest && !facts.ranOnBranch && failure.known?.failure.kind === 'text') {
    return { kind: 'event', name: 'the pull request itself, as GitHub has no run of this step without one' }
  }
  return sandboxInput([...earlier.filter((each) => each.step.kind === 'run'), step], facts)
}

function pullRequestInput(
  planned: PlannedStep,
  inJob: readonly ExpressionReference[],
  { sources, failure }: SharedInputFacts,
): SharedInput | undefined {
  const { step, commands } = planned
  const variables = commands.flatMap((command) => command.variables)
  const inStep = [...readBy(planned), ...inJob.filter(({ variable }) => variables.includes(variable ?? ''))]
  const describes = (references: readonly ExpressionReference[]): string | undefined =>
    DESCRIPTIONS.find((member) => readsContext(references, `github.event.pull_request.${member}`))
  const script = step.kind === 'run' ? step.script : ''
  const readsItself =
    READS_PULL_REQUEST.test(script) ||
    readsContext(inStep, 'github.event.pull_request', 'github.head_ref', 'github.base_ref')
  const member = describes(inStep) ?? describes(inJob)
  if (member === undefined && !readsItself && !sources.some((text) => READS_PULL_REQUEST.test(text))) return undefined

  const isBroken = failure.known?.diagnosis.excerpt.some((line) => BROKEN_SCRIPT.test(line)) ?? true
  const isSelfContained =
    readsItself && !isBroken && commands.length > 0 && commands.every(({ program }) => UTILITIES.has(program))
  return {
    kind: 'pull-request',
    name: member ? `its ${member.replace('_', ' ')}` : 'its branches or its commits',
    isSelfContained,
  }
}

function sandboxInput(
  steps: readonly PlannedStep[],
  { failure: { known }, replay }: SharedInputFacts,
): SharedInput | undefined {
  if (known?.failure.kind === 'hang') return { kind: 'sandbox', name: 'the sandbox, or its short wait for progress' }
  const peakBytes = known?.diagnosis.category === 'oom' ? (replay?.measurements?.peakBytes ?? 0) : 0
  if (peakBytes > LARGE_PEAK_BYTES) {
    return { kind: 'memory', name: `this machine's memory, of which the step took ${formatBytes(peakBytes)}` }
  }
  const symptom = known && sandboxSymptomOf(known.failure)
  if (symptom !== undefined) return { kind: 'sandbox', name: `the sandbox, which can cause ${symptom}` }

  // A compiler or a linter does not use secrets or the network, but its version matters.
  const isStatic = isDeterministic(known?.diagnosis)
  const given = new Set(steps.flatMap(({ secrets }) => secrets))
  const secret = isStatic ? undefined : replay?.emptySecrets.find((name) => given.has(name))
  if (secret !== undefined) return { kind: 'secret', name: `the empty secret \`${secret}\`` }
  const obstacle = replay?.obstacles.find(({ kind }) => !isStatic || kind === 'missing-tool' || kind === 'skipped-step')
  return obstacle && { kind: 'sandbox', name: `the sandbox (${obstacle.detail.replace(/\.$/, '')})` }
}

/** A step's `if` and its name do not reach what it runs. */
function readBy({ references }: PlannedStep): ExpressionReference[] {
  return references.filter(({ field }) => field !== 'if' && field !== 'name')
}

function downloadsArtifacts({ treatment }: PlannedStep): boolean {
  return treatment.kind === 'stand-in' && treatment.standIn === 'download-artifact'
}
