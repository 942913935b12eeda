import { categoryOfCommand } from '../category.js'
import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'
import { unformattedIn } from './spotless.js'

const FAILURE =
  /^\s*(?<message>(?:Failed to execute goal|Plugin \S+ or one of|Non-resolvable|Non-parseable POM|Unresolveable build extension|Could not find goal|No plugin found|Rule \d+: \S+ failed with message) ?.*)/
const END = /^(?:-{20}|-> \[Help|To see the full stack|Re-run Maven)/
const UNRESOLVED = /could not (?:be )?resolve|Non-resolvable|Unresolveable|Could not (?:find|transfer) artifact/i
const PLUGIN = /^Failed to execute goal [^\s:]+:(?<plugin>[^\s:]+)/

export const maven: Tool = {
  name: 'maven',
  category: 'other',
  rank: 'summary',
  find: (lines) =>
    diagnostics(lines, FAILURE, END).map((finding) => {
      const plugin = PLUGIN.exec(finding.message)?.groups?.plugin ?? ''
      const places = unformattedIn(lines.slice(finding.from, finding.to))
      return {
        ...finding,
        places,
        category: UNRESOLVED.test(finding.message) ? 'dependency' : categoryOfCommand(plugin),
      }
    }),
}
