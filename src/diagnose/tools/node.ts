import { isFrame, stackPlaces } from '../locations/stack.js'
import { firstMatch, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const THROWN = /^(?:.{0,80}?[\s[])??(?<message>\w{0,40}(?:Error|Exception)(?: \[\w+\])?: .*)/
const THROWN_AT = /^(?<path>(?:file:\/\/|[A-Za-z]:)?[\\/][^\s:]+):(?<line>\d+)$/
const LINES_OF_SOURCE = 5

export const node: Tool = {
  name: 'node',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    (lines.some((line) => /^\s+at /.test(line)) ? sections(lines, THROWN, /^Node\.js v|^npm /) : []).flatMap(
      ({ from, body, groups }) => {
        const start = body.slice(0, 20).findIndex((line) => /^\s+at .*:\d+:\d+\)?(?: \{)?$/.test(line))
        if (start < 0) return []
        const message = messageIn([groups.message ?? '', ...body.slice(0, start)])
        const after = body.findIndex((line, at) => at > start && !isFrame(line))
        const stack = after < 0 ? body : body.slice(0, after)
        // For a syntax error, Node.js prints the file above the message and not in the stack trace.
        const source = placeOf(firstMatch(lines.slice(Math.max(0, from - LINES_OF_SOURCE), from), THROWN_AT))
        return [{ from, to: from + 1 + stack.length, message, places: [...source, ...stackPlaces(stack)] }]
      },
    ),
}
