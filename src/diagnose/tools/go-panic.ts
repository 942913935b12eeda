import { stackPlaces } from '../locations/stack.js'
import { sections } from '../scan.js'
import type { Tool } from '../tool.js'

const PANIC = /^(?<message>(?:panic|fatal error): .+)/

export const goPanic: Tool = {
  name: 'go',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    sections(lines, PANIC, /^(?:FAIL|exit status)/)
      .filter(({ body }) => body.some((line) => line.startsWith('goroutine ')))
      .map(({ from, to, body, groups: { message = '' } }) => ({
        from,
        to,
        message,
        places: stackPlaces(body),
      })),
}
