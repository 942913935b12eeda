import type { Category } from '../model/diagnosis.js'
import { firstLine } from '../text/clip.js'
import { normalise, normaliseName } from './normalise.js'
import type { OutputLine } from './output-lines.js'
import { coveredBy } from './scan.js'
import { RANKS, type Rank, type ToolFinding } from './tool.js'
import { TOOLS } from './tools/index.js'

export interface RankedFinding extends ToolFinding {
  readonly tool: string
  readonly rank: Rank
  readonly category: Category
  readonly identity: string
}

/** A program that prints this many lines after a stack trace has handled the exception. */
const MAX_LINES_AFTER_CRASH = 100
/** Compiler errors rank above failed tests only if the build says that it failed. Otherwise they may be harmless. */
const BUILD_BROKEN =
  /\[(?:build|setup) failed\]$|^error: could not compile|^COMPILATION ERROR|^> Compilation (?:failed|error)/

/** Runs every tool parser on the output, and keeps the findings of the best rank, without duplicates. */
export function findingsIn(lines: readonly OutputLine[]): RankedFinding[] {
  const texts = lines.map(({ text }) => text)
  const levels = lines.map(({ level }) => level)
  const ofRank = (rank: Rank): RankedFinding[] =>
    TOOLS.filter((tool) => tool.rank === rank)
      .flatMap((tool) =>
        tool.find(texts, levels).map((finding) => ({
          ...finding,
          tool: tool.name,
          rank,
          category: finding.category ?? tool.category,
          identity: identityOf(finding),
        })),
      )
      .sort((a, b) => a.from - b.from)

  const tests = ofRank('test')
  const errors = outsideTests(tests, ofRank('error'), lines.length)
  if (tests.length + errors.length > 0) {
    const isBuildBroken = texts.some((text) => BUILD_BROKEN.test(text))
    return withoutRepeats(isBuildBroken ? [...errors, ...tests] : [...tests, ...errors])
  }

  for (const rank of RANKS.slice(RANKS.indexOf('install'))) {
    const all = ofRank(rank)
    const found = rank === 'crash' ? all.filter(({ to }) => lines.length - to < MAX_LINES_AFTER_CRASH).reverse() : all
    if (found.length > 0) return withoutRepeats(found)
  }
  return []
}

/** Drops the errors that lie inside a failed test's report: they are that test's own output. */
function outsideTests(
  tests: readonly ToolFinding[],
  errors: readonly RankedFinding[],
  lineCount: number,
): RankedFinding[] {
  const isInTest = coveredBy(tests, lineCount)
  const unclaimed = errors.filter(({ from }) => !isInTest(from))
  // When two parsers recognise the same line, the one that comes first in `TOOLS` wins.
  return unclaimed.filter(({ from }, index) => from !== unclaimed[index - 1]?.from)
}

/** Drops the repeats that retries and summaries print, keeping the first report that has a location. */
function withoutRepeats(findings: readonly RankedFinding[]): RankedFinding[] {
  const kept = new Map<string, RankedFinding>()
  for (const finding of findings) {
    const [place] = finding.places ?? []
    const key = finding.test === undefined ? [finding.identity, place?.path, place?.line].join() : finding.identity
    const earlier = kept.get(key)
    if (!earlier || (place && !earlier.places?.length)) kept.set(key, finding)
  }
  return [...kept.values()]
}

/** An identity has no line number, so that a failure still matches on a neighbouring commit. */
function identityOf({ identity, test, message, places }: ToolFinding): string {
  if (identity !== undefined) return test === undefined ? normalise(identity) : normaliseName(identity)
  if (test !== undefined) return normaliseName(test)
  const file = places?.[0]?.path.replace(/^\.[\\/]/, '')
  return normalise(file === undefined ? firstLine(message) : `${file}: ${firstLine(message)}`)
}
