import type { Failure } from '../../model/diagnosis.js'
import type { Rerun } from '../../model/rerun.js'
import { LINE_BYTES, locationOf } from '../../report/wording.js'
import { line, quoted, styled, type Style, type TerminalLine } from '../../sanitize/terminal-lines.js'
import { clip, clipLines, firstLine } from '../../text/clip.js'
import { count } from '../../text/count.js'

const LISTED = 10
const NAMED = 5
const EXCERPT_LINES = 40

const HEADLINES: Readonly<Record<Rerun['verdict'], readonly [Style, string]>> = {
  fixed: ['green', '✓ Fixed.'],
  'not-reproduced': ['green', '✓ Not reproduced.'],
  'still-failing': ['red', '✗ Still failing.'],
  'failing-differently': ['yellow', '✗ Failing differently.'],
  inconclusive: ['yellow', '? Inconclusive.'],
  blocked: ['yellow', '! Blocked.'],
  'not-replayed': ['bold', '! Not replayed.'],
}

/** The verdicts come last, so that they are next to the prompt. */
export function rerunLines(reruns: readonly Rerun[]): TerminalLine[] {
  const jobOf = ({ job }: Rerun): string => (reruns.length > 1 ? `${job}: ` : '')
  return [
    ...reruns.flatMap((each) => [...(reruns.length > 1 ? [styled('bold', each.job)] : []), ...details(each)]),
    ...reruns.map((each) => line`${styled(...HEADLINES[each.verdict])} ${jobOf(each)}${each.reason}`),
  ]
}

function details({
  excerpt = [],
  failures = [],
  obstacles = [],
  notes = [],
  reusedSteps = [],
  notRun,
  reason,
}: Rerun): TerminalLine[] {
  const more = failures.length - LISTED
  const reuse = reusedSteps.length > 0 ? [`Reused what ${count(reusedSteps.length, 'step')} had set up.`] : []
  const named = (label: string, names: readonly string[] = []): string[] =>
    names.length === 0 ? [] : [`${label}: ${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''}`]
  return [
    ...(excerpt.length > 0 ? quoted(clipLines(excerpt.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES)) : []),
    ...failures.slice(0, LISTED).map((failure) => line`  ${styled('red', '✗')} ${describe(failure)}`),
    ...(more > 0 ? [line`    and ${more} more`] : []),
    ...obstacles
      .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
      .map(({ detail, setting }) => line`  ${styled('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
    ...[...reuse, ...notes].map((note) => styled('dim', note)),
    ...[...named('Steps not run', notRun?.steps), ...named('Failed jobs not run', notRun?.jobs)].map((text) =>
      styled('yellow', text),
    ),
  ]
}

function describe(failure: Failure): string {
  return [locationOf(failure), clip(firstLine(failure.test ?? failure.message), LINE_BYTES)].filter(Boolean).join(' · ')
}
