import { firstMatch, placeOf, sections, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = startingWithFile(String.raw`\w+`, /(?::(?<line>\d+):\d+)? (?<rule>[a-z][\w/]+) +(?:FIXABLE +)?━+$/)
const ERROR = /^ {2}[×✖] (?<message>.+)/
/** A line that the formatter would remove, with its number in the file as it is. */
const REMOVED = /^ +(?<line>\d+) +│ - /

export const biome: Tool = {
  name: 'biome',
  category: 'lint',
  rank: 'error',
  find: (lines) =>
    sections(lines, TITLE, /^\S/).flatMap(({ from, to, body, groups: { path, line, rule = '' } }) => {
      const message = firstMatch(body, ERROR)?.message
      const places = placeOf({ path, line: line ?? firstMatch(body, REMOVED)?.line })
      return message === undefined ? [] : { from, to, message: `${message} (${rule})`, places }
    }),
}
