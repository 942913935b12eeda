import { messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^File "(?<path>[^"]+)", line (?<line>\d+), in (?<test>\S+)$/

export const doctest: Tool = {
  name: 'doctest',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, TITLE, /^[*=-]{20,}$/)
      .filter(({ body }) => body[0] === 'Failed example:')
      .map(({ from, to, body, groups }) => ({
        from,
        to,
        test: groups.test,
        message: messageIn(body.slice(1)),
        places: placeOf(groups),
      })),
}
