import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const DIFF = /^Diff in (?<path>.+\.rs)(?::| at line )(?<line>\d+):$/

export const rustfmt: Tool = {
  name: 'rustfmt',
  category: 'lint',
  rank: 'error',
  find: (lines) => diagnostics(lines, DIFF, /^[^ +-]/).map((finding) => ({ ...finding, message: 'Not formatted' })),
}
