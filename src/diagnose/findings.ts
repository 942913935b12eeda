import type { Category } from '../model/diagnosis.js'
import { normalise, normaliseName } from './normalise.js'
import type { Line } from './peel.js'
import { coveredBy, firstLine } from './scan.js'
import { type Finding, type Rank, RANKS } from './tool.js'
import { TOOLS } from './tools/index.js'

export interface ToolFinding extends Finding {
  readonly tool: string
  readonly rank: Rank
  readonly category: Category
  readonly identity: string
}

/** A program that goes on this long after a stack trace has caught it. */
const MAX_LINES_AFTER_CRASH = 100
/** Errors beside failed tests may have been tolerated. They lead only when a build says that they stopped it. */
const BUILD_BROKEN =
  /\[(?:build|setup) failed\]$|^error: could not compile|^COMPILATION ERROR|^> Compilation (?:failed|error)/

/** What every tool makes of the output, reduced to the most telling kind, without repeats. */
export function findingsIn(lines: readonly Line[]): ToolFinding[] {
  const texts = lines.map(({ text }) => text)
  const levels = lines.map(({ level }) => level)
  const ofRank = (rank: Rank): ToolFinding[] =>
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
  const errors = outside(tests, ofRank('error'), lines.length)
  if (tests.length + errors.length > 0) {
    const isBuildBroken = texts.some((text) => BUILD_BROKEN.test(text))
    return distinct(isBuildBroken ? [...errors, ...tests] : [...tests, ...errors])
  }

  for (const rank of RANKS.slice(RANKS.indexOf('install'))) {
    const all = ofRank(rank)
    const found = rank === 'crash' ? all.filter(({ to }) => lines.length - to < MAX_LINES_AFTER_CRASH).reverse() : all
    if (found.length > 0) return distinct(found)
  }
  return []
}

/** Tests print compiler errors and the like as their own output. */
function outside(tests: readonly Finding[], errors: readonly ToolFinding[], lineCount: number): ToolFinding[] {
  const isInTest = coveredBy(tests, lineCount)
  const unclaimed = errors.filter(({ from }) => !isInTest(from))
  // Where two tools recognise a line, the one registered first has it.
  return unclaimed.filter(({ from }, index) => from !== unclaimed[index - 1]?.from)
}

/** Retries and summaries repeat a failure. The first report that has a place is kept. */
function distinct(findings: readonly ToolFinding[]): ToolFinding[] {
  const kept = new Map<string, ToolFinding>()
  for (const finding of findings) {
    const [place] = finding.places ?? []
    const key = finding.test === undefined ? [finding.identity, place?.path, place?.line].join() : finding.identity
    const earlier = kept.get(key)
    if (!earlier || (place && !earlier.places?.length)) kept.set(key, finding)
  }
  return [...kept.values()]
}

/** Line numbers are left out, so that a failure is still itself on a neighbouring commit. */
function identityOf({ identity, test, message, places }: Finding): string {
  if (identity !== undefined) return test === undefined ? normalise(identity) : normaliseName(identity)
  if (test !== undefined) return normaliseName(test)
  const file = places?.[0]?.path.replace(/^\.[\\/]/, '')
  return normalise(file === undefined ? firstLine(message) : `${file}: ${firstLine(message)}`)
}
