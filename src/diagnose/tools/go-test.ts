import {
  firstMatch,
  matches,
  messageIn,
  nearestAbove,
  nearestBelow,
  NO_REASON,
  placeOf,
  sections,
  type Section,
} from '../scan.js'
import { stackPlaces } from '../stack.js'
import type { Finding, Place, Tool } from '../tool.js'

const FAILED = /^\s*--- FAIL: (?<test>\S+) \(|^=== FAIL: (?<folder>\S+) (?<summarised>\S+) /
const RUNNING = /^=== (?:RUN|CONT|NAME) +(?<test>\S+)/
const END = /^\s*--- (?:PASS|SKIP|FAIL)|^=== |^(?:FAIL|PASS|ok)(?:\s|$)|^DONE \d/
const PACKAGE = /^FAIL\s+(?<name>\S+)\s+[\d.]+s/
const LOGGED = /^\s+(?<file>\S+\.go):(?<line>\d+):(?: (?<message>.*))?$/
const ERROR_TRACE = /^\s+Error Trace:\s+(?<path>(?:[A-Z]:)?\/\S+):(?<line>\d+)$/
const TIMED_OUT = /^panic: (?<message>test timed out after .*)/
const RACE = /^WARNING: DATA RACE$/
const ON_A_FORGE = /^(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/v\d+)?\/(?!v\d+$)(?<folder>.+)/
const EXAMPLE_OUTPUT = 'got:'
const MAX_FOLDERS = 20
const COMPLAINT = /\b(?:got|want|expected|error|fail|unexpected|mismatch)/i

export const goTest: Tool = {
  name: 'go test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const packages = matches(lines, PACKAGE)
    const races = sections(lines, RACE, /^={18}$/)
    // With -v, a test's messages come while it runs, and not under its verdict.
    const running = new Map<string | undefined, Section[]>()
    for (const section of sections(lines, RUNNING, END).filter(({ body }) => body.length > 0)) {
      running.set(section.groups.test, (running.get(section.groups.test) ?? []).concat(section).slice(-100))
    }

    const failed = sections(lines, FAILED, END).map((verdict): Finding => {
      const test = verdict.groups.test ?? verdict.groups.summarised ?? ''
      const importPath = nearestBelow(packages, verdict.from)?.groups.name ?? ''
      const whileRunning = nearestAbove(running.get(test) ?? [], verdict.from)
      const own = verdict.body.some(Boolean) ? verdict : (whileRunning ?? verdict)
      const race = own.body.some((line) => line.includes('race detected')) && nearestAbove(races, own.to)
      const { from, to, body } = race || own
      const account = race
        ? { message: 'DATA RACE', places: stackPlaces(body) }
        : accountIn(body, verdict.groups.folder ?? importPath)
      return { from, to, heading: verdict.from, test, ...account }
    })
    return [...withCauses(failed), ...timeouts(lines)]
  },
}

function accountIn(body: readonly string[], importPath: string): Pick<Finding, 'message' | 'places'> {
  const panic = body.find((line) => line.startsWith('panic: '))
  if (panic !== undefined) return { message: panic, places: stackPlaces(body) }
  // `t.Log` and `t.Error` print alike.
  const logged = sections(body, LOGGED, /^\S/)
  const complaint = logged.find(({ groups: { message } }) => message === undefined || COMPLAINT.test(message))
  const entry = complaint ?? logged.at(-1)
  if (!entry) return { message: body[0] === EXAMPLE_OUTPUT ? messageIn(body) : NO_REASON }
  const { file = '', line, message = '' } = entry.groups
  return {
    message: messageIn([message, ...entry.body.filter((text) => !/Error Trace:|^\s+\S+\.go:\d+$/.test(text))]),
    places: [...placeOf(firstMatch(entry.body, ERROR_TRACE)), ...placesIn(importPath, file, Number(line))],
  }
}

/** A test that fails only through a subtest borrows that subtest's message. */
function withCauses(failed: readonly Finding[]): Finding[] {
  const causes = new Map<string, Finding>()
  for (const finding of failed.filter(({ places }) => places).reverse())
    causes.set(finding.test?.split('/', 1)[0] ?? '', finding)
  return failed.map((finding) => {
    const cause = finding.places ? undefined : causes.get(finding.test ?? '')
    return cause ? { ...finding, message: cause.message } : finding
  })
}

function timeouts(lines: readonly string[]): Finding[] {
  return sections(lines, TIMED_OUT, END).flatMap(({ from, to, body, groups: { message = '' } }) => {
    const places = stackPlaces(body).filter(({ path }) => path.endsWith('_test.go'))
    const stuck = matches(body, /^\s+(?<test>(?:Test|Example|Fuzz)\S*) \(\w[\w.]*\)$/).map(({ groups }) => groups.test)
    return (stuck.length > 0 ? stuck : [undefined]).slice(0, 100).map((test) => ({ from, to, test, message, places }))
  })
}

/** Go prints a file's bare name. Its folder is some end of the import path: where the module's name stops is not shown. */
function placesIn(importPath: string, file: string, line: number): Place[] {
  if (/[\\/]/.test(file)) return [{ path: file, line }]
  const parts = importPath.split('/').slice(0, MAX_FOLDERS)
  const readings = parts.map((_, from) => ({ path: [...parts.slice(from), file].join('/'), speculative: true }))
  const folder = ON_A_FORGE.exec(importPath)?.groups?.folder ?? ''
  return [...readings, { path: `./${folder}/${file}` }, { path: file }].map((place) => ({
    ...place,
    line,
    partial: true,
  }))
}
