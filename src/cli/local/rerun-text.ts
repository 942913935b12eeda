import type { Failure } from '../../model/diagnosis.js'
import type { Safe, SafeText } from '../../model/safe.js'
import type { NotRun } from '../../pipeline/local/local-target.js'
import type { Rerun } from '../../pipeline/local/rerun.js'
import { LINE_BYTES, locationOf } from '../../report/wording.js'
import {
  deriveTerminalText,
  line,
  quoted,
  styled,
  type Style,
  type TerminalLine,
} from '../../sanitize/terminal-lines.js'
import { clip, clipLines, firstLine } from '../../text/clip.js'
import { count } from '../../text/count.js'

const LISTED = 10
const EXCERPT_LINES = 40

type Result = Rerun | NotRun

const HEADLINES: Readonly<Record<Result['verdict'], readonly [Style, string]>> = {
  fixed: ['green', '✓ Fixed.'],
  'not-reproduced': ['green', '✓ Not reproduced.'],
  'still-failing': ['red', '✗ Still failing.'],
  'failing-differently': ['yellow', '✗ Failing differently.'],
  blocked: ['yellow', '! Blocked.'],
  'not-replayed': ['bold', '! Not replayed.'],
}

/** Renders a rerun's result. The verdict comes last, so that it is next to the prompt. */
export function renderRerun(safe: Safe<Result>, { colour }: { colour: boolean }): SafeText {
  return deriveTerminalText<Result>(safe, colour, (result) => [
    ...('failures' in result ? details(result) : []),
    line`${styled(...HEADLINES[result.verdict])} ${result.reason}`,
  ])
}

function details({ excerpt, failures, obstacles, notes, reusedSteps, reason }: Rerun): TerminalLine[] {
  const more = failures.length - LISTED
  const reuse = reusedSteps.length > 0 ? [`Reused what ${count(reusedSteps.length, 'step')} had set up.`] : []
  return [
    ...(excerpt.length > 0 ? quoted(clipLines(excerpt.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES)) : []),
    ...failures.slice(0, LISTED).map((failure) => line`  ${styled('red', '✗')} ${describe(failure)}`),
    ...(more > 0 ? [line`    and ${more} more`] : []),
    ...obstacles
      .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
      .map(({ detail, setting }) => line`  ${styled('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
    ...[...reuse, ...notes].map((note) => styled('dim', note)),
  ]
}

function describe(failure: Failure): string {
  return [locationOf(failure), clip(firstLine(failure.test ?? failure.message), LINE_BYTES)].filter(Boolean).join(' · ')
}
