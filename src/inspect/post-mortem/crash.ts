import { faultSignalOf } from '../../diagnose/signals.js'
import type { DiagnosedFailure, Diagnosis } from '../../model/diagnosis.js'
import type { ExaminedProcess } from '../../model/post-mortem.js'
import { frameLines, placeIn, type Trace, type TraceReader } from './trace.js'

/** A process that died of a fault under the debugger. */
export type Crash = ExaminedProcess & Trace

/** How shells and test runners report that a program died of a fault. */
const DIED =
  /\bSIG(?:SEGV|ABRT|BUS|FPE|ILL)\b|segmentation (?:fault|violation)|\bSEGFAULT\b|core dumped|\bSubprocess aborted\b|\d Aborted\b|\bBus error\b|Illegal instruction|Floating point exception|has overflowed its stack/i
const MARK = /^Crash: process \d+, thread (\d+), signal (SIG[A-Z]+)$/m

/** Whether a failure that has no line may be a crash, so that a backtrace would give it one. */
export function mayHaveCrashed({ category, excerpt, failures }: Diagnosis, exitCode: number | undefined): boolean {
  const died = faultSignalOf(exitCode) !== undefined || excerpt.some((line) => DIED.test(line))
  return died && category !== 'oom' && failures.some(({ line }) => line === undefined)
}

/** Reads what the debugger wrote. Of each process, only the thread that faulted is kept. */
export function crashesIn(backtraces: string, reader: TraceReader): Crash[] {
  const [, ...parts] = backtraces.split(MARK)
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [thread = '', signal = '', text = ''] = parts.slice(3 * index)
    const isFaulting = new RegExp(String.raw`^Thread .*\b(?:LWP|process) ${thread}\b`)
    // gdb prints the thread twice: the top of its stack, and then the bottom.
    const frames = text
      .split(/^(?=Thread \d)/m)
      .flatMap((each) => (isFaulting.test(each) ? each.split('\n').slice(1) : []))
    const command = reader.command(/^exe = '(.*)'$/m.exec(text)?.[1] ?? 'a program')
    return { command, depth: 0, state: signal, ...reader.trace(['Current thread:', ...frames].join('\n')) }
  })
}

/** When Python crashes inside a library, the project's frames are in what its fault handler printed. */
export function withPythonFrames(crashes: readonly Crash[], output: readonly string[], reader: TraceReader): Crash[] {
  const start = output.findLastIndex((line) => line.includes('Fatal Python error: '))
  const last = crashes.findLast(({ command }) => command.startsWith('python'))
  const isUnplaced = (crash: Crash): boolean => start >= 0 && crash === last && crash.stacks.length === 0
  return crashes.map((crash) =>
    isUnplaced(crash) ? { ...crash, ...reader.trace(output.slice(start).join('\n')) } : crash,
  )
}

/**
 * Gives a failure the backtrace's line. Programs crash on purpose too, as in death tests, so that is done only when
 * one crash and one failure are left to pair.
 */
export function withBacktrace(diagnosis: Diagnosis, crashes: readonly Crash[]): Diagnosis {
  const located = new Map(
    crashes.filter(({ stacks }) => stacks.length > 0).map((crash) => [frameLines(crash).join(), crash]),
  )
  const unplaced = diagnosis.failures.filter(({ line }) => line === undefined)
  const died = unplaced.filter(({ message }) => DIED.test(message))
  const [failure, ...otherFailures] = died.length > 0 ? died : unplaced
  const [crash, ...otherCrashes] = located.values()
  if (!failure || !crash || otherFailures.length + otherCrashes.length > 0) return diagnosis

  const isHang = failure.kind === 'hang'
  const opening = isHang ? failure.message : `${crash.command} was killed by ${crash.state}.`
  const completed: DiagnosedFailure = {
    ...failure,
    ...placeIn(crash),
    test: failure.test ?? crash.running?.test,
    message: [opening, ...frameLines(crash)].join('\n'),
    completedFrom: 'replay',
  }
  return { ...diagnosis, failures: diagnosis.failures.map((each) => (each === failure ? completed : each)) }
}
