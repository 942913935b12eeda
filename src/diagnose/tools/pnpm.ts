import { firstMatch, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = /^\s*(?:\[|Error: )?(?<message>ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|NO_SCRIPT)\w+.*)/
const REASON = /^ +╰─▶ (?<reason>.+)/

export const pnpm: Tool = {
  name: 'pnpm',
  category: 'dependency',
  rank: 'install',
  find: (lines) =>
    sections(lines, ERROR, /^Progress: /).map(({ from, to, body, groups: { message = '' } }) => ({
      from,
      to,
      // Newer versions print the code alone, and the reason below it.
      message: message.includes(' ') ? message : `${message} ${firstMatch(body, REASON)?.reason ?? ''}`.trim(),
    })),
}
