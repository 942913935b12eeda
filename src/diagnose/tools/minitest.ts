import { stackPlaces } from '../locations/stack.js'
import { firstMatch, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*(?:\d+\) )?(?:Failure|Error):$/
const END = /^\d+ (?:runs|tests), |^(?:bin\/)?rails test |^Finished in /
const TEST = /^(?<test>[A-Z][^#]*#\S.*?)(?: \[(?<path>[^\]]+):(?<line>\d+)\])?:$/

export const minitest: Tool = {
  name: 'minitest',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, TITLE, END).flatMap(({ from, to, body: [title = '', ...body] }) => {
      const groups = firstMatch([title], TEST)
      const places = [...placeOf(groups), ...stackPlaces(body)]
      return groups ? [{ from: from + 1, to, test: groups.test, message: messageIn(body), places }] : []
    }),
}
