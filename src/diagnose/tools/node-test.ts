import { failedToLoad, firstMatch, messageIn, placeOf, sections, type Section } from '../scan.js'
import { anyPlaces, stackPlaces } from '../stack.js'
import type { Finding, Tool } from '../tool.js'

const TAP_TITLE = /^\s*not ok \d+ (?:- )?(?<name>(?:[^#\\]|\\.)*?)(?: # time=.*)?$/
const TAP_END = /^\s*(?:\.\.\.$|ok \d|1\.\.\d|# (?:Subtest|tests))/
const SPEC_TITLE = /^\s*✖ (?<name>.+) \([\d.]+ms\)$/
const SPEC_END = /^\s*[✔▶ℹ﹣⚠] |^test at |^✖ failing tests:/
const DECLARED_AT = /^(?:test at |\s*location: ')(?<path>.+):(?<line>\d+):\d+'?$/
const CONSEQUENCE = /subtestsFailed|subtests? failed|cancelledByParent|did not finish before its parent/
const TEST_FILE = /^\S+\.[cm]?[jt]s$/
const LINES_OF_CRASH = 40

/** Node.js picks TAP or its spec reporter by version, so a test goes by its own name alone, which both show. */
export const nodeTest: Tool = {
  name: 'node:test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const recap = lines.indexOf('✖ failing tests:')
    const spec = sections(lines, SPEC_TITLE, SPEC_END).filter(
      ({ from, body }) => from > recap && body.some((line) => /^\s+\S/.test(line)),
    )
    return [
      ...sections(lines, TAP_TITLE, TAP_END).map((report) => ({ report, message: tapMessage(report.body) })),
      ...spec.map((report) => ({ report, message: messageIn(report.body) })),
    ]
      .filter(({ report }) => !report.body.slice(0, 8).some((line) => CONSEQUENCE.test(line)))
      .map(({ report, message }) => described(report, message, lines))
  },
}

function described({ from, to, body, groups }: Section, message: string, lines: readonly string[]): Finding {
  const test = (groups.name ?? '').replace(/\\([#\\])/g, '$1')
  const declared = placeOf(firstMatch([lines[from - 1] ?? '', ...body], DECLARED_AT))
  // TAP leaves "at" out of its stacks.
  const frames = body.map((line) => line.replace(/^\s+(?=(?:file:|\/)\S+$)/, '  at '))
  if (!TEST_FILE.test(test))
    return { from, to, test, message, places: [...stackPlaces(frames), ...declared, ...anyPlaces(body)] }

  // A file that crashed is named by its full path or a relative one, and its error stands further up.
  const start = Math.max(0, from - LINES_OF_CRASH)
  const above = lines.slice(start, from).map((line) => line.replace(/^# /, ''))
  const thrown = above.findLastIndex((line) => /^\w*Error\b/.test(line))
  const crash = failedToLoad(test.split(/[\\/]/).at(-1) ?? test, above[thrown] ?? message)
  const places = [...stackPlaces(thrown < 0 ? [] : above.slice(thrown)), { path: test }]
  return { ...crash, from: thrown < 0 ? from : start + thrown, to, places }
}

function tapMessage(body: readonly string[]): string {
  const at = body.findIndex((line) => /^\s*(?:error|message): /.test(line))
  const value = body[at]?.replace(/^\s*\w+: /, '')
  if (value === undefined)
    return messageIn(body.filter((line) => !/^\s*(?:---$|duration_ms:|# \((?:in|from) )/.test(line)))
  if (!/^[|>][-+]?$/.test(value)) return value.replace(/^(['"])(.*)\1$/, '$2')
  const rest = body.slice(at + 1)
  const end = rest.findIndex((line) => /^\s*(?:code|name|stack): /.test(line))
  return messageIn(end < 0 ? rest : rest.slice(0, end))
}
