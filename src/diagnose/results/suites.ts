import { normaliseName } from '../normalise.js'

/** Node.js 18 and node-tap report each file as a suite. */
export const TEST_FILE = /^\S+\.[cm]?[jt]s$/
const MAX_DEPTH = 20

/**
 * For a reporter that indents tests below their suites, returns the suites around the test on a line. `heading`
 * matches a suite's line, and has the group `name`.
 */
export function suitesIn(lines: readonly string[], heading: RegExp): (at: number) => string {
  let open: readonly { indent: number; name: string }[] = []
  const openAt = lines.map((line) => {
    const name = heading.exec(line)?.groups?.name
    if (name === undefined) return open
    const indent = indentOf(line)
    open = [...open.filter((suite) => suite.indent < indent).slice(0, MAX_DEPTH), { indent, name }]
    return open
  })
  return (at) => {
    const around = (openAt[at] ?? []).filter(
      ({ indent, name }) => indent < indentOf(lines[at] ?? '') && !TEST_FILE.test(name),
    )
    return normaliseName(around.map(({ name }) => name).join(' › '))
  }
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length
}
