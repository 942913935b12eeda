import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const LOCATED = startingWithFile(String.raw`[A-Za-z]\w{0,9}`, /(?::|: line )(?<line>\d+)(?::\d+)?:? (?<message>\S.*)/)
const HARMLESS = /^(?:\[?(?:warn|note|info|debug)|\w*Warning\b|in [\w<`'])/i
const SERIOUS = /error|not found|denied|No such file/i
const CLOSING_LINES = 60

/** `file:line: message`, which most linters and shells print. */
export const locatedLine: Tool = {
  name: 'output',
  category: 'other',
  rank: 'pointer',
  find: (lines, levels) =>
    diagnostics(lines, LOCATED).filter(({ from, message }) => {
      const isClosing = lines.length - from <= CLOSING_LINES
      return levels[from] === 'error' || (isClosing && SERIOUS.test(message) && !HARMLESS.test(message))
    }),
}
