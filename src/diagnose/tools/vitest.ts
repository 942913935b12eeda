import { stackPlaces } from '../locations/stack.js'
import { failedToLoad, messageIn, nearestBelow, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^ ?FAIL +(?:\|[^|]+\| +|[\w@/:()-]+ {2})?(?<file>\S+\.\w+)(?<name> > .+| \[ .+ \])$/
const UNHANDLED = /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error) ⎯+$/
const MAX_SHARED_LINES = 200
const END = /^⎯{4}|^ Test Files /

export const vitest: Tool = {
  name: 'vitest',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find(lines) {
    const reports = sections(lines, TITLE, END)
    const explained = reports.filter(({ body }) => body.length > 0)
    const tests = reports.map(({ from, to, groups: { file = '', name = '' } }) => {
      // Vitest lists tests that failed with the same error together, above that error.
      const { body = [], to: end = to } = nearestBelow(explained, from - 1) ?? {}
      const own = to === end ? body : body.slice(0, MAX_SHARED_LINES)
      const message = messageIn(own)
      const failure = name.startsWith(' > ')
        ? { test: file + name, name: name.slice(' > '.length), scope: { file }, message }
        : failedToLoad(file, message)
      return { from, to: end, places: [...stackPlaces(own), { path: file }], ...failure }
    })
    const unhandled = sections(lines, UNHANDLED, END).map(({ from, to, body }) => ({
      from,
      to,
      message: messageIn(body),
      places: stackPlaces(body),
    }))
    return tests.length > 0 ? tests : unhandled
  },
}
