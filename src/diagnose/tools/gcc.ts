import { diagnostics, matches, placeOf, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR = startingWithFile(String.raw`[\w+]+`, /:(?<line>\d+)(?::\d+)?: (?:fatal )?error: (?<message>.+)/)
const UNDEFINED =
  /(?:^|: )(?:(?<path>[^\s:]+):(?<line>\d+):(?:\(\S+\):)? )?(?<message>(?:undefined reference to|multiple definition of|undefined symbol:|cannot find -l|Undefined symbols for|duplicate symbol|library (?='.*' not found|not found)) ?.+)/
const LINKER_FAILED = /ld returned \d+ exit status|linker command failed/
const INCLUDED_FROM = /^\s*(?:In file included )?from (?<path>\S+?):(?<line>\d+)[,:]/
const REQUIRED_FROM = /^\s*(?<path>\S+?):(?<line>\d+):\d+: +required from here/
const LINT = /clang-formatted|-warnings-as-errors\]$| Violation: /
const LINES_OF_CONTEXT = 12

/** The diagnostic format of gcc and clang, which swiftc, kotlinc, gfortran and many linters also use. */
export const gcc: Tool = {
  name: 'compiler',
  category: 'compile',
  rank: 'error',
  find: (lines) => [
    ...diagnostics(lines, ERROR).map((finding) => {
      // An error in a system header is located at the file that included it.
      const above = lines.slice(Math.max(0, finding.from - LINES_OF_CONTEXT), finding.from)
      const users = [REQUIRED_FROM, INCLUDED_FROM]
        .flatMap((pattern) => matches(above, pattern))
        .flatMap(({ groups }) => placeOf(groups))
      const places = [...(finding.places ?? []), ...users]
      return { ...finding, places, ...(LINT.test(finding.message) && { category: 'lint' as const }) }
    }),
    ...(lines.some((line) => LINKER_FAILED.test(line)) ? diagnostics(lines, UNDEFINED) : []),
  ],
}
