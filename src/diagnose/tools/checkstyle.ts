import { diagnostics, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const AUDIT =
  /^(?:\[ant:checkstyle\] \[\w+\] )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::\d+)?: (?<message>.+ \[[A-Z]\w+\])$/
const THROUGH_MAVEN = startingWithFile(String.raw`\w+`, /:\[(?<line>\d+)(?:,\d+)?\] (?<message>\(\w+\) \w+: .+)/)
const CHECK_FAILED =
  /Checkstyle (?:rule )?violation|Failed during checkstyle|Checkstyle ends with|reported by Checkstyle/i

export const checkstyle: Tool = {
  name: 'checkstyle',
  category: 'lint',
  rank: 'error',
  find(lines, levels) {
    if (!lines.some((line) => CHECK_FAILED.test(line))) return []
    const all = [...diagnostics(lines, AUDIT), ...diagnostics(lines, THROUGH_MAVEN)]
    // Without any errors, the build must have been configured to fail on warnings.
    const errors = all.filter(({ from }) => levels[from] === 'error' || lines[from]?.includes('[ERROR]'))
    return errors.length > 0 ? errors : all
  },
}
