import { stackPlaces } from '../locations/stack.js'
import {
  firstMatch,
  matches,
  messageIn,
  nearestAbove,
  nearestBelow,
  NO_REASON,
  placeOf,
  sections,
  type LineMatch,
  type Section,
} from '../scan.js'
import type { Place, Tool, ToolFinding } from '../tool.js'

const FAILED = /^\s*--- FAIL: (?<test>\S+) \(|^=== FAIL: (?<folder>\S+) (?<summarised>\S+) /
const RUNNING = /^=== (?:RUN|CONT|NAME) +(?<test>\S+)/
const END = /^\s*--- (?:PASS|SKIP|FAIL)|^=== |^(?:FAIL|PASS|ok)(?:\s|$)|^DONE \d/
const PACKAGE = /^FAIL\s+(?<name>\S+)\s+[\d.]+s/
const SUMMARISED = /^=== FAIL: (?<folder>\S+) /
const LOGGED = /^\s+(?<file>\S+\.go):(?<line>\d+):(?: (?<message>.*))?$/
const ERROR_TRACE = /^\s+Error Trace:\s+(?<path>(?:[A-Z]:)?\/\S+):(?<line>\d+)$/
const TIMED_OUT = /^panic: (?<message>test timed out after .*)/
const RACE = /^WARNING: DATA RACE$/
const HOSTED_IMPORT_PATH =
  /^(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/v\d+)?\/(?!v\d+$)(?<folder>.+)/
const EXAMPLE_OUTPUT = 'got:'
const MAX_FOLDERS = 20
const MAX_SUBTEST_DEPTH = 20
const ERROR_WORDS = /\b(?:got|want|expected|error|fail|unexpected|mismatch)/i

export const goTest: Tool = {
  name: 'go test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const packages = matches(lines, PACKAGE)
    const summarised = matches(lines, SUMMARISED)
    const packageAt = (at: number): string | undefined => {
      const folder = nearestAbove(summarised, at)?.groups.folder
      return nearestBelow(packages, at)?.groups.name ?? (folder && importPathOf(folder, packages))
    }
    const races = sections(lines, RACE, /^={18}$/)
    // With -v, a test's messages are printed while it runs, and not below its `--- FAIL` line.
    const running = new Map<string | undefined, Section[]>()
    for (const section of sections(lines, RUNNING, END).filter(({ body }) => body.length > 0)) {
      running.set(section.groups.test, (running.get(section.groups.test) ?? []).concat(section).slice(-100))
    }

    const failed = sections(lines, FAILED, END).map((failure): ToolFinding => {
      const test = failure.groups.test ?? failure.groups.summarised ?? ''
      const importPath = packageAt(failure.from)
      const whileRunning = nearestAbove(running.get(test) ?? [], failure.from)
      const own = failure.body.some(Boolean) ? failure : (whileRunning ?? failure)
      const race = own.body.some((line) => line.includes('race detected')) && nearestAbove(races, own.to)
      const { from, to, body } = race || own
      const details = race
        ? { message: 'DATA RACE', places: stackPlaces(body) }
        : detailsIn(body, failure.groups.folder ?? importPath ?? '')
      return { from, to, heading: failure.from, test, scope: { package: importPath }, ...details }
    })
    return [
      ...withoutEmptyParents(failed),
      ...timeouts(lines).map((finding) => ({ ...finding, scope: { package: packageAt(finding.from) } })),
    ]
  },
}

function detailsIn(body: readonly string[], importPath: string): Pick<ToolFinding, 'message' | 'symptom' | 'places'> {
  const panic = body.find((line) => line.startsWith('panic: '))
  if (panic !== undefined)
    return { message: panic, symptom: panic.replace(/ \[recovered.*\]$/, ''), places: stackPlaces(body) }
  // `t.Log` and `t.Error` print in the same format, so the wording has to tell them apart.
  const logged = sections(body, LOGGED, /^\S/)
  const error = logged.find(isError)
  const entry = error ?? logged.at(-1)
  if (!entry) return { message: body[0] === EXAMPLE_OUTPUT ? messageIn(body) : NO_REASON }
  const { file = '', line } = entry.groups
  // `t.Error` lets a test go on, so a second error makes it another failure.
  const errors = logged.filter((other) => other === entry || isError(other))
  return {
    message: textOf(entry),
    symptom: errors.map(textOf).join('\n'),
    places: [...placeOf(firstMatch(entry.body, ERROR_TRACE)), ...placesIn(importPath, file, Number(line))],
  }
}

function isError({ groups: { message } }: Section): boolean {
  return message === undefined || ERROR_WORDS.test(message)
}

function textOf({ groups: { message = '' }, body }: Section): string {
  return messageIn([message, ...body.filter((text) => !/Error Trace:|^\s+\S+\.go:\d+$/.test(text))])
}

/** Drops the tests that failed only because a subtest did. */
function withoutEmptyParents(failed: readonly ToolFinding[]): ToolFinding[] {
  const keyOf = ({ scope, test }: ToolFinding): string => `${scope?.package} ${test}`
  const parents = new Set(
    failed.flatMap((finding) => {
      const parts = (finding.test ?? '').split('/').slice(0, MAX_SUBTEST_DEPTH)
      return parts.slice(1).map((_, depth) => keyOf({ ...finding, test: parts.slice(0, depth + 1).join('/') }))
    }),
  )
  return failed.filter(
    (finding) => !parents.has(keyOf(finding)) || ERROR_WORDS.test(finding.places ? finding.message : ''),
  )
}

/** gotestsum's summary names a package by its folder. */
function importPathOf(folder: string, packages: readonly LineMatch[]): string | undefined {
  const names = packages.map(({ groups: { name = '' } }) => name).sort((a, b) => a.length - b.length)
  return (
    names.find((name) => folder === '.' || `/${name}`.endsWith(`/${folder}`)) ?? (folder === '.' ? undefined : folder)
  )
}

function timeouts(lines: readonly string[]): ToolFinding[] {
  return sections(lines, TIMED_OUT, END).flatMap(({ from, to, body, groups: { message = '' } }) => {
    const places = stackPlaces(body).filter(({ path }) => path.endsWith('_test.go'))
    const stuck = matches(body, /^\s+(?<test>(?:Test|Example|Fuzz)\S*) \(\w[\w.]*\)$/).map(({ groups }) => groups.test)
    return (stuck.length > 0 ? stuck : [undefined]).slice(0, 100).map((test) => ({ from, to, test, message, places }))
  })
}

/** Go prints only a file's name. Its folder is a suffix of the import path, but the output does not show which one. */
function placesIn(importPath: string, file: string, line: number): Place[] {
  if (/[\\/]/.test(file)) return [{ path: file, line }]
  const parts = importPath.split('/').slice(0, MAX_FOLDERS)
  const guesses = parts.map((_, from) => ({ path: [...parts.slice(from), file].join('/'), speculative: true }))
  const folder = HOSTED_IMPORT_PATH.exec(importPath)?.groups?.folder ?? ''
  return [...guesses, { path: `./${folder}/${file}` }, { path: file }].map((place) => ({
    ...place,
    line,
    partial: true,
  }))
}
