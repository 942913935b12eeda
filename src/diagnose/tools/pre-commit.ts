import { firstMatch, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const FAILED_HOOK = /^(?<message>[^.].{0,80}?)\.{3,100}Failed$/
const END = /\.{3}(?:\(no files to check\))?(?:Passed|Skipped)$|^diff --git /
const CHANGED = /^(?:diff --git a\/\S+ b\/|Fixing |reformatted )(?<path>\S+)$/
const PLACE = /^(?<path>[^\s:]+\.\w+):(?<line>\d+):/

/** This has a low rank, so a failed hook is reported only when no other parser recognises its output. */
export const preCommit: Tool = {
  name: 'pre-commit',
  category: 'lint',
  rank: 'summary',
  find(lines) {
    const changed = placeOf(firstMatch(lines, CHANGED))
    return sections(lines, FAILED_HOOK, END).map(({ from, to, body, groups }) => {
      const hook = firstMatch(body, /^- hook id: (?<id>.+)/)?.id ?? groups.message ?? ''
      const message = `${hook}: ${messageIn(body.filter((line) => !/^- (?:hook id|exit code|duration):/.test(line)))}`
      const places = [...placeOf(firstMatch(body, PLACE) ?? firstMatch(body, CHANGED)), ...changed]
      return { from, to, message, places }
    })
  },
}
