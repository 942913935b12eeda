import { anyPlaces } from '../locations/stack.js'
import { suitesIn, TEST_FILE } from '../results/suites.js'
import { failedToLoad, messageIn, NO_REASON, sections, testFileAmong, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

export const SUBTEST = /^\s*# Subtest: (?<name>.+)/

const NOT_OK = /^\s*not ok \d+ (?:- )?(?<name>(?:[^#\\]|\\.)*?)(?: # time=.*)?$/
const END = /^\s*(?:ok \d|1\.\.\d|# (?:Subtest|tests))/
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
    ...failuresIn(lines),
    ...sections(lines, PERL_TITLE, PERL_END).map((report) =>
      findingOf(report, report.groups.name ?? report.groups.unnamed ?? ''),
    ),
  ],
}

function failuresIn(lines: readonly string[]): ToolFinding[] {
  const reports = tapFailures(lines).filter((report) => !isFromNodeTest(report))
  if (reports.length === 0) return []
  const suiteAt = suitesIn(lines, SUBTEST)
  const depthOf = (report?: Section): number => lines[report?.from ?? -1]?.indexOf('not ok') ?? 0
  // A subtest's failure is repeated by each test around it.
  return reports
    .filter((report, at) => depthOf(reports[at - 1]) <= depthOf(report))
    .map((report) => {
      const finding = findingOf(report, tapTestName(report))
      const suites = suiteAt(report.from).split(' › ')
      const name = suites.pop()
      if (!name)
        return TEST_FILE.test(finding.test ?? '')
          ? { ...finding, ...failedToLoad(finding.test ?? '', finding.message) }
          : finding
      // Within a subtest, each line is an assertion, and its title is the reason.
      const message = [finding.test, finding.message].filter((text) => text !== NO_REASON).join('\n')
      return { ...finding, test: name, message, scope: { ...finding.scope, suite: suites.join(' › ') } }
    })
}

function findingOf({ from, to, body }: Section, test: string): ToolFinding {
  const places = anyPlaces([...withFramePrefixes(body), test])
  return { from, to, test, scope: { file: testFileAmong(places) }, message: tapMessage(body), places }
}

export function tapFailures(lines: readonly string[]): Section[] {
  return sections(lines, NOT_OK, END).map((report, at, all) => {
    if (report.body[0]?.trim() !== '---') return report
    // A YAML block ends with `...` at its own depth, however long the values before its stack are.
    const rest = lines.slice(report.from + 1, all[at + 1]?.from)
    const length = rest.indexOf(report.body[0].replace('---', '...'))
    return length > 0 ? { ...report, to: report.from + 1 + length, body: rest.slice(0, length) } : report
  })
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

/** Reads the `error`, `message` or `diff` key of a failed test's YAML block, or else the comments below the test. */
export function tapMessage(body: readonly string[]): string {
  const at = body.findIndex((line) => /^\s*(?:error|message|diff): /.test(line))
  const value = body[at]?.replace(/^\s*\w+: /, '')
  if (value === undefined) {
    return messageIn(body.filter((line) => !NOT_A_MESSAGE.test(line)).map((line) => line.replace(/^\s*#/, '')))
  }
  if (!/^[|>][-+]?$/.test(value)) return value.replace(/^(['"])(.*)\1$/, '$2')
  const rest = body.slice(at + 1)
  const end = rest.findIndex((line) => /^\s*(?:code|name|stack|at):(?: |$)/.test(line))
  return messageIn(end < 0 ? rest : rest.slice(0, end))
}
