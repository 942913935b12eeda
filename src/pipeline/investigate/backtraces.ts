import { posix } from 'node:path'
import { compare } from '../../diagnose/compare.js'
import type { Budget } from '../../experiments/budget.js'
import {
  crashesIn,
  mayHaveCrashed,
  withBacktrace,
  withPythonFrames,
  type Crash,
} from '../../inspect/post-mortem/crash.js'
import { Debugger } from '../../inspect/post-mortem/debugger.js'
import { hangLimitsOf, shortenedTo } from '../../inspect/post-mortem/monitoring.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional, RefailError } from '../../model/errors.js'
import type { PostMortem } from '../../model/post-mortem.js'
import type { ReplayRequest } from '../../model/replay.js'
import { replayAndDiagnose, traceReaderFor } from './diagnose-replay.js'
import { replayRequest, type ReplayContext, type StartedReplays } from './replays.js'

/** The rest of the budget is for the cause. */
const BUDGET_SHARERS = 2
/** The programs of a shell script, and the runtimes whose stacks the monitor has read. gdb would add nothing. */
const NOT_NATIVE =
  /^(?:(?:ba|da|z)?sh|sleep|cat|tail|tee|curl|wget|git|timeout|node|java|python|ruby|perl|php)[\d.]*(?: |$)/

/** Runs a step once more under the debugger, if native code crashed or hung in it. How that run ends proves nothing. */
export async function withBacktraces(
  started: StartedReplays,
  budget: Budget,
  context: ReplayContext,
): Promise<StartedReplays> {
  const { target, first } = started
  const ordinal = first.diagnoses.findIndex((_, each) => needsDebugger(started, each))
  if (ordinal < 0 || !context.settings.experiments.includes('backtrace')) return started

  const notes = [...first.notes]
  const debugging = debug(started, ordinal, budget.share(BUDGET_SHARERS), context)
  const crashes = await optional(debugging, ({ message }) => notes.push(`There is no backtrace. ${message}`))
  if (!crashes) return { ...started, first: { ...first, notes } }

  const complete = (diagnosis: Diagnosis | undefined, each: number): Diagnosis | undefined =>
    diagnosis && each === ordinal ? withBacktrace(diagnosis, crashes) : diagnosis
  return {
    ...started,
    target: { ...target, originals: target.originals.map(complete) },
    first: { ...first, diagnoses: first.diagnoses.map(complete), postMortem: withCrashes(first.postMortem, crashes) },
  }
}

function needsDebugger({ target, first }: StartedReplays, ordinal: number): boolean {
  const replayed = first.diagnoses[ordinal]
  const original = target.originals[ordinal] ?? replayed
  if (!original || !replayed || replayed.passed || compare(original, replayed) === 'different') return false
  const { postMortem } = first
  if (!postMortem) return mayHaveCrashed(replayed, first.failedSteps[ordinal]?.exitCode)
  const { kind, processes } = postMortem
  const leaves = processes.filter(({ depth }, at) => (processes[at + 1]?.depth ?? 0) <= depth)
  const isUnplaced = processes.every(({ stacks }) => stacks.length === 0)
  const isNative = leaves.some(({ command }) => !NOT_NATIVE.test(command))
  return kind === 'hang' && ordinal === target.monitoring?.ordinal && isUnplaced && isNative
}

async function debug(
  { target, replayer, first }: StartedReplays,
  only: number,
  budget: Budget,
  context: ReplayContext,
): Promise<Crash[]> {
  const { monitoring, plan, source } = target
  const pause = first.measurements?.longestPauseSeconds ?? Infinity
  const hangLimits =
    monitoring?.kind === 'hang'
      ? { ...shortenedTo(pause, hangLimitsOf(monitoring)), abortsNativeCode: true }
      : undefined
  const gdb = new Debugger(only)
  const crashesOf = async (seconds: number, at?: ReplayRequest): Promise<Crash[]> => {
    if (budget.secondsLeft < seconds) throw new RefailError('setup', 'It did not fit into the `time-budget`.')
    const options = { at, cleanStart: at !== undefined, only, hangLimits, collectors: [gdb] }
    const timeoutSeconds = Math.min(budget.secondsLeft, target.timeoutSeconds)
    const replay = await replayAndDiagnose(replayer, { ...options, timeoutSeconds }, target, context)
    if (gdb.isInstalled === false)
      throw new RefailError('setup', 'The machine has no gdb, and apt could not install it.')
    const reader = traceReaderFor(replay, only, source, context.sanitizer)
    return withPythonFrames(crashesIn(gdb.backtraces, reader), replay.failedSteps[only]?.output ?? [], reader)
  }

  context.logger.info('Replaying under the debugger, for a backtrace')
  const crashes = await crashesOf(first.failedSteps[only]?.seconds ?? 0)
  if (crashes.length === 0) throw new RefailError('setup', 'No program crashed under the debugger.')
  if (crashes.some(({ stacks }) => stacks.length > 0) || budget.secondsLeft < first.seconds) return crashes

  context.logger.info('Replaying from the start, so that earlier steps build with line numbers')
  const withLines = { ...target, plan: { ...plan, env: [...plan.env, gdb.buildVariables] } }
  const rebuilt = await crashesOf(0, replayRequest(withLines, context))
  return rebuilt.length > 0 ? rebuilt : crashes
}

function withCrashes(hang: PostMortem | undefined, crashes: readonly Crash[]): PostMortem {
  if (!hang) {
    return {
      kind: 'crash',
      processes: crashes.map(({ command, depth, state, stacks }) => ({ command, depth, state, stacks })),
    }
  }
  const nameOf = (command: string): string => posix.basename(command.split(' ', 1).join())
  const processes = hang.processes.map((each) => ({
    ...each,
    stacks: crashes.find(({ command }) => nameOf(command) === nameOf(each.command))?.stacks ?? each.stacks,
  }))
  return { ...hang, processes }
}
