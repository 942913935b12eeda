import { stackPlaces } from '../locations/stack.js'
import { matches, messageIn, nearestAbove, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TEST = String.raw`(?<project>\[[^\]]+\] › )?(?<path>\S+):(?<line>\d+):\d+ › (?<name>[^─]*[^─ ])(?: ─*)?$`
const TITLE = new RegExp(String.raw`^\s+\d+\) ${TEST}`)
const LISTED = new RegExp(String.raw`^ {4}${TEST}`)
const TOTALS = /^ {2}\d+ (?<outcome>failed|flaky|passed|skipped|interrupted|did not run)\b/

export const playwright: Tool = {
  name: 'playwright',
  category: 'test',
  rank: 'test',
  find(lines) {
    const totals = matches(lines, TOTALS)
    // A flaky test passed on a retry, and did not fail the run.
    const flaky = matches(lines, LISTED).filter(({ from }) => nearestAbove(totals, from)?.groups.outcome === 'flaky')
    const passed = new Set(flaky.map(({ groups: { project, path, line } }) => [project, path, line].join()))
    return sections(lines, TITLE, TOTALS)
      .filter(({ groups: { project, path, line } }) => !passed.has([project, path, line].join()))
      .map(({ from, to, body, groups: { project = '', path = '', line = '', name = '' } }) => ({
        from,
        to,
        test: `${project}${path} › ${name}`,
        message: messageIn(body),
        places: [...stackPlaces(body), { path, line: Number(line), partial: true }],
      }))
  },
}
