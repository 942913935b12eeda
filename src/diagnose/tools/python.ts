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
      found.push({
        from,
        to: Math.min(end + 2, lines.length),
        message: RAISED.test(raised) ? raised : '',
        // An exception without a message, such as `AssertionError`, is identified by the statement that raised it.
        identity: raised.includes(': ')
          ? raised
          : `${raised} ${lines.slice(from, end).findLast((line) => /\w/.test(line)) ?? ''}`,
        places: stackPlaces(lines.slice(from, end)),
      })
    }
    return found.filter(({ message }) => message !== '')
  },
}
