import { anyPlaces } from '../locations/stack.js'
import { failedToLoad, matches, messageIn, nearestAbove, sections, testFileAmong } from '../scan.js'
import type { Tool } from '../tool.js'

const HEADING = /^(?:(?<failures>Failures):$|Pending: |Finished in )/
const TITLE = /^ {2}\d+\) (?<test>.+)/
const LOAD_ERROR = /^An error occurred while loading (?<file>\S+)\.$/

export const rspec: Tool = {
  name: 'rspec',
  category: 'test',
  rank: 'test',
  find(lines) {
    const headings = matches(lines, HEADING)
    const examples = sections(lines, TITLE, HEADING)
      .filter(
        ({ from, body }) =>
          nearestAbove(headings, from)?.groups.failures && body.some((line) => /Failure\/Error|^\s+# /.test(line)),
      )
      .map(({ from, to, body, groups: { test } }) => ({
        from,
        to,
        test,
        scope: { file: testFileAmong(anyPlaces(body)) },
        message: messageIn(body),
        places: anyPlaces(body),
      }))
    const unloaded = sections(lines, LOAD_ERROR, HEADING).map(({ from, to, body, groups: { file = '' } }) => ({
      from,
      to,
      places: anyPlaces(body),
      ...failedToLoad(file, messageIn(body)),
    }))
    return [...unloaded, ...examples]
  },
}
