import { posix } from 'node:path'
import type { Failure } from '../model/diagnosis.js'
import type { DiffHunk, LineRange } from '../model/source.js'
import { namesAroundLines } from './definitions.js'
import { hunksInInlineTest, isTestFile, ownTestFiles, subjectOf } from './own-test.js'
import { isSameFile, MAX_PLACES, placesIn, type MentionedPlace } from './places.js'

/** A hunk this close to a line of the stack trace is likely to be in the same function. */
const NEAR_LINES = 10
/** Jest and pytest mark the failing line of the source that they quote. */
const QUOTED_LINE = /^\s*>\s+(?:\d+ \||assert )/
const DOCUMENT =
  /\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$|^(?:docs?|\.github)\/|(?:^|\/)(?:LICEN[CS]E|CHANGE(?:LOG|S)|README|NEWS)(?:\.txt)?$/

export interface Clues {
  readonly failure: Failure
  /** The failing step's output. */
  readonly output: readonly string[]
}

type Suspect = LineRange & Pick<DiffHunk, 'fileText'>

/**
 * Orders the indexes of the hunks by suspicion: those near the stack trace or in a function that the test names, and
 * then file by file. The failure points to the first `hints` of them. Hunks in the failing test are left out, because a
 * revert that removes or changes the test proves nothing.
 */
export function rankHunks(
  hunks: readonly Suspect[],
  { failure, output }: Clues,
): { candidates: number[]; hints: number } {
  const places = placesIn(failure, output)
  const files = byFile(hunks)
  const testFiles = ownTestFiles(failure, places, [...files.keys()])
  const subjects = testFiles.map(subjectOf)
  const mentioned = namesIn({ failure, output })

  const ranked = [...files]
    .filter(([path]) => !testFiles.includes(path))
    .flatMap(([path, inFile], position) => {
      const inTrace = places.filter((place) => isSameFile(place.path, path))
      const order = inTrace[0] ? places.indexOf(inTrace[0]) : MAX_PLACES + untracedRank(path, subjects)
      const inTest = hunksInInlineTest(inFile, failure.test)
      const isSource = !DOCUMENT.test(path) && !isTestFile(path)
      const names = isSource ? namesAroundLines(inFile.at(-1)?.fileText ?? '') : []
      return inFile
        .filter((hunk) => !inTest.includes(hunk))
        .map((hunk) => {
          const distance = Math.min(NEAR_LINES + 1, ...inTrace.map((place) => distanceTo(hunk, place)))
          const isNamed = names[hunk.line - 1]?.some((name) => mentioned.has(plainName(name))) ?? false
          const clues = Number(isNamed) + Number(distance <= NEAR_LINES)
          return { index: hunk.index, clues, order, position, distance }
        })
    })
    .sort((a, b) => b.clues - a.clues || a.order - b.order || a.position - b.position || a.distance - b.distance)
  const hints = ranked.filter(({ clues, order }) => clues > 0 || order <= MAX_PLACES).length
  return { candidates: ranked.map(({ index }) => index), hints }
}

function byFile(hunks: readonly Suspect[]): Map<string, (Suspect & { index: number })[]> {
  const files = new Map(hunks.map(({ path }) => [path, new Array<Suspect & { index: number }>()]))
  for (const [index, hunk] of hunks.entries()) files.get(hunk.path)?.push({ ...hunk, index })
  return files
}

/** The words of the test's title, and the functions that its failing line calls. */
function namesIn({ failure: { test = '', message }, output }: Clues): Set<string> {
  const quoted = output.filter((line) => QUOTED_LINE.test(line))
  const called = [message, ...quoted].join('\n').match(/(?<!\w)\w+(?=\()/g) ?? []
  const titled = test.match(/\w+/g)?.map((word) => word.replace(/^test_?/i, '')) ?? []
  return new Set([...called, ...titled].map(plainName))
}

/** `TestAddTax` and `test_add_tax` are both about `addTax`. */
function plainName(name: string): string {
  return name.replaceAll('_', '').toLowerCase()
}

/** Of the files that the output does not name, the test's subject comes first, then source, tests and documents. */
function untracedRank(path: string, subjects: readonly string[]): number {
  if (DOCUMENT.test(path)) return 3
  if (isTestFile(path)) return 2
  return subjects.includes(moduleName(path)) ? 0 : 1
}

function distanceTo({ line, endLine }: LineRange, place: MentionedPlace): number {
  return place.line === undefined ? Infinity : Math.max(0, line - place.line, place.line - endLine)
}

/** A file such as `cart/index.js` goes by the name of its folder. */
function moduleName(path: string): string {
  const { dir, name } = posix.parse(path)
  return (/^(?:index|__init__|mod)$/.test(name) ? posix.basename(dir) : name).toLowerCase()
}
