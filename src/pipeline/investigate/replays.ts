import { diagnose } from '../../diagnose/diagnose.js'
import { canResolveAsOf, resolvingAsOf } from '../../experiments/as-of.js'
import type { GreenRun } from '../../experiments/history.js'
import type { ExperimentEffects } from '../../experiments/lab.js'
import type { Sighting } from '../../experiments/observation.js'
import { listPackages } from '../../experiments/sandbox-packages.js'
import type { Versions } from '../../experiments/versions.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import type { Trust } from '../../model/egress.js'
import { optional } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import { shortSha } from '../../model/names.js'
import type { JobPlan, Risk } from '../../model/plan.js'
import type { Replayer, ReplayEvent, ReplayOptions, ReplayResult, StepContext } from '../../model/replay.js'
import type { PullRequest, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import { openReplay, type ReplayEffects } from '../../replay/open-replay.js'
import type { Context } from '../context.js'
import { planAt, type CommitUnderTest } from '../triage/planning.js'
import type { Case } from '../triage/triage.js'

/** A failure that has been cleared for replay. */
export interface ReplayTarget {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly source: NonNullable<Case['source']>
  readonly plan: JobPlan
  readonly trust: Trust
  /** How long any of its sandboxes may live. */
  readonly lifetimeSeconds: number
}

export function replayOfSubject(subject: ReplayTarget, context: Context): Replayer {
  return open({ ...subject, commit: subject.source.commit }, subject.plan, subject, context)
}

export function benchFor(subject: ReplayTarget, lastGreen: GreenRun | undefined, context: Context): ExperimentEffects {
  const { sources, logger } = context
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository: subject.run.repository, revision })
  const asOfLastGreen = lastGreen && resolvingAsOf(lastGreen.job.startedAt ?? lastGreen.run.createdAt)
  return {
    open: async ({ commit, purpose }) =>
      openAt(await fetch(commit), purpose === 'as-of' ? asOfLastGreen : undefined, subject, context),
    attempt: (replay, { purpose, commit, factor }, options) => {
      logger.info(`Replaying ${shortSha(commit)}: ${factor?.label ?? purpose}`)
      return sight(replay, { ...options, listsPackages: commit === lastGreen?.run.headSha }, subject, context)
    },
    listCommits: async (from, to) => (await sources.commitsBetween(await fetch(from), await fetch(to))) ?? [],
    now: context.now,
  }
}

/** Attempts a replay once. Its packages are listed only where they could prove a drift. */
export async function sight(
  replay: Replayer,
  { listsPackages, ...options }: ReplayOptions & { listsPackages: boolean },
  subject: ReplayTarget,
  context: Context,
): Promise<Sighting> {
  let packages: Versions | undefined
  const list = async (scene: StepContext): Promise<void> => {
    packages = await optional(listPackages(scene))
  }
  const mayProve = context.settings.experiments.includes('drift') && canResolveAsOf(subject.plan, subject.source.files)
  const attempt = await replay.replay({ ...options, afterwards: listsPackages && mayProve ? list : undefined })
  return { attempt, packages, diagnosis: diagnoseAttempt(attempt, subject, context) }
}

export function diagnoseAttempt(
  attempt: ReplayResult,
  { source }: ReplayTarget,
  { sanitizer }: Context,
): Diagnosis | undefined {
  const step = attempt.steps.at(-1)
  if (step?.outcome !== 'failure') return undefined
  const [header = ''] = sanitizer.redactLines([step.header])
  const { exitCode, workingDirectory } = step
  const output = sanitizer.redactLines(step.output)
  const script = step.script && sanitizer.redactLines(step.script.split('\n')).join('\n')
  return diagnose({
    output,
    header,
    script,
    exitCode,
    workingDirectory,
    workspace: attempt.workspace,
    files: source.files,
  })
}

async function openAt(
  commit: Commit,
  env: Variables | undefined,
  subject: ReplayTarget,
  context: Context,
): Promise<Replayer | undefined> {
  const occasion = {
    commit,
    run: { ...subject.run, headSha: commit.sha },
    pullRequest: subject.pullRequest && { ...subject.pullRequest, headSha: commit.sha },
  }
  const outcome = await planAt(occasion, { plan: subject.plan, tested: subject.source.tested }, context)
  if (!outcome || 'blocker' in outcome || outcome.plan.blockers.length > 0) return undefined

  // Whoever confirmed the tested commit's risks has not seen another commit's.
  const wasSeen = ({ code }: Risk): boolean => subject.plan.risks.some((seen) => seen.code === code)
  const { risks } = outcome.plan
  if (!context.settings['accept-risks'] && risks.some((risk) => risk.needsConfirmation && !wasSeen(risk)))
    return undefined
  return open(occasion, { ...outcome.plan, env: [...outcome.plan.env, env ?? {}] }, subject, context)
}

function open(
  { run, pullRequest, commit }: CommitUnderTest,
  plan: JobPlan,
  { trust, lifetimeSeconds }: ReplayTarget,
  context: Context,
): Replayer {
  const { settings, github } = context
  const request = { plan, run, pullRequest, commit, trust, lifetimeSeconds, image: settings.image, ...github }
  const replay = openReplay(request, replayEffects(context))
  return {
    replay: (options) => replay.replay(options),
    // What could not be removed is swept by the next run, and must not cost this one its verdict.
    close: () => optional(replay.close(), ({ message }) => context.logger.warn(message)),
  }
}

export function replayEffects({ executor, sources, runs, now, sanitizer, ui }: Context): ReplayEffects {
  const onEvent = (event: ReplayEvent): void => {
    if (event.kind === 'secret') sanitizer.hide(event.value)
    else if (event.kind === 'step-started') ui.stepStarted(event.name)
    else ui.stepEnded(event.step)
  }
  return { executor, sources, runs, now, onEvent }
}
