import { stackPlaces } from '../locations/stack.js'
import { placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLES = [
  /^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': (?<message>.+ \([A-Z][\w:]*\))$/, // Ruby
  /^(?:PHP )?(?:Fatal|Parse) error: +(?<message>\S.*) in (?<path>\S+\.php)(?::| on line )(?<line>\d+)$/,
  /^[^\s:]+: (?<path>[^\s:]+):(?<line>\d+): .*(?<message>Assertion [`'].*' failed)\.$/, // C
  /^(?:==\d+==)?(?:ERROR|WARNING): (?<message>\w+Sanitizer: [a-zA-Z -]+?)(?: on | \(|:|$)/,
  /^(?<path>[^\s:]+):(?<line>\d+):\d+: (?<message>runtime error: .+)/, // UndefinedBehaviorSanitizer
]
const END = /^(?!\s+\S|#\d|Stack trace:|(?:READ|WRITE) of size|==\d+==)/

/** Uncaught errors and crashes that can be recognised by one pattern each. */
export const otherCrashes: Tool = {
  name: 'program',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    TITLES.flatMap((title) => sections(lines, title, END)).map(({ from, to, body, groups }) => {
      const message = groups.message ?? ''
      return { from, to, message, identity: message, places: [...placeOf(groups), ...stackPlaces(body)] }
    }),
}
