import { diagnostics, matches, placeOf } from '../scan.js'
import type { Tool } from '../tool.js'

const CHECK_FAILED = /^Code style issues (?:were )?found in/
const FILE = /^(?<path>\S+\.\w+)$/
const UNPARSED = /^(?<path>\S+\.\w+): (?<message>SyntaxError: .* \((?<line>\d+):\d+\))$/

export const prettier: Tool = {
  name: 'prettier',
  category: 'lint',
  rank: 'error',
  find(lines, levels) {
    const checkFailedAt = lines.findLastIndex((line) => CHECK_FAILED.test(line))
    const unformatted = matches(lines, FILE).filter(({ from }) => from < checkFailedAt && levels[from] === 'warning')
    return [
      ...unformatted.map(({ from, groups }) => ({
        from,
        to: from + 1,
        heading: checkFailedAt,
        message: 'Code style issues found',
        places: placeOf(groups),
      })),
      ...diagnostics(lines, UNPARSED),
    ]
  },
}
