import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR =
  /^E: (?<message>(?:Unable to|Package '|Version '|Failed to fetch|Unmet dep|Could not get lock|The repository|Sub-process).*)/

export const apt: Tool = {
  name: 'apt',
  category: 'dependency',
  rank: 'install',
  find: (lines) => diagnostics(lines, ERROR),
}
