import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('pyi?', /:(?<line>\d+)(?::\d+){0,3}: error:(?: |$)(?<message>.*)/)
const ENDS_WITH_CODE = /(?:^| )\[[a-z-]+\]$/
const NOT_WRAPPED = /^\s|^$|: (?:error|note):/
const MAX_WRAPPED_LINES = 8

export const mypy: Tool = {
  name: 'mypy',
  category: 'typecheck',
  rank: 'error',
  find: (lines) =>
    diagnostics(lines, ERROR).map((finding) => {
      // With `--pretty`, a message is wrapped, and ends with its error code.
      const below = lines.slice(finding.from + 1, finding.from + 1 + MAX_WRAPPED_LINES)
      const last = ENDS_WITH_CODE.test(finding.message) ? -1 : below.findIndex((line) => ENDS_WITH_CODE.test(line))
      const rest = below.slice(0, last + 1)
      if (rest.length === 0 || rest.some((line) => NOT_WRAPPED.test(line))) return finding
      return { ...finding, to: finding.from + 1 + rest.length, message: [finding.message, ...rest].join(' ').trim() }
    }),
}
