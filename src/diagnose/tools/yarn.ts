import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const CLASSIC =
  /^error (?<message>(?:Couldn't find|An unexpected error|Your lockfile|\S+: (?:The engine|Request failed|Integrity check)).*)/
const MODERN = /^➤ (?<message>YN00(?:01|09|16|18|27|28|35|41|56|82): (?!(?:│ )?(?:[+-]|$)).*)/

export const yarn: Tool = {
  name: 'yarn',
  category: 'dependency',
  rank: 'install',
  find: (lines) =>
    [...diagnostics(lines, CLASSIC), ...diagnostics(lines, MODERN)].map((finding) => ({
      ...finding,
      message: finding.message.replace(': │ ', ': '),
    })),
}
