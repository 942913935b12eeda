import type { Instructions } from '../model/inspection.js'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { truncate } from '../text/clip.js'
import { runSteps } from './reproduce-script.js'

// These limits are in characters. All of this travels in the report.
const MAIN_LOG = { failingStep: 48_000, otherSteps: 24_000 }
const OTHER_LOG = 4_000
const RECORDING = 24_000
const COMMAND = 2_000
const LINE = 1_000

const MAX_OTHER_LOGS = 12
const MAX_STEPS = 50
const MAX_LINES = 1_000
/** Earlier lines that the sanitizer reads, so that it recognises a private key by its first line. */
const LINES_OF_CONTEXT = 200

export interface LoggedReplay {
  readonly purpose: string
  readonly commit: string
  readonly steps: readonly StepRecord[]
}

/** What the replays ran and printed. `main` is the one that the report describes. */
export function recordsOf(
  main: LoggedReplay,
  others: readonly LoggedReplay[],
  sanitizer: Sanitizer,
): Pick<Instructions, 'commands' | 'logs' | 'recording'> {
  const log = ({ purpose, commit }: LoggedReplay, lines: string[]): Instructions['logs'][number] => ({
    purpose,
    commit,
    lines,
  })
  const section = (step: StepRecord, characters: number): string[] => {
    const lines = ending(step.output, characters, sanitizer)
    const missing = step.output.length - lines.length
    return [`==> ${step.name}: ${step.outcome}`, ...(missing > 0 ? [`[${missing} lines left out]`] : []), ...lines]
  }
  const steps = main.steps.slice(-MAX_STEPS)
  const last = steps.at(-1)
  const share = (step: StepRecord): number =>
    step === last ? MAIN_LOG.failingStep : MAIN_LOG.otherSteps / steps.length
  return {
    commands: steps
      .flatMap(runSteps)
      .slice(-MAX_STEPS)
      .map(({ name, script = '', workingDirectory = '.', exitCode }) => {
        return { step: name, script: truncate(sanitizer.text(script), COMMAND), folder: workingDirectory, exitCode }
      }),
    logs: [
      log(
        main,
        steps.flatMap((step) => section(step, share(step))),
      ),
      ...others.slice(0, MAX_OTHER_LOGS).map((other) =>
        log(
          other,
          other.steps.slice(-1).flatMap((step) => section(step, OTHER_LOG)),
        ),
      ),
    ],
    recording: last && recordingOf(last, sanitizer),
  }
}

function recordingOf(
  { header, output, outputSeconds = [], seconds }: StepRecord,
  sanitizer: Sanitizer,
): Instructions['recording'] {
  const lines = ending(output, RECORDING, sanitizer)
  const first = output.length - lines.length
  const times = lines.map((_, index) => Math.round((outputSeconds[first + index] ?? seconds) * 1000) / 1000)
  return { title: header, lines, seconds: times }
}

/** Redacted before it is cut, as half a secret is no longer recognised. */
function ending(output: readonly string[], characters: number, sanitizer: Sanitizer): string[] {
  const redacted = sanitizer.redactLines(output.slice(-MAX_LINES - LINES_OF_CONTEXT)).slice(-MAX_LINES)
  const lines = redacted.map((line) => truncate(line, LINE))
  let room = characters
  return lines.slice(lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1)
}
