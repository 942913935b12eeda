import { stackPlaces } from '../locations/stack.js'
import { matches } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

const FRAME = /^(?<indent>\s*) {2}File "[^"]+", line \d+(?:,|$)/
const RAISED = /^[A-Za-z_][\w.]*(?::|$)/

export const python: Tool = {
  name: 'python',
  category: 'other',
  rank: 'crash',
  find(lines) {
    const found: ToolFinding[] = []
    // A syntax error in the main script has a frame, but no "Traceback" line.
    for (const {
      from,
      groups: { indent = '' },
    } of matches(lines, FRAME)) {
      if (from < (found.at(-1)?.to ?? 0)) continue
      let end = from
      while (lines[end]?.startsWith(`${indent} `)) end++
      const raised = lines[end]?.trim() ?? ''
      const statement = raisingStatement(lines.slice(from, end))
      found.push({
        from,
        to: Math.min(end + 2, lines.length),
        message: RAISED.test(raised) ? raised : '',
        // An exception without a message, such as `AssertionError`, is identified by the statement that raised it.
        symptom: raised.includes(': ') ? raised : `${raised} ${statement ?? ''}`,
        statement,
        places: stackPlaces(lines.slice(from, end)),
      })
    }
    return found.filter(({ message }) => message !== '')
  },
}

/** The source line that a traceback quotes below its last frame. */
export function raisingStatement(traceback: readonly string[]): string | undefined {
  const last = traceback.findLastIndex((line) => FRAME.test(line))
  const quoted = last < 0 ? undefined : traceback[last + 1]
  return quoted?.startsWith('    ') ? quoted : undefined
}
