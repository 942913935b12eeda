import { messageIn, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR =
  /^\s*(?:×|error:) (?<message>(?:No solution found|Failed to (?:build|download|fetch|prepare|install)|The lockfile at|Distribution `|No interpreter found).*)/

export const uv: Tool = {
  name: 'uv',
  category: 'dependency',
  rank: 'install',
  find: (lines) =>
    sections(lines, ERROR, /^\S/).map(({ from, to, body, groups }) => {
      const message = messageIn([groups.message ?? '', ...body])
      return { from, to, message }
    }),
}
