import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const PLACE = String.raw`(?<path>(?:[A-Za-z]:)?[^\s:]+\.(?:rst|md|txt|py|ipynb))(?::docstring of [^\s:]+:\d*|:(?<line>\d+))?`
const WARNING = new RegExp(String.raw`^${PLACE}::? (?:WARNING|ERROR|CRITICAL): (?<message>.+)`)
const FIRST_WARNING = new RegExp(String.raw`^${PLACE}:(?<message>.+)`)

export const sphinx: Tool = {
  name: 'sphinx',
  category: 'lint',
  rank: 'error',
  find(lines) {
    if (lines.some((line) => line.startsWith('build finished with problems'))) return diagnostics(lines, WARNING)
    const stop = lines.indexOf('Warning, treated as error:')
    return stop < 0 ? [] : diagnostics(lines, FIRST_WARNING).filter(({ from }) => from === stop + 1)
  },
}
