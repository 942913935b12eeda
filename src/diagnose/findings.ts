import type { Category } from '../model/diagnosis.js'
import { SHOWN_MESSAGE_LINES } from './limits.js'
import type { OutputLine } from './output-lines.js'
import { coveredBy } from './scan.js'
import { RANKS, type Rank, type ToolFinding } from './tool.js'
import { TOOLS } from './tools/index.js'

export interface RankedFinding extends ToolFinding {
  readonly tool: string
  readonly rank: Rank
  readonly category: Category
  /** `message` has only the first lines of this. */
  readonly wholeMessage: string
  readonly namesMayRepeat?: true
}

/** A program that prints this many lines after a stack trace has handled the exception. */
const MAX_LINES_AFTER_CRASH = 100
/** Compiler errors rank above failed tests only if the build says that it failed. Otherwise they may be harmless. */
const BUILD_BROKEN =
  /\[(?:build|setup) failed\]$|^error: could not compile|^COMPILATION ERROR|^> Compilation (?:failed|error)/

/** Runs every tool parser on the output, and keeps the findings of the best rank. */
export function findingsIn(lines: readonly OutputLine[], command: string): RankedFinding[] {
  const texts = lines.map(({ text }) => text)
  const levels = lines.map(({ level }) => level)
  const ofRank = (rank: Rank): RankedFinding[] =>
    TOOLS.filter((tool) => tool.rank === rank)
      .flatMap((tool) =>
        tool.find(texts, levels, command).map((finding) => ({
          ...finding,
          tool: tool.name,
          rank,
          category: finding.category ?? tool.category,
          message: finding.message.split('\n', SHOWN_MESSAGE_LINES).join('\n'),
          wholeMessage: finding.message,
          namesMayRepeat: tool.namesMayRepeat,
        })),
      )
      .sort((a, b) => a.from - b.from)

  const tests = ofRank('test')
  const errors = outsideTests(tests, ofRank('error'), lines.length)
  if (tests.length + errors.length > 0) {
    const isBuildBroken = texts.some((text) => BUILD_BROKEN.test(text))
    return isBuildBroken ? [...errors, ...tests] : [...tests, ...errors]
  }

  for (const rank of RANKS.slice(RANKS.indexOf('install'))) {
    const all = ofRank(rank)
    const found = rank === 'crash' ? all.filter(({ to }) => lines.length - to < MAX_LINES_AFTER_CRASH).reverse() : all
    if (found.length > 0) return rank === 'summary' ? withPlaceOf(ofRank('pointer'), found) : found
  }
  return []
}

/** A build tool's summary says which task failed. Only the output of that task's own tool says where. */
function withPlaceOf([pointer]: readonly RankedFinding[], summaries: readonly RankedFinding[]): RankedFinding[] {
  const lacksPlace = ({ category, places = [] }: RankedFinding): boolean =>
    places.length === 0 && ['lint', 'typecheck', 'compile', 'other'].includes(category)
  const [summary, ...others] = summaries
  if (!summary || others.length > 0 || !lacksPlace(summary) || !pointer?.places?.[0]?.line) return [...summaries]
  return [{ ...summary, places: pointer.places, heading: pointer.from }]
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
