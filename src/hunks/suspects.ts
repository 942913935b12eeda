import { posix } from 'node:path'
import type { Failure } from '../model/diagnosis.js'
import type { DiffHunk, LineRange } from '../model/source.js'
import { hunksInInlineTest, isTestFile, ownTestFiles, subjectOf } from './own-test.js'
import { isSameFile, MAX_PLACES, placesIn, type Place } from './places.js'

/** A hunk this close to a line of the stack trace is likely to be in the same function. */
const NEAR_LINES = 10
const DOCUMENT =
  /\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$|^(?:docs?|\.github)\/|(?:^|\/)(?:LICEN[CS]E|CHANGE(?:LOG|S)|README|NEWS)(?:\.txt)?$/

export interface Clues {
  readonly failure: Failure
  /** The failing step's output. */
  readonly output: readonly string[]
}

/**
 * Orders the indexes of the hunks by suspicion. The failure points to the first `hints` of them. Hunks in the failing
 * test are left out, because a revert that removes or changes the test proves nothing.
 */
export function rankHunks(
  hunks: readonly (LineRange & Pick<DiffHunk, 'fileText'>)[],
  { failure, output }: Clues,
): { candidates: number[]; hints: number } {
  const places = placesIn(failure, output)
  const byPath = new Map<string, ((typeof hunks)[number] & { index: number })[]>()
  for (const [index, hunk] of hunks.entries())
    byPath.set(hunk.path, [...(byPath.get(hunk.path) ?? []), { ...hunk, index }])
  const testFiles = ownTestFiles(failure, places, [...byPath.keys()])
  const subjects = testFiles.map(subjectOf)

  const ranked = [...byPath]
    .filter(([path]) => !testFiles.includes(path))
    .flatMap(([path, inFile], position) => {
      const inTrace = places.filter((place) => isSameFile(place.path, path))
      const order = inTrace[0] ? places.indexOf(inTrace[0]) : MAX_PLACES + untracedRank(path, subjects)
      const inTest = hunksInInlineTest(inFile, failure.test)
      return inFile
        .filter((hunk) => !inTest.includes(hunk))
        .map((hunk) => {
          const distance = Math.min(NEAR_LINES + 1, ...inTrace.map((place) => distanceTo(hunk, place)))
          return { index: hunk.index, isFar: Number(distance > NEAR_LINES), order, position, distance }
        })
    })
    .sort((a, b) => a.isFar - b.isFar || a.order - b.order || a.position - b.position || a.distance - b.distance)
  return {
    candidates: ranked.map(({ index }) => index),
    hints: ranked.filter(({ order }) => order <= MAX_PLACES).length,
  }
}

/** Of the files that the output does not name, the test's subject comes first, then source, tests and documents. */
function untracedRank(path: string, subjects: readonly string[]): number {
  if (DOCUMENT.test(path)) return 3
  if (isTestFile(path)) return 2
  return subjects.includes(moduleName(path)) ? 0 : 1
}

function distanceTo({ line, endLine }: LineRange, place: Place): number {
  return place.line === undefined ? Infinity : Math.max(0, line - place.line, place.line - endLine)
}

/** A file such as `cart/index.js` goes by the name of its folder. */
function moduleName(path: string): string {
  const { dir, name } = posix.parse(path)
  return (/^(?:index|__init__|mod)$/.test(name) ? posix.basename(dir) : name).toLowerCase()
}
