import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile('go', /:(?<line>\d+):\d+: (?<message>.+)/)
/** Linters that check whole lines, such as gofmt and lll, print no column. */
const WHOLE_LINE = /^(?<path>[^\s:]+\.go):(?<line>\d+): (?<message>.+ \([a-z][a-z\d_]+\))$/
const VET = /^vet: (?<path>\S+\.go):(?<line>\d+):\d+: (?<message>.+)/
const LINTER = / \((?:[A-Z]{1,2}\d{4}|[a-z][a-z\d_]+)\)$/
const MODULE = /missing go\.sum entry|no required module provides|cannot find module/

/** The Go compiler, vet, staticcheck and golangci-lint, which ends each line with the linter's name. */
export const goBuild: Tool = {
  name: 'go',
  category: 'compile',
  rank: 'error',
  find: (lines) =>
    [ERROR, WHOLE_LINE, VET]
      .flatMap((pattern) => diagnostics(lines, pattern))
      .map((finding) => ({
        ...finding,
        ...(LINTER.test(finding.message) && !finding.message.endsWith('(typecheck)') && { category: 'lint' }),
        ...(MODULE.test(finding.message) && { category: 'dependency' }),
      })),
}
