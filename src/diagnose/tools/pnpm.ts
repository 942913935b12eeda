import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^\s*\[?(?<message>ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|NO_SCRIPT)\w+.*)/

export const pnpm: Tool = {
  name: 'pnpm',
  category: 'dependency',
  rank: 'install',
  find: (lines) => diagnostics(lines, ERROR, /^Progress: /),
}
