import { anyPlaces } from '../locations/stack.js'
import { matches, messageIn, testFileAmong } from '../scan.js'
import type { Tool } from '../tool.js'

const FAILED = /^\s*✘ \[fail\]: (?<title>.+)/
const RULE = /^ {2}─$/
const HEADING = /^ {2}(?<test>\S.*)/
const SOURCE = /^\s*(?:\d+:|\S+:\d+$)|^ {2}› /
const MAX_FAILURES = 2_000

/** AVA lists a failed test with the error message appended to its title, and prints details below the bare title. */
export const ava: Tool = {
  name: 'ava',
  category: 'test',
  rank: 'test',
  find(lines) {
    const listed = matches(lines, FAILED).slice(0, MAX_FAILURES)
    if (listed.length === 0) return []
    const start = lines.findIndex((line) => RULE.test(line))
    const headings = matches(lines, HEADING).filter(({ from }) => start >= 0 && from > start)
    const reports = listed.map(({ from, groups: { title = '' } }) => {
      const heading = headings.find(({ groups: { test = '' } }) => `${title} `.startsWith(`${test} `))
      return { from: heading?.from ?? from, test: heading?.groups.test ?? title }
    })
    const starts = new Set(reports.map(({ from }) => from))
    return reports.map(({ from, test }) => {
      const following = lines.slice(from + 1, from + 100)
      const length = following.findIndex((line, at) => RULE.test(line) || starts.has(from + 1 + at))
      const body = length < 0 ? following : following.slice(0, length)
      const message = messageIn(body.filter((line) => !SOURCE.test(line)))
      const places = anyPlaces(body)
      // AVA puts the file's name before a title only when it runs several files.
      const [name, suite] = test.split(' › ').reverse()
      const scope = { file: testFileAmong(places), suite }
      return { from, to: from + 1 + body.length, test, name, scope, message, places }
    })
  },
}
