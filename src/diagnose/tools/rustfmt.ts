import { sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { firstChangedLine } from './diffs.js'

const DIFF = /^Diff in (?<path>.+\.rs)(?::| at line )(?<line>\d+):$/

export const rustfmt: Tool = {
  name: 'rustfmt',
  category: 'lint',
  rank: 'error',
  find: (lines) =>
    sections(lines, DIFF, /^[^ +-]/).map(({ from, to, body, groups: { path = '', line } }) => ({
      from,
      to,
      message: 'Not formatted',
      places: [{ path, line: firstChangedLine(Number(line), body) }],
    })),
}
