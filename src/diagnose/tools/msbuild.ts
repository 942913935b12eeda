import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR =
  /^\s*(?<path>\S[^(]*(?:\(x86\)[^(]*)?)\((?<line>\d+)(?:,\d+){0,3}\) ?: (?:fatal |catastrophic )?error ?(?<message>(?:[A-Z]+\d+)?: .+?)(?: \[[^[\]]+\])?$/
const UNPLACED =
  /^\s*(?:[A-Za-z]:)?[^:]+ : (?:fatal )?error (?<message>(?:LNK|NU|CS|NETSDK|MSB1)\d+: .+?)(?: \[[^[\]]+\])?$/
/** These MSBuild errors only say that a command of the build failed, so they are ignored. */
const COMMAND_FAILED = /^MSB(?:3073|3721|6006|8066)/

/** MSVC, C#, F# and NuGet. */
export const msbuild: Tool = {
  name: 'msbuild',
  category: 'compile',
  rank: 'error',
  find: (lines) =>
    [...diagnostics(lines, ERROR, /^/), ...diagnostics(lines, UNPLACED, /^/)]
      .filter(({ message }) => !COMMAND_FAILED.test(message))
      .map((finding) => ({
        ...finding,
        message: finding.message.replace(/^: /, ''),
        ...(/^(?:NU|NETSDK)/.test(finding.message) && { category: 'dependency' }),
        ...(/^(?:IDE|SA|CA)\d/.test(finding.message) && { category: 'lint' }),
      })),
}
