import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('pyi?', /:(?<line>\d+):\d+ - error: (?<message>.+)/)

export const pyright: Tool = {
  name: 'pyright',
  category: 'typecheck',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
