import { optional } from '../../model/errors.js'
import { parseRepository } from '../../model/names.js'
import { stepsToFailure, type JobPlan } from '../../model/plan.js'
import { SAVED_DEPTH } from '../../model/saved-run.js'
import { MAX_SUBMODULES, type Commit, type FetchRequest } from '../../model/source.js'
import type { Context } from '../context.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'

type FetchContext = Pick<Context, 'sources' | 'logger'>

/** Fetches the code that replays would ask for, so that it can be saved. What cannot be fetched is a warning. */
export async function fetchAhead({ failures, run }: Triage, context: FetchContext): Promise<void> {
  for (const { source, plan, log, blockers } of failures) {
    if (!source) {
      for (const { message } of blockers) context.logger.warn(message)
      continue
    }
    for (const revision of new Set([source.commit.sha, source.tested.sha, run.headSha])) {
      await fetch({ repository: run.repository, revision, depth: SAVED_DEPTH }, context)
    }
    await fetchCheckouts(log, source.tested, context)
    for (const action of plan ? actionsOf(plan) : []) await fetch(action, context)
  }
}

function fetch(request: FetchRequest, { sources, logger }: FetchContext): Promise<Commit | undefined> {
  return optional(sources.fetch(request), ({ message }) => logger.warn(message))
}

async function fetchCheckouts(log: PlannedFailure['log'], tested: Commit, context: FetchContext): Promise<void> {
  for (const { step, sha, repository: name = '' } of log?.facts.checkouts ?? []) {
    const inputs = log?.steps[step]?.with ?? {}
    const repository = parseRepository(name) ?? tested.repository
    const depth = Number(/^\d{1,6}$/.exec(inputs['fetch-depth'] ?? '')?.[0] ?? 1)
    const commit = await fetch({ repository, revision: sha, depth, tags: inputs['fetch-tags'] === 'true' }, context)
    if (commit && /^(?:true|recursive)$/i.test(inputs.submodules ?? '')) await fetchSubmodules(commit, context)
  }
}

async function fetchSubmodules(top: Commit, context: FetchContext): Promise<void> {
  const { sources, logger } = context
  const queue = [top]
  for (const parent of queue) {
    const submodules = await optional(sources.submodules(parent), ({ message }) => logger.warn(message))
    for (const { repository, sha } of submodules ?? []) {
      if (queue.length > MAX_SUBMODULES) return
      const commit = repository && (await fetch({ repository, revision: sha }, context))
      if (commit) queue.push(commit)
    }
  }
}

/** Every action that the job downloaded, including those inside composite actions, except those that no replay runs. */
function actionsOf({ steps, actionShas }: JobPlan): FetchRequest[] {
  const reached = stepsToFailure({ steps }).length
  const uses = steps.flatMap(({ step, treatment }, index) => {
    if (step.kind !== 'uses' || step.action.kind !== 'remote') return []
    const { repository, ref } = step.action
    const mayRun = treatment.kind === 'run' || (treatment.kind === 'stand-in' && treatment.standIn === 'toolchain')
    return { name: `${repository.owner}/${repository.name}@${ref}`.toLowerCase(), runs: mayRun && index < reached }
  })
  return Object.entries(actionShas).flatMap(([name, revision]) => {
    const named = uses.filter((each) => each.name === name.toLowerCase())
    const repository = parseRepository(name.split('@', 1).join())
    const isNeeded = named.length === 0 || named.some(({ runs }) => runs)
    return repository && isNeeded ? { repository, revision, isAction: true } : []
  })
}
