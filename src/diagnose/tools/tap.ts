import { anyPlaces } from '../locations/stack.js'
import { messageIn, sections, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

const NOT_OK = /^\s*not ok \d+ (?:- )?(?<name>(?:[^#\\]|\\.)*?)(?: # time=.*)?$/
const END = /^\s*(?:\.\.\.$|ok \d|1\.\.\d|# (?:Subtest|tests))/
/** Only node:test writes this key in the YAML block of a failed test. */
const NODE_TEST_KEY = /^\s*failureType: /
/** Without `--verbose`, prove hides the `not ok` lines and shows only these comments of Perl's test modules. */
const PERL_TITLE = /^\s*# +Failed test (?:'(?<name>.*)'|(?<unnamed>\S.*?)\.?)$/
const PERL_END = /^(?!\s*#)|^\s*# Looks like /
const NOT_A_MESSAGE = /^\s*(?:---$|duration_ms:|# \((?:in|from) |# +Failed test )/

/** The Test Anything Protocol, as bats, prove, node-tap and others print it. node:test has its own parser. */
export const tap: Tool = {
  name: 'tap',
  category: 'test',
  rank: 'test',
  find: (lines) => [
    ...tapFailures(lines)
      .filter((report) => !isFromNodeTest(report))
      .map((report) => findingOf(report, tapTestName(report))),
    ...sections(lines, PERL_TITLE, PERL_END).map((report) =>
      findingOf(report, report.groups.name ?? report.groups.unnamed ?? ''),
    ),
  ],
}

function findingOf({ from, to, body }: Section, test: string): ToolFinding {
  return { from, to, test, message: tapMessage(body), places: anyPlaces([...withFramePrefixes(body), test]) }
}

export function tapFailures(lines: readonly string[]): Section[] {
  return sections(lines, NOT_OK, END)
}

export function isFromNodeTest({ body }: Section): boolean {
  return body.some((line) => NODE_TEST_KEY.test(line))
}

export function tapTestName({ groups: { name = '' } }: Section): string {
  return name.replace(/\\([#\\])/g, '$1')
}

/** Stack traces in TAP have no "at" before a frame. This adds it, so that the frames are recognised. */
export function withFramePrefixes(body: readonly string[]): string[] {
  return body.map((line) => line.replace(/^\s+(?=(?:file:|\/)\S+$)/, '  at '))
}

/** Reads the `error` or `message` key of a failed test's YAML block, or else the comments below the test. */
export function tapMessage(body: readonly string[]): string {
  const at = body.findIndex((line) => /^\s*(?:error|message): /.test(line))
  const value = body[at]?.replace(/^\s*\w+: /, '')
  if (value === undefined) {
    return messageIn(body.filter((line) => !NOT_A_MESSAGE.test(line)).map((line) => line.replace(/^\s*#/, '')))
  }
  if (!/^[|>][-+]?$/.test(value)) return value.replace(/^(['"])(.*)\1$/, '$2')
  const rest = body.slice(at + 1)
  const end = rest.findIndex((line) => /^\s*(?:code|name|stack): /.test(line))
  return messageIn(end < 0 ? rest : rest.slice(0, end))
}
