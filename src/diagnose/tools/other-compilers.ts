import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

/** These patterns count only on lines that sbt or Maven marks as errors. */
const MARKED = [
  startingWithFile('scala', /:(?<line>\d+)(?::\d+)?: (?<message>.+)/),
  /^-- (?:\[E\d+\] )?(?<message>[\w ]*Error): (?<path>\S+\.scala):(?<line>\d+):\d+/,
]
const UNMARKED = [
  startingWithFile('dart', /:(?<line>\d+):\d+: Error: (?<message>.+)/),
  startingWithFile('rs', /:(?<line>\d+):\d+: error(?<message>\[E\d+\]: .+)/),
  startingWithFile('groovy', /: (?<line>\d+): (?<message>.+)/),
  /^\*\* \((?:Compile|Syntax|TokenMissing)Error\) (?<path>\S+\.exs?):(?<line>\d+)(?::\d+)?: (?<message>.+)/,
]

/** Compilers whose errors can be recognised by one pattern each. */
export const otherCompilers: Tool = {
  name: 'compiler',
  category: 'compile',
  rank: 'error',
  find: (lines, levels) => [
    ...MARKED.flatMap((pattern) => diagnostics(lines, pattern)).filter(({ from }) => levels[from] === 'error'),
    ...UNMARKED.flatMap((pattern) => diagnostics(lines, pattern)),
  ],
}
