import { isBoilerplate } from '../error-lines.js'
import { diagnostics, matches, placeOf, type LineMatch } from '../scan.js'
import type { Tool } from '../tool.js'

const CHECK_FAILED = /^Code style issues (?:were )?found in/
const LISTS = /\bprettier\b[^&|;\n]* (?:-l|--list-different)\b/
const FILE = /^(?<path>\S+\.\w+)$/
const UNPARSED = /^(?<path>\S+\.\w+): (?<message>SyntaxError: .* \((?<line>\d+):\d+\))$/

export const prettier: Tool = {
  name: 'prettier',
  category: 'lint',
  rank: 'error',
  find(lines, levels, command) {
    const checkFailedAt = lines.findLastIndex((line) => CHECK_FAILED.test(line))
    const checked = matches(lines, FILE).filter(({ from }) => from < checkFailedAt && levels[from] === 'warning')
    return [
      ...(checkFailedAt < 0 ? listedFiles(lines, command) : checked).map(({ from, groups }) => ({
        from,
        to: from + 1,
        heading: checkFailedAt < 0 ? undefined : checkFailedAt,
        message: 'Code style issues found',
        places: placeOf(groups),
      })),
      ...diagnostics(lines, UNPARSED),
    ]
  },
}

/** `prettier -l` prints nothing but the files. A package manager prints the command of the script that it runs. */
function listedFiles(lines: readonly string[], command: string): LineMatch[] {
  const announcedAt = lines.findLastIndex((line) => /^[>$] /.test(line) && LISTS.test(line))
  if (announcedAt < 0 && !LISTS.test(command)) return []
  const lastOutput = lines.findLastIndex((line) => line !== '' && !isBoilerplate(line))
  const start = lines.slice(0, lastOutput + 1).findLastIndex((line) => !FILE.test(line))
  return matches(lines, FILE).filter(({ from }) => from > Math.max(start, announcedAt) && from <= lastOutput)
}
