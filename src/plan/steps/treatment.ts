import type { Treatment } from '../../model/plan.js'
import type { Capabilities } from '../../model/sandbox.js'
import type { ShellCommand } from '../../model/shell.js'
import type { Step } from '../../model/workflow.js'
import { inField, readsContext, stepReferences } from '../../workflow/references.js'
import { roleOf, type ActionRole } from '../actions/roles.js'
import { writtenCommands } from './parse-step.js'
import { actionRequirement, nameOf, scriptRequirement, type Requirement } from './requirements.js'

export interface TreatmentOptions {
  readonly failed: boolean
  readonly capabilities?: Capabilities
  readonly inContainer?: boolean
}

const RUN: Treatment = { kind: 'run' }

const BY_ROLE: Readonly<Record<ActionRole, Treatment>> = {
  checkout: { kind: 'stand-in', standIn: 'checkout' },
  'download-artifact': { kind: 'stand-in', standIn: 'download-artifact' },
  toolchain: { kind: 'stand-in', standIn: 'toolchain' },
  'compiler-cache': { kind: 'stand-in', standIn: 'compiler-cache' },
  cache: { kind: 'skip', harmless: true, reason: 'A replay starts without caches.' },
  report: { kind: 'skip', harmless: true, reason: 'The step only uploads or reports results.' },
  publish: { kind: 'skip', harmless: true, reason: 'A replay publishes nothing.' },
  'runner-maintenance': { kind: 'skip', harmless: true, reason: 'The step only maintains or monitors the runner.' },
  'sign-in': { kind: 'skip', harmless: false, reason: 'The step signs in with a secret, and a replay has no secrets.' },
}

const SKIP_FILE_TRANSFER: Treatment = {
  kind: 'skip',
  harmless: false,
  reason: 'The step takes files from another job through the cache, and a replay has no caches.',
}

/** What a replay does with a step, judged from the step alone. The failing step always runs. */
export function treatmentOf(step: Step, options: TreatmentOptions): Treatment {
  return treatmentGiven(step, ownRequirement(step, writtenCommands(step)), options)
}

/** Like `treatmentOf`, for a caller that has already found the step's requirement. */
export function treatmentGiven(step: Step, requirement: Requirement | undefined, options: TreatmentOptions): Treatment {
  if (options.failed) return RUN
  const role = step.kind === 'uses' ? roleOf(step.action) : undefined
  if (role === 'cache' && transfersFiles(step)) return SKIP_FILE_TRANSFER
  if (role) return BY_ROLE[role]
  // A step that asks for root is still run, without it, since much of what it does may work.
  if (!requirement || requirement.kind === 'root' || isMet(requirement, options)) return RUN
  return {
    kind: 'skip',
    harmless: false,
    reason: `\`${requirement.by}\` needs ${nameOf(requirement)}.`,
  }
}

export function isMet(
  { kind, needsMachine }: Requirement,
  { capabilities: { root = false, dockerSocket = false } = {}, inContainer }: Omit<TreatmentOptions, 'failed'>,
): boolean {
  if (kind === 'docker-daemon' && dockerSocket) return true
  if (!root || needsMachine || kind === 'virtual-machine') return false
  // The private daemon is the machine's own program, which a job's image does not have.
  return kind === 'root' || !inContainer
}

/** A cache that must hit, or that is keyed by the run, carries files from another job and is not just a speed-up. */
function transfersFiles(step: Step): boolean {
  const { 'restore-keys': fallbacks, 'fail-on-cache-miss': mustHit } = step.kind === 'uses' ? step.with : {}
  const key = inField(stepReferences(step), 'with.key')
  const isKeyedByRun = readsContext(key, 'github.sha', 'github.run_id', 'github.run_number')
  return mustHit === 'true' || (fallbacks === undefined && isKeyedByRun)
}

export function ownRequirement(step: Step, commands: readonly ShellCommand[]): Requirement | undefined {
  return step.kind === 'uses' ? actionRequirement(step) : scriptRequirement(commands)
}
