import { stackPlaces } from '../locations/stack.js'
import { matches, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLES = [
  /^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': (?<message>.+ \([A-Z][\w:]*\))$/, // Ruby
  /^(?:PHP )?(?:Fatal|Parse) error: +(?<message>\S.*) in (?<path>\S+\.php)(?::| on line )(?<line>\d+)$/,
  /^[^\s:]+: (?<path>[^\s:]+):(?<line>\d+): .*(?<message>Assertion [`'].*' failed)\.$/, // C
  /^(?:==\d+==)?(?:ERROR|WARNING): (?<message>(?!Leak)\w+Sanitizer: [a-zA-Z -]+?)(?: on | \(|:|$)/,
  /^(?<path>[^\s:]+):(?<line>\d+):\d+: (?<message>runtime error: .+)/, // UndefinedBehaviorSanitizer
]
const END = /^(?!\s+\S|#\d|Stack trace:|(?:READ|WRITE) of size|==\d+==)/
/** LeakSanitizer leaves a blank line between its title and the first stack trace. */
const LEAKS = /^==\d+==ERROR: (?<message>LeakSanitizer: detected memory leaks)/
const NATIVE_FRAME = /^\s*#\d+ (?:0x[\da-f]+ in )?(?<caller>[A-Za-z_][\w:~]*)/
const RUNTIME = /^(?:_|operator$|(?:[mc]|re)alloc$)/
const MAX_CALLERS = 2

/** Uncaught errors and crashes that can be recognised by one pattern each. */
export const otherCrashes: Tool = {
  name: 'program',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    [...sections(lines, LEAKS, /^SUMMARY: /), ...TITLES.flatMap((title) => sections(lines, title, END))].map(
      ({ from, to, body, groups }) => {
        const message = groups.message ?? ''
        // A sanitizer's message names only the kind of fault, so the functions that led to it are part of the symptom.
        const callers = matches(body, NATIVE_FRAME).flatMap(({ groups: { caller = '' } }) =>
          RUNTIME.test(caller) ? [] : caller,
        )
        const symptom = [message, ...callers.slice(0, MAX_CALLERS)].join('\n')
        return { from, to, message, symptom, places: [...placeOf(groups), ...stackPlaces(body)] }
      },
    ),
}
