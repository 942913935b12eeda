import type { LineRange } from '../model/source.js'

/** Lines of a pull request's head, and what is to replace them. */
export interface Suggestion extends LineRange {
  readonly lines: readonly string[]
}

interface DiffLine {
  readonly sign: string
  readonly text: string
}

interface ParsedHunk {
  readonly oldStart: number
  readonly newStart: number
  readonly lines: readonly DiffLine[]
}

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@.*\n/m
/** A suggestion replaces whole lines of a file that exists. How GitHub ends them in a CRLF file is not documented. */
const BEYOND_A_SUGGESTION = /^(?:new file|deleted file|old) mode |^\\ No newline|\r/m

/**
 * Restates a patch, which has passed `reviewPatch`, as suggestions on a pull request's diff. Undefined unless all of it
 * lies within that diff, because half of a fix has not been verified.
 */
export function suggestionsFor(patch: string, diff: ReadonlyMap<string, string>): Suggestion[] | undefined {
  if (BEYOND_A_SUGGESTION.test(patch)) return undefined
  const suggestions = patch
    .split(/^diff --git a\/(?<path>.+) b\/(?=\k<path>\n)/m)
    .filter((_, index) => index > 0 && index % 2 === 0)
    .flatMap((file) => {
      const path = file.slice(0, file.indexOf('\n'))
      const shown = hunksIn(`${diff.get(path) ?? ''}\n`)
      return hunksIn(file).flatMap((hunk) => editsIn(hunk).map((edit) => placed({ ...edit, path }, hunk, shown)))
    })
  return suggestions.every((each) => each !== undefined) ? suggestions : undefined
}

function hunksIn(text: string): ParsedHunk[] {
  const [, ...parts] = text.split(HUNK_HEADER)
  return Array.from({ length: parts.length / 3 }, (_, index) => {
    const [oldStart, newStart, body = ''] = parts.slice(3 * index)
    const lines = body.split('\n').filter((line) => /^[ +-]/.test(line))
    return {
      oldStart: Number(oldStart),
      newStart: Number(newStart),
      lines: lines.map((line) => ({ sign: line.charAt(0), text: line.slice(1) })),
    }
  })
}

/** The runs of changed lines. A suggestion has to replace a line, so one that only adds takes in a line beside it. */
function editsIn({ oldStart, lines }: ParsedHunk): Omit<Suggestion, 'path'>[] {
  const edits: { line: number; endLine: number; lines: string[] }[] = []
  let next = oldStart
  for (const [at, { sign, text }] of lines.entries()) {
    const [previous, following] = [lines[at - 1], lines[at + 1]]
    const isAnchor = sign === ' ' && (following?.sign === '+' || (previous?.sign === '+' && next === oldStart))
    if (sign !== ' ' || isAnchor) {
      const last = edits.at(-1)
      const edit = last?.endLine === next - 1 ? last : { line: next, endLine: next - 1, lines: [] }
      if (edit !== last) edits.push(edit)
      if (sign !== '+') edit.endLine = next
      if (sign !== '-') edit.lines.push(text)
    }
    if (sign !== '+') next++
  }
  return edits
}

/**
 * Finds an edit's lines in the pull request's diff. The patch is of the test merge, so where the base has changed the
 * same file, they have other numbers on the head. They are then taken only where all of the hunk's context fits.
 */
function placed(
  edit: Suggestion,
  { oldStart, lines }: ParsedHunk,
  shown: readonly ParsedHunk[],
): Suggestion | undefined {
  const old = lines.filter(({ sign }) => sign !== '+').map(({ text }) => text)
  const fits = shown.flatMap(({ newStart, lines: own }) => {
    const head = own.filter(({ sign }) => sign !== '-').map(({ text }) => text)
    const covers = (shift: number): boolean =>
      edit.line + shift >= newStart && edit.endLine + shift < newStart + head.length
    const seenAt = (shift: number): (string | undefined)[] => old.map((_, at) => head[oldStart + at + shift - newStart])
    const isUnmoved = covers(0) && seenAt(0).every((text, at) => text === undefined || text === old[at])
    const shifts = head.map((_, at) => newStart + at - oldStart)
    return isUnmoved ? [0] : shifts.filter((shift) => seenAt(shift).every((text, at) => text === old[at]))
  })
  const [shift] = fits.includes(0) ? [0] : fits.length === 1 ? fits : []
  if (shift === undefined || edit.endLine < edit.line) return undefined
  return { ...edit, line: edit.line + shift, endLine: edit.endLine + shift }
}
