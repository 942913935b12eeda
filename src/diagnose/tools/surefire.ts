import { jvmPlaces } from '../locations/stack.js'
import { matches, messageIn, nearestAbove, NO_REASON, placeOf, sections } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

const TITLE = /^(?!Tests run:)(?<name>\S.*?) (?: |-- )Time elapsed: [^<]*<<< (?:FAILURE|ERROR)!/
const CLASS = /^Running (?<name>[\w.$]+)$|^Tests run:.* in (?<failed>[\w.$]+)$/
const END = /^(?:Running |Tests run:|Results ?:)/
const SUMMARY = /^(?:Failures|Errors|Failed tests|Tests in error):$/
const ENTRY = /^ {2}(?<test>(?:\w+>)?(?<owner>[A-Z]\w*)(?:\$\w+)*\.\w+\b)(?::(?<line>\d+)\b)?\S* (?:» )?(?<message>.+)/
const FLAKE = /^(?<name>[\w.$]+)\S*$/

export const surefire: Tool = {
  name: 'surefire',
  category: 'test',
  rank: 'test',
  find(lines) {
    const classes = matches(lines, CLASS)
    // Tests under "Flakes:" passed on a retry.
    const flakes = sections(lines, /^Flakes:/, END).flatMap(({ body }) => matches(body, FLAKE))
    const passed = new Set(flakes.map(({ groups }) => groups.name))
    const reported = sections(lines, TITLE, END).flatMap(({ from, to, body, groups: { name = '' } }) => {
      const { name: running, failed } = nearestAbove(classes, from)?.groups ?? {}
      const test = qualified(name, failed ?? running)
      const plain = test.replace(/[([{].*/, '')
      const owner = plain === failed ? plain : plain.slice(0, plain.lastIndexOf('.'))
      const places = jvmPlaces(body, owner)
      return passed.has(plain) ? [] : [{ from, to, test, scope: { package: owner }, message: messageIn(body), places }]
    })
    return reported.length > 0 ? reported : findingsFromSummary(lines)
  },
}

/** Reads Surefire's summary, which is the only output when the test reports are written to files. */
function findingsFromSummary(lines: readonly string[]): ToolFinding[] {
  if (!lines.some((line) => line.startsWith('Tests run:'))) return []
  return sections(lines, SUMMARY, /^(?:Tests run|Flakes):/).flatMap(({ from, body }) =>
    matches(body, ENTRY).map(({ from: at, groups: { test, owner, line, message = NO_REASON } }) => ({
      from: from + 1 + at,
      to: from + 2 + at,
      test,
      message,
      places: placeOf({ path: `${owner ?? ''}.java`, line }).map((place) => ({ ...place, partial: true })),
    })),
  )
}

/**
 * Depending on its version, Surefire prints `method(Class)`, `Class.method` or `method`. This returns `Class.method`.
 */
function qualified(name: string, className: string | undefined): string {
  const { method, owner } = /^(?<method>[^.(]+)\((?<owner>(?:\w+\.)+[\w$]+)\)$/.exec(name)?.groups ?? {}
  if (method && owner) return `${owner}.${method}`
  return className === undefined || /^\w+\./.test(name) ? name : `${className}.${name}`
}
