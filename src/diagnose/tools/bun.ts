import { stackPlaces } from '../locations/stack.js'
import { matches, messageIn, nearestAbove, placeOf } from '../scan.js'
import type { Tool } from '../tool.js'

export const BUN_FILE = /^(?<file>\S+[._](?:test|spec)\.[cm]?[jt]sx?):$/

const RESULT = /^\((?<status>pass|fail|skip|todo)\) (?<test>.+?)(?: \[[\d.]+m?s\])?$/
const RECAP = /^\d+ tests? failed:$/
const THROWN = /^(?:error|\w*Error): /
const MAX_REPORT_LINES = 300

/** Bun prints a test's error above the line that names the test. */
export const bun: Tool = {
  name: 'bun test',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find(lines) {
    const results = matches(lines, RESULT)
    if (results.length === 0) return []
    const [files, recaps] = [matches(lines, BUN_FILE), matches(lines, RECAP)]
    return results.flatMap(({ from: at, groups: { status, test } }, index) => {
      const file = nearestAbove(files, at)
      if (status !== 'fail' || (nearestAbove(recaps, at)?.from ?? -1) > (file?.from ?? -1)) return []
      const start = Math.max(results[index - 1]?.from ?? -1, file?.from ?? -1, at - MAX_REPORT_LINES) + 1
      const report = lines.slice(start, at)
      const thrown = report.findIndex((line) => THROWN.test(line))
      return {
        from: start,
        to: at + 1,
        heading: at,
        test,
        scope: { file: file?.groups.file },
        message: messageIn(thrown < 0 ? [] : report.slice(thrown)),
        places: [...stackPlaces(report), ...placeOf({ path: file?.groups.file })],
      }
    })
  },
}
