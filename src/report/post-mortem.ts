import { shortSha } from '../model/names.js'
import type { ExaminedProcess, PostMortem } from '../model/post-mortem.js'
import { formatBytes } from '../text/bytes.js'

/** A report may be forged, so its depths do not decide how wide a line gets. */
const MAX_DEPTH = 10

/** The tree of processes, each with the project's own frames. */
export function processLines(postMortem: PostMortem | undefined): string[] {
  return (postMortem?.processes ?? []).flatMap(linesOf)
}

/** Compares the step's memory with that of a commit on which it passed. */
export function peakComparison(postMortem: PostMortem | undefined): string | undefined {
  const { peakBytes = 0, passing } = postMortem?.memory ?? {}
  if (!passing) return undefined
  const before = `On ${shortSha(passing.commit)}, where it passed, its peak was ${formatBytes(passing.peakBytes)}.`
  return `The step held ${formatBytes(peakBytes)} when it failed. ${before}`
}

function linesOf({ command, depth, state, stacks }: ExaminedProcess): string[] {
  const inner = stacks.flatMap(({ title, frames }) => [
    `  | ${title}`,
    ...frames.map(({ name, path, line }) => `  |   at ${name} (${path}:${line})`),
  ])
  return [`${command} (${state})`, ...inner].map((line) => '  '.repeat(Math.min(depth, MAX_DEPTH)) + line)
}
