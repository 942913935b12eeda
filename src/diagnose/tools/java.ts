import { jvmPlaces } from '../locations/stack.js'
import { sections } from '../scan.js'
import type { Tool } from '../tool.js'

const UNCAUGHT = /^Exception in thread "main" (?<message>.+)/

export const java: Tool = {
  name: 'java',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    sections(lines, UNCAUGHT, /^(?!\s|Caused by: )/).map(({ from, to, body, groups: { message = '' } }) => ({
      from,
      to,
      message,
      places: jvmPlaces(body),
    })),
}
