import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^e: (?<path>\S+\.kts?)(?::|: \()(?<line>\d+)(?::\d+:?|, \d+\):) (?<message>.+)/

export const kotlin: Tool = {
  name: 'kotlin',
  category: 'compile',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
