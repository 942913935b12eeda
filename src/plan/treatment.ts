import type { Treatment } from '../model/plan.js'
import type { ShellCommand } from '../model/shell.js'
import type { Step } from '../model/workflow.js'
import { inField, readsContext, stepReferences } from '../workflow/references.js'
import { roleOf, type ActionRole } from './action-roles.js'
import { writtenCommands } from './parse-step.js'
import { actionRequirement, LACKING, scriptRequirement, type Requirement } from './requirements.js'

export interface TreatmentOptions {
  readonly failed: boolean
  /** The operator has given the sandbox the Docker socket. */
  readonly dockerSocket?: boolean
}

const RUN: Treatment = { kind: 'run' }

const BY_ROLE: Readonly<Record<ActionRole, Treatment>> = {
  checkout: { kind: 'stand-in', standIn: 'checkout' },
  'download-artifact': { kind: 'stand-in', standIn: 'download-artifact' },
  toolchain: { kind: 'stand-in', standIn: 'toolchain' },
  cache: { kind: 'skip', harmless: true, reason: 'A replay starts without caches.' },
  report: { kind: 'skip', harmless: true, reason: 'It only uploads or reports results.' },
  publish: { kind: 'skip', harmless: true, reason: 'A replay publishes nothing.' },
  'runner-upkeep': { kind: 'skip', harmless: true, reason: 'It only looks after the runner.' },
  'sign-in': { kind: 'skip', harmless: false, reason: 'It signs in with a secret, and a replay has none.' },
}

const HANDOVER: Treatment = {
  kind: 'skip',
  harmless: false,
  reason: 'It takes files from another job through the cache, and a replay has none.',
}

/** What a replay does with a step, judged from the step alone. The failing step always runs. */
export function treatmentOf(step: Step, options: TreatmentOptions): Treatment {
  return treatmentGiven(step, ownRequirement(step, writtenCommands(step)), options)
}

/** As `treatmentOf`, for a caller who has looked deeper into what the step needs. */
export function treatmentGiven(step: Step, requirement: Requirement | undefined, options: TreatmentOptions): Treatment {
  if (options.failed) return RUN
  const role = step.kind === 'uses' ? roleOf(step.action) : undefined
  if (role === 'cache' && handsOverFiles(step)) return HANDOVER
  if (role) return BY_ROLE[role]
  // A step that asks for root is still run, without it, since much of what it does may work.
  if (!requirement || requirement.kind === 'root' || isMet(requirement, options)) return RUN
  return { kind: 'skip', harmless: false, reason: `\`${requirement.by}\` needs ${LACKING[requirement.kind]}.` }
}

export function isMet(
  { kind }: Requirement,
  { dockerSocket = false }: Pick<TreatmentOptions, 'dockerSocket'>,
): boolean {
  return kind === 'docker-daemon' && dockerSocket
}

/** A cache that must hit, or that is keyed by the run, is no mere speed-up. */
function handsOverFiles(step: Step): boolean {
  const { 'restore-keys': fallbacks, 'fail-on-cache-miss': mustHit } = step.kind === 'uses' ? step.with : {}
  const key = inField(stepReferences(step), 'with.key')
  const isKeyedByRun = readsContext(key, 'github.sha', 'github.run_id', 'github.run_number')
  return mustHit === 'true' || (fallbacks === undefined && isKeyedByRun)
}

export function ownRequirement(step: Step, commands: readonly ShellCommand[]): Requirement | undefined {
  return step.kind === 'uses' ? actionRequirement(step) : scriptRequirement(commands)
}
