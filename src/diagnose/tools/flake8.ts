import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile(
  'pyi?|ipynb',
  /:(?<line>\d+):\d+: (?<message>(?:[A-Z]{1,5}\d{2,4} |SyntaxError: |invalid-syntax: ).+)/,
)

export const flake8: Tool = {
  name: 'flake8',
  category: 'lint',
  rank: 'error',
  find: (lines) => diagnostics(lines, ERROR),
}
