import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('py', /:(?<line>\d+):(?:\d+:)? (?<message>\[?[CRWEF]\d{4}[:(].+)/)

export const pylint: Tool = {
  name: 'pylint',
  category: 'lint',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
