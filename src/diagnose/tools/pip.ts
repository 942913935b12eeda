import { diagnostics, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR =
  /^\s*ERROR: (?<message>(?:Could not (?:find a version|install|build wheels|open requirements)|No matching distribution|Cannot install|ResolutionImpossible|Failed (?:building|to build)|Package '|Invalid requirement|THESE PACKAGES).*)/
const BUILD =
  /^\s*error: (?<message>subprocess-exited-with-error|metadata-generation-failed|externally-managed-environment)/

export const pip: Tool = {
  name: 'pip',
  category: 'dependency',
  rank: 'install',
  find: (lines) => [
    // The list of available versions changes with every release, so the symptom omits it.
    ...diagnostics(lines, ERROR, /^\s*(?:ERROR: |\[notice\])/).map((finding) => ({
      ...finding,
      symptom: finding.message.replace(/ \(from versions: .*/, ''),
    })),
    ...sections(lines, BUILD, /^\s*note: This/).map(({ from, to, body, groups: { message = '' } }) => ({
      from,
      to,
      message: body.findLast((line) => /^\s*\w*(?:Error|error): /.test(line))?.trim() ?? message,
    })),
  ],
}
