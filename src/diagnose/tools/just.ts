import { matches } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^error: (?<message>[Rr]ecipe `[^`]+` failed on line (?<line>\d+).*)/

export const just: Tool = {
  name: 'just',
  category: 'other',
  rank: 'pointer',
  find: (lines) =>
    matches(lines, ERROR).map(({ from, groups: { message = '', line } }) => ({
      from,
      to: from + 1,
      message,
      places: [{ path: 'justfile', line: Number(line), partial: true }],
    })),
}
