import { firstMatch } from '../../diagnose/scan.js'
import type { PrintedStack } from './stack-traces.js'

export interface RunningTest {
  /** The runner's name, as in a diagnosis. */
  readonly tool: string
  readonly test: string
}

/** The probes ask Python's and Node's test runners. */
const STATED = /^Running (?<tool>pytest|unittest|node:test|jest|vitest) test: (?<test>.{1,500})$/
/** A Go test that waits for its subtests or for its turn is not the one that runs. */
const GO_WAITS = /^testing\.\(\*T\)\.(?:Run|Parallel)$|^testing\.tRunner\.func/

/** The test that a process was running, if exactly one was. */
export function runningTestIn(lines: readonly string[], stacks: readonly PrintedStack[]): RunningTest | undefined {
  const { tool, test } = firstMatch(lines, STATED) ?? {}
  if (tool !== undefined && test !== undefined) return { tool, test }
  const found = stacks.flatMap(({ frames }) => testOn(frames.map(({ name }) => name)) ?? [])
  return new Set(found.map((each) => each.test)).size === 1 ? found[0] : undefined
}

/** In compiled languages, a test is the function that its runner called. `names` are innermost first. */
function testOn(names: readonly string[]): RunningTest | undefined {
  const calledBy = (runner: RegExp): readonly string[] => {
    const at = names.findIndex((name) => runner.test(name))
    return names.slice(0, Math.max(at, 0)).toReversed()
  }
  const named = (tool: string, callees: readonly string[], pattern: RegExp): RunningTest | undefined => {
    const { suite, test } = firstMatch(callees, pattern) ?? {}
    return test === undefined ? undefined : { tool, test: suite === undefined ? test : `${suite}.${test}` }
  }
  const outermostFirst = names.toReversed()
  const isGoWaiting = names.some((name) => GO_WAITS.test(name))
  const inJunit = calledBy(/^org\.(?:junit|testng)\..*\.(?:invokeMethod|runReflectiveCall)$/)
  return (
    named('go test', isGoWaiting ? [] : calledBy(/^testing\.tRunner$/), /^[^.]+\.(?<test>(?:Test|Fuzz)\w*)/) ??
    named('cargo test', calledBy(/^test::__rust_begin_short_backtrace/), /^(?!core::)\w+::(?<test>[\w:]+)$/) ??
    named('junit', inJunit, /^(?!(?:java|jdk|sun)\.)(?<test>[\w.$]+)$/) ??
    named('googletest', outermostFirst, /\b(?<suite>[A-Za-z\d]+)_(?<test>\w+)_Test::TestBody$/) ??
    named('program', outermostFirst, /^(?<test>test_\w+)$/)
  )
}
