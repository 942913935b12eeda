import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('java', /:(?<line>\d+): error: (?<message>.+)/)
const THROUGH_MAVEN = startingWithFile('java', /:\[(?<line>\d+)(?:,\d+)?\] (?!\()(?:error: )?(?<message>.+)/)

export const javac: Tool = {
  name: 'javac',
  category: 'compile',
  rank: 'error',
  find: (lines, levels) => [
    ...diagnostics(lines, ERROR),
    ...diagnostics(lines, THROUGH_MAVEN).filter(({ from }) => levels[from] === 'error'),
  ],
}
