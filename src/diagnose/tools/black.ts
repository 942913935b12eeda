import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^(?<message>would reformat|error: cannot format) (?<path>(?:[A-Za-z]:)?[^\s:]+)/

export const black: Tool = {
  name: 'black',
  category: 'lint',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
