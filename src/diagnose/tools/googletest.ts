import { messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const STARTED = /^\[ RUN {6}\] (?<test>\S+)/
const RESULT = /^\[ +(?:OK|FAILED|SKIPPED) +\] /
const FAILURE = /^(?<path>(?:[A-Za-z]:)?[^:(]+)[:(](?<line>\d+)\)?: (?:Failure$|error: (?<message>.*))/

export const googletest: Tool = {
  name: 'googletest',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, STARTED, RESULT)
      .filter(({ to }) => lines[to]?.startsWith('[  FAILED  ]'))
      .map(({ from, to, body, groups: { test } }) => {
        const [failure] = sections(body, FAILURE, /^$/)
        const message = messageIn(failure ? [failure.groups.message ?? '', ...failure.body] : body)
        return { from, to: to + 1, test, message, places: placeOf(failure?.groups) }
      }),
}
