import { posix } from 'node:path'
import type { Failure } from '../model/diagnosis.js'
import type { LineRange } from '../model/source.js'

/** A hunk this close to a line of the stack trace is likely to be in the same function. */
const NEAR_LINES = 10
const MAX_PLACES = 200
const MAX_LINE_LENGTH = 1000

/** `a.js:3`, `a.ts(3,1)`, `"a.py", line 3`, `A.cs:line 3` and `a.php on line 3`. */
const PLACE = /(?<![\p{L}\w@+./-])([\p{L}\w@+./-]+\.[A-Za-z]\w*)(?::|\(|", line |:line | on line )(\d+)/gu
const INSTALLED = /^.*\/(?:node_modules|site-packages|dist-packages)\//
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|[^/]+\.Tests?)\//
/** What marks a file name, without its extension, as a test's. The rest of the name is usually that of the source. */
const TEST_MARK = /^tests?(?:[_-]|$)|^Test(?=[A-Z])|[._-](?:tests?|spec|unittest|cy)$|(?<=[a-z\d])(?:Tests?|Spec|IT)$/
const DOCUMENT =
  /\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$|^(?:docs?|\.github)\/|(?:^|\/)(?:LICEN[CS]E|CHANGE(?:LOG|S)|README|NEWS)(?:\.txt)?$/

interface Place {
  readonly path: string
  readonly line?: number
}

export interface Clues {
  readonly failure: Failure
  /** The failing step's output. */
  readonly output: readonly string[]
}

export function isTestFile(path: string): boolean {
  return isNamedAsTest(path) || TEST_FOLDER.test(path)
}

/**
 * Orders the indexes of the hunks by suspicion. The failure points to the first `hints` of them. Hunks in the failing
 * test's own file are left out, because a revert that removes or changes the test proves nothing.
 */
export function rankHunks(hunks: readonly LineRange[], clues: Clues): { candidates: number[]; hints: number } {
  const places = placesIn(clues)
  const paths = [...new Set(hunks.map(({ path }) => path))]
  const testFiles = ownTestFiles(clues.failure, places, paths)
  const subjects = testFiles.map((path) => stem(path).replace(TEST_MARK, '').toLowerCase())

  const files = paths
    .filter((path) => !testFiles.includes(path))
    .map((path) => {
      const inTrace = places.filter((place) => isSameFile(place.path, path))
      const isSubject = !isTestFile(path) && !DOCUMENT.test(path) && subjects.includes(moduleName(path))
      const order = inTrace[0] ? places.indexOf(inTrace[0]) : MAX_PLACES + (isSubject ? 0 : laterRank(path))
      return { path, inTrace, order, isHint: order <= MAX_PLACES }
    })
    .sort((a, b) => a.order - b.order)
  const fileOf = new Map(files.map((file, position) => [file.path, { ...file, position }]))

  const ranked = hunks
    .flatMap((hunk, index) => {
      const file = fileOf.get(hunk.path)
      if (!file) return []
      const distance = Math.min(NEAR_LINES + 1, ...file.inTrace.map((place) => distanceTo(hunk, place)))
      return { index, file, distance, isFar: distance > NEAR_LINES }
    })
    .sort((a, b) => Number(a.isFar) - Number(b.isFar) || a.file.position - b.file.position || a.distance - b.distance)
  return { candidates: ranked.map(({ index }) => index), hints: ranked.filter(({ file }) => file.isHint).length }
}

/** Among files that nothing points to, source comes first, then other tests, then documents. */
function laterRank(path: string): number {
  if (DOCUMENT.test(path)) return 3
  return isTestFile(path) ? 2 : 1
}

/** The output is read from the test's name onwards first, because what comes before is about other failures. */
function placesIn({ failure, output }: Clues): Place[] {
  const name = failure.test?.split(/::| [›>] /).at(-1)
  const start =
    name === undefined
      ? 0
      : Math.max(
          0,
          output.findIndex((line) => line.includes(name)),
        )
  const places: Place[] = failure.path === undefined ? [] : [{ path: failure.path, line: failure.line }]
  for (const text of [...failure.message.split('\n'), ...output.slice(start), ...output.slice(0, start)]) {
    for (const [, path = '', line] of text.slice(0, MAX_LINE_LENGTH).replaceAll('\\', '/').matchAll(PLACE)) {
      places.push({ path: path.replace(/^(?:\.\.?\/)+/, ''), line: Number(line) })
    }
    if (places.length >= MAX_PLACES) break
  }
  return places.slice(0, MAX_PLACES)
}

/** A failure's own path can be in the source or in a helper, so its name and its stack trace are read too. */
function ownTestFiles({ test, path }: Failure, places: readonly Place[], changed: readonly string[]): string[] {
  if (test === undefined) return []
  const words = test.split(/[^\p{L}\w/-]+/u)
  const inName = test.split(/::|\s/).find((word) => /\.\w+$/.test(word) && isNamedAsTest(word))
  const traced = places.map((place) => place.path).filter((each) => !INSTALLED.test(each))
  const own = [path, inName, ...traced].find((each) => each && isNamedAsTest(each)) ?? traced.find(isTestFile)
  const isOwn = (file: string): boolean =>
    own === undefined ? isNamedAsTest(file) && words.includes(stem(file)) : isSameFile(own, file)
  if (own !== undefined && own === path) return [own]
  return [...changed.filter((file) => isTestFile(file) && isOwn(file)), ...(own === undefined ? [] : [own])]
}

/** A tool prints a path as absolute, as relative to some folder of the repository, or as that of an installed copy. */
function isSameFile(printed: string, path: string): boolean {
  const relative = printed.replace(INSTALLED, '')
  if (`/${path}`.endsWith(`/${relative}`)) return true
  return relative.startsWith('/') && relative.endsWith(`/${path}`)
}

function distanceTo({ line, endLine }: LineRange, place: Place): number {
  return place.line === undefined ? Infinity : Math.max(0, line - place.line, place.line - endLine)
}

function isNamedAsTest(path: string): boolean {
  return TEST_MARK.test(stem(path))
}

function stem(path: string): string {
  return posix.parse(path).name
}

/** A file such as `cart/index.js` goes by the name of its folder. */
function moduleName(path: string): string {
  return (/^(?:index|__init__|mod)$/.test(stem(path)) ? posix.basename(posix.dirname(path)) : stem(path)).toLowerCase()
}
