import { matches, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*CMake Error(?: at (?<path>.+?):(?<line>\d+)(?: \(\w+\))?| in [^:]+)?:(?: (?<message>.+))?$/
const END = /^(?!\s|$|Call Stack)/
const CALLER = /^\s+(?<path>\S+):(?<line>\d+) \(\w+\)$/
const MISSING = /could not find|not found|By not providing|\brequire[sd]\b/i

export const cmake: Tool = {
  name: 'cmake',
  category: 'config',
  rank: 'install',
  find: (lines) =>
    sections(lines, TITLE, END).map(({ from, to, body, groups }) => {
      const message =
        groups.message ?? messageIn(body.filter((line) => !CALLER.test(line) && !line.startsWith('Call Stack')))
      const places = [groups, ...matches(body, CALLER).map((caller) => caller.groups)].flatMap(placeOf)
      return { from, to, message, places, ...(MISSING.test(message) && { category: 'dependency' as const }) }
    }),
}
