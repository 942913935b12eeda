import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^ERROR: (?<path>\S+) (?<message>Imports are incorrectly sorted.*)/

export const isort: Tool = {
  name: 'isort',
  category: 'lint',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
