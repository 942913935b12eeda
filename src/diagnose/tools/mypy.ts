import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('pyi?', /:(?<line>\d+)(?::\d+){0,3}: error: (?<message>.+)/)

export const mypy: Tool = {
  name: 'mypy',
  category: 'typecheck',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
