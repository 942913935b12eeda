import { ERROR_MARK, exitCodeIn } from '../log/runner-messages.js'
import type { DiagnosedFailure, Diagnosis } from '../model/diagnosis.js'
import type { PlacedError } from '../model/run.js'
import { clipLines, firstLine } from '../text/clip.js'
import { only } from '../model/collections.js'
import { SHOWN_MESSAGE_LINES } from './limits.js'
import type { Locator } from './locations/locator.js'
import { namesNoTest } from './result-files/completion.js'

const LINE_BYTES = 500

/** The lines of a step's output that it, or a problem matcher, marked as errors. The exit code's line is the runner's. */
export function markedErrorsIn(output: readonly string[]): string[] {
  return output.filter((line) => line.startsWith(ERROR_MARK) && exitCodeIn(line) === undefined)
}

/** Whether GitHub's annotations could give a failure the line that it lacks. */
export function lacksLines({ failures, platformFault }: Diagnosis): boolean {
  return !platformFault && failures.every(({ line }) => line === undefined)
}

/** Places a step's failures by the job's annotations. One counts only if this very step printed its message. */
export function completedByAnnotations(
  diagnosis: Diagnosis,
  errors: readonly PlacedError[],
  { marked, locator }: { marked: readonly string[]; locator: Locator },
): Diagnosis {
  const own = errors.flatMap(({ message, ...place }) => {
    const { path, line } = locator.locate([place], {})
    const opening = firstLine(message)
    const at = marked.findIndex((text) => opening !== '' && text.includes(opening))
    return line !== undefined && at >= 0 ? { path, line, message, at } : []
  })
  const [first] = diagnosis.failures
  if (!first || own.length === 0) return diagnosis

  const completedFrom = 'annotation'
  if (namesNoTest(diagnosis)) {
    const failures = own
      .toSorted((a, b) => a.at - b.at)
      .map(({ path, line, message }): DiagnosedFailure => {
        return { ...first, path, line, message: clipLines(message, SHOWN_MESSAGE_LINES, LINE_BYTES), completedFrom }
      })
    return { ...diagnosis, failures }
  }
  const failures = diagnosis.failures.map((failure): DiagnosedFailure => {
    const placed = only(own.filter(({ message }) => message.includes(failure.test ?? firstLine(failure.message))))
    return placed ? { ...failure, path: placed.path, line: placed.line, completedFrom } : failure
  })
  return { ...diagnosis, failures }
}
