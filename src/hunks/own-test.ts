import { posix } from 'node:path'
import type { Failure } from '../model/diagnosis.js'
import type { DiffHunk } from '../model/source.js'
import { isInstalled, isSameFile, type MentionedPlace } from './places.js'

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|[^/]+\.Tests?)\//
/** What marks a file name, without its extension, as a test's. The rest of the name is usually that of the source. */
const TEST_MARK = /^tests?(?:[_-]|$)|^Test(?=[A-Z])|[._-](?:tests?|spec|unittest|cy)$|(?<=[a-z\d])(?:Tests?|Spec|IT)$/
/** Files that tests share. A change to one can be the bug, like a change to the source. */
const HELPER = /(?:^|\/)(?:test[_-]?|spec_|rails_)?(?:helpers?|utils?|support|common|setup|conftest)\.\w+$/i
const HELPER_FOLDER = /(?:^|\/)(?:helpers?|utils?|support|common|fixtures?|data|__snapshots__)\//
const SCRIPT = /\.(?:py|[cm]?[jt]sx?|rb|php)$/
/** A line that belongs to the definition below it. */
const ATTRIBUTE = /^\s*(?:#\[|@\w)/

/** Lines of a file by their index. The end is not included. */
type Span = readonly [start: number, end: number]

export function isTestFile(path: string): boolean {
  return isNamedAsTest(path) || TEST_FOLDER.test(path)
}

/** The name of the module that a test file is about, in lower case. */
export function subjectOf(testFile: string): string {
  return posix.parse(testFile).name.replace(TEST_MARK, '').toLowerCase()
}

/**
 * The failing test's own file, as the output names it and as any changed files that may be it. A failure's path can be
 * in the source or in a helper, so the test's name and its stack trace are read too.
 */
export function ownTestFiles(
  { test, path }: Failure,
  places: readonly MentionedPlace[],
  changed: readonly string[],
): string[] {
  if (test === undefined) return []
  const inName = test.split(/::|\s/).find((word) => SCRIPT.test(word) && isNamedAsTest(word))
  const traced = places.map((place) => place.path).filter((each) => !isInstalled(each) && !HELPER.test(each))
  const own =
    inName ?? traced.find(isNamedAsTest) ?? traced.find((each) => isTestFile(each) && !HELPER_FOLDER.test(each))
  if (own === undefined) {
    const words = test.split(/[^\p{L}\w/-]+/u)
    return changed.filter((file) => isNamedAsTest(file) && words.includes(posix.parse(file).name))
  }
  return own === path ? [own] : [own, ...changed.filter((file) => isTestFile(file) && isSameFile(own, file))]
}

/** Those of one file's hunks that change a test which is written beside its source, as in Rust or in a doctest. */
export function hunksInInlineTest<T extends Pick<DiffHunk, 'path' | 'line' | 'endLine' | 'fileText'>>(
  hunks: readonly T[],
  test: string | undefined,
): T[] {
  const { path = '', fileText } = hunks.find((hunk) => hunk.fileText !== undefined) ?? {}
  if (test === undefined || fileText === undefined) return []
  const lines = fileText.split('\n')
  const spans = rustDoctest(test, path, lines) ?? namedTests(test, lines)
  return hunks.filter(({ line, endLine }) => spans.some(([start, end]) => line <= end && endLine > start))
}

/** Rust names a doctest by the line of its opening fence: `src/lib.rs - total (line 12)`. */
function rustDoctest(test: string, path: string, lines: readonly string[]): Span[] | undefined {
  const [, file, line] = /^(\S+) - .*\(line (\d+)\)/.exec(test) ?? []
  if (file === undefined) return undefined
  const start = Number(line) - 1
  return isSameFile(file, path) ? [[start, indexAfter(lines, start, (text) => /```|~~~/.test(text)) + 1]] : []
}

/** The definitions with the test's name. One that is not itself a test is source, and only its examples count. */
function namedTests(test: string, lines: readonly string[]): Span[] {
  const title = test.split(/::| [›>] /).at(-1) ?? ''
  const name = title.split('.').at(-1)
  return lines.flatMap((text, index): Span[] => {
    const isTitled = /^\s*(?:it|test)\W+(\w.*?)['"`]/.exec(text)?.[1] === title
    if (!isTitled && (name === undefined || /\b(?:fn|def|class) (\w+)/.exec(text)?.[1] !== name)) return []
    const start = lines.findLastIndex((above, at) => at < index && !ATTRIBUTE.test(above)) + 1
    const end = endOfBlock(lines, index)
    const isTest = isTitled || lines.slice(start, index).some((above) => /^\s*#\[[\w:]*test/.test(above))
    return isTest ? [[start, end]] : pythonExamples(lines, [index, end])
  })
}

/** A block ends with its closing bracket, or before the next line that is indented no further than its first. */
function endOfBlock(lines: readonly string[], start: number): number {
  const depth = lines[start]?.search(/\S/) ?? 0
  const next = indexAfter(lines, start, (text) => /^\s*[^\s)]/.test(text) && text.search(/\S/) <= depth)
  return next + Number(lines[next]?.trimStart().startsWith('}') ?? false)
}

/** An example is a prompt and the output after it. */
function pythonExamples(lines: readonly string[], [start, end]: Span): Span[] {
  return lines.slice(start, end).flatMap((text, offset): Span[] => {
    if (!/^\s*>>> /.test(text)) return []
    return [[start + offset, indexAfter(lines, start + offset, (below) => /^\s*(?:$|>>> |"""|''')/.test(below))]]
  })
}

/** The index of the first line after `start` that matches, or else the number of lines. */
function indexAfter(lines: readonly string[], start: number, matches: (text: string) => boolean): number {
  let index = start + 1
  while (index < lines.length && !matches(lines[index] ?? '')) index++
  return index
}

function isNamedAsTest(path: string): boolean {
  return TEST_MARK.test(posix.parse(path).name)
}
