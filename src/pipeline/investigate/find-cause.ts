import { canResolveAsOf, resolvingAsOf } from '../../experiments/as-of.js'
import type { Budget } from '../../experiments/budget.js'
import type { GreenRun } from '../../experiments/history.js'
import { experimentInputsOf } from '../../experiments/inputs.js'
import { runExperiments, type ExperimentEffects, type Experiments } from '../../experiments/lab.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import { referenceCommitsOf } from '../../experiments/reference-commits.js'
import { listPackages } from '../../experiments/sandbox-packages.js'
import type { Versions } from '../../experiments/versions.js'
import { optional, RefailError } from '../../model/errors.js'
import { shortSha } from '../../model/names.js'
import type { Risk } from '../../model/plan.js'
import type { Replayer, ReplayOptions, StepContext } from '../../model/replay.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import { wantsInspection } from './inspection.js'
import { targetAt, type ReplayTarget } from './replay-target.js'
import { diagnoseReplay, openReplayer, type ReplayContext } from './replays.js'
import type { RunHistory } from './run-history.js'

export function firstReplay(
  replayer: Replayer,
  target: ReplayTarget,
  context: Pick<Context, 'settings' | 'sanitizer' | 'logger'>,
): Promise<DiagnosedReplay> {
  const { settings, logger } = context
  const { plan, source, timeoutSeconds } = target
  logger.info(`Replaying "${plan.name}" at ${shortSha(source.tested.sha)}`)
  const isLast = settings.experiments.length === 0 && !wantsInspection(settings) && (settings.attempts ?? 1) === 1
  // The packages are listed because the tested commit may turn out to be the last green one too.
  return replayAndDiagnose(replayer, { timeoutSeconds, isLast, listsPackages: true }, target, context)
}

interface CauseSearch {
  readonly target: ReplayTarget
  /** The tested commit's replayer. The caller closes it. */
  readonly replayer: Replayer
  readonly first: DiagnosedReplay
  readonly history: RunHistory
  readonly budget: Budget
}

/** Spends the budget on experiments that show whose fault the failure is. */
export function findCause(
  { target, replayer, first, history, budget }: CauseSearch,
  context: ReplayContext & Pick<Context, 'machine'>,
): Promise<Experiments> {
  const { settings, machine } = context
  const { plan, source, original, timeoutSeconds } = target
  const facts = {
    commits: referenceCommitsOf({ ...target, ...source }, history.branch),
    plan,
    files: source.files,
    original,
    replayed: first.diagnosis,
    passedInAttempt: history.passedInAttempt,
    cpus: settings.cpus ?? machine.cpus,
  }
  const inputs = experimentInputsOf(facts, settings)
  const sources = context.sources.within(budget.secondsLeft)
  const effects = experimentEffects(target, history.branch.lastGreen, { ...context, sources })
  return runExperiments({ inputs, replayer, first, original, timeoutSeconds, budget }, effects)
}

function experimentEffects(
  target: ReplayTarget,
  lastGreen: GreenRun | undefined,
  context: ReplayContext,
): ExperimentEffects {
  const { sources, logger } = context
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: target.run.repository, revision })
  const asOfLastGreen = lastGreen && resolvingAsOf(lastGreen.job.startedAt ?? lastGreen.run.createdAt)
  return {
    async open({ commit, purpose }) {
      const other = await approvedTargetAt(await fetch(commit), target, context)
      const env = purpose === 'as-of' && asOfLastGreen ? [...other.plan.env, asOfLastGreen] : other.plan.env
      return openReplayer({ ...other, plan: { ...other.plan, env } }, context)
    },
    replay(replayer, { purpose, commit, factor }, options) {
      logger.info(`Replaying ${shortSha(commit)}: ${factor?.label ?? purpose}`)
      const listsPackages = commit === lastGreen?.run.headSha
      return replayAndDiagnose(replayer, { ...options, listsPackages }, target, context)
    },
    listCommits: async (from, to) => (await sources.commitsBetween(await fetch(from), await fetch(to))) ?? [],
    logger,
  }
}

/** Throws, with the reason, when the job cannot or may not be replayed on `commit`. */
async function approvedTargetAt(commit: Commit, target: ReplayTarget, context: ReplayContext): Promise<ReplayTarget> {
  const other = await targetAt(commit, target, context)
  if ('code' in other) throw new RefailError('setup', other.message)
  const { blockers, risks } = other.plan
  if (blockers[0]) throw new RefailError('setup', blockers[0].message)

  // Whoever confirmed the tested commit's risks has not seen another commit's.
  const isNew = ({ code }: Risk): boolean => !target.plan.risks.some((seen) => seen.code === code)
  const unconfirmed = risks.find((risk) => risk.needsConfirmation && isNew(risk))
  if (!unconfirmed || context.settings['accept-risks']) return other
  throw new RefailError('setup', `Its workflow has a risk that nobody has confirmed. ${unconfirmed.message}`)
}

async function replayAndDiagnose(
  replayer: Replayer,
  { listsPackages, ...options }: ReplayOptions & { listsPackages: boolean },
  { plan, source }: ReplayTarget,
  { settings, sanitizer, logger }: Pick<Context, 'settings' | 'sanitizer' | 'logger'>,
): Promise<DiagnosedReplay> {
  let packages: Versions | undefined
  const collect = async (step: StepContext): Promise<void> => {
    packages = await optional(listPackages(step), ({ message }) => logger.debug(`No package list: ${message}`))
  }
  // Listing takes time, and is of use only in proving drift.
  const mayProveDrift = settings.experiments.includes('drift') && canResolveAsOf(plan, source.files)
  const result = await replayer.replay({ ...options, collectors: listsPackages && mayProveDrift ? [{ collect }] : [] })
  return { ...result, packages, diagnosis: diagnoseReplay(result, source, sanitizer) }
}
