import type { DiagnosedFailure, ListedTest, StepActivity, TestResults } from '../../model/diagnosis.js'
import { withoutWorkspace } from '../locations/machine-paths.js'
import type { ScopeReader } from '../locations/scopes.js'
import { normalise, normaliseName } from '../normalise.js'
import { anyOf, matches } from '../scan.js'
import { UNKNOWN_RUNNER } from '../tool.js'
import { countsIn } from './counts.js'
import type { Runner } from './runner.js'
import { RUNNERS } from './runners.js'

export interface ActivitySources {
  readonly lines: readonly string[]
  readonly scopes: ScopeReader
  readonly command: string
  readonly isAbridged: boolean
  readonly ignoredFailures: readonly DiagnosedFailure[]
}

/** Matches a line that says that work was skipped, unless it is a count or the work had already been done. */
const SKIP_NOTICE = /^(?!.*\b(?:up.to.date|already)\b).*(?<!\d )\bskip(?:ping|ped)?\b(?![:=]? ?\d|-)/i
/** In longer output, a word about skipping most likely comes from a tool that went on with its work. */
const MAX_LINES_OF_A_SKIPPED_STEP = 10
/** Only a runner whose signs are in the output is read further, which keeps a huge output cheap. */
const PRESENCE = new Map(
  RUNNERS.map((runner) => {
    const { summary, counts, noTests, passed, tool } = runner
    const signs = [summary, counts, noTests, tool === UNKNOWN_RUNNER ? passed : undefined]
    return [runner, anyOf(signs.flatMap((sign) => (sign ? withoutGroups(sign) : [])))]
  }),
)

/** Reads what a step's output shows about the work that did not fail. */
export function activityIn(sources: ActivitySources): StepActivity {
  const { lines, command, isAbridged, ignoredFailures } = sources
  const printed = lines.filter((line) => line.trim() !== '')
  const notices = printed.length > MAX_LINES_OF_A_SKIPPED_STEP ? [] : printed.filter((line) => SKIP_NOTICE.test(line))
  return {
    command: command.replace(/\s+/g, ' ').trim(),
    testResults: RUNNERS.flatMap((runner) => resultsOf(runner, sources) ?? []),
    output: isAbridged ? 'abridged' : printed.length === 0 ? 'none' : 'whole',
    skipNotices: notices.map(normalise),
    ignoredFailures,
  }
}

function resultsOf(runner: Runner, sources: ActivitySources): TestResults | undefined {
  const { lines, scopes, command } = sources
  const { tool, summary, counts = summary, stopped, stopsSilently, noTests } = runner
  const signs = lines.filter((line) => PRESENCE.get(runner)?.test(line))
  if (signs.length === 0) return undefined

  const countLines = matches(signs, counts).flatMap(({ groups }) => groups.counts ?? [])
  const hasStopped = stopped !== undefined && [command, ...lines].some((line) => stopped.test(line))
  return {
    tool,
    summaries: matches(signs, summary).length,
    counts: countLines.length > 0 ? countsIn(countLines) : runner.count?.(lines),
    tests: listedTests(runner, sources),
    groups: (runner.groups?.(lines) ?? []).map(({ from, scope, ...rest }) => ({
      ...rest,
      scope: scopes.at(from, scope),
    })),
    stoppedEarly: hasStopped ? 'yes' : stopsSilently ? 'unknown' : 'no',
    foundNoTests: signs.some((line) => noTests?.test(line)),
  }
}

function listedTests(runner: Runner, { lines, scopes }: ActivitySources): ListedTest[] {
  const scopeAt = runner.scopes?.(lines)
  return lines.flatMap((line, at) => {
    const skipped = runner.skipped?.exec(line)
    const { name, file, suite } = (skipped ?? runner.passed?.exec(line))?.groups ?? {}
    if (name === undefined) return []
    return {
      name: normaliseName(withoutWorkspace(name.replaceAll('\\#', '#'), scopes.workspace)),
      scope: scopes.at(at, { ...scopeAt?.(at), ...(file && { file }), ...(suite && { suite }) }),
      outcome: skipped ? 'skipped' : 'passed',
    }
  })
}

/** Removes the names of groups, because a joined pattern cannot have two groups of one name. */
function withoutGroups({ source }: RegExp): RegExp {
  return new RegExp(source.replace(/\(\?<\w+>/g, '(?:'))
}
