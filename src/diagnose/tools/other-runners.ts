import { anyPlaces } from '../locations/stack.js'
import { messageIn, placeOf, sections, testFileAmong } from '../scan.js'
import { UNKNOWN_RUNNER, type Tool } from '../tool.js'

/** The line in which each runner names a failed test. */
const TITLES = [
  /^(?<test>\S.*) => (?<path>\S+\.[jt]sx?):(?<line>\d+):\d+$/, // Deno
  /^(?:Chrome|Firefox|Safari|HeadlessChrome)[^()]*\([^()]*\) (?!Executed)(?<test>.+) FAILED$/, // Karma
  /^\s*(?<path>\S+\.(?:swift|mm?)):(?<line>\d+): error: (?:-\[)?(?<test>[^:\]]+)\]? : (?<message>.+)/, // XCTest
  /^✘ Test (?<test>.+) recorded an issue at (?<path>\S+\.swift):(?<line>\d+):\d+: (?<message>.+)/, // Swift Testing
  /^\s+\d+\) (?:doc)?test (?<test>.+ \([A-Z][\w.]*\))$/, // ExUnit
  /^\s*- (?<test>.+) \*\*\* FAILED \*\*\*/, // ScalaTest
  /^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?<test>.+) \[E\]$/, // Dart
  /^\s+FAILED {2}(?<test>\S+ > .*\S)/, // Pest
  /^(?<test>\/\/\S+) +(?:FAILED|TIMEOUT) in /, // Bazel
  /^\s*\d+\/\d+ (?<test>\S+(?: \/ \S+)?) +(?:FAIL|TIMEOUT|ERROR) +[\d.]+s/, // Meson
  /^cucumber (?<path>\S+\.feature):(?<line>\d+) # Scenario(?: Outline)?: (?<test>.+)/, // Cucumber
  /^ {2}(?<path>\S+\.feature):(?<line>\d+) {2}(?<test>\S.*)/, // behave
  /^FAIL: (?<test>[\w./-]+)$/, // Automake
  /^error: '(?<test>[^']*test\.[^']+)' failed: ?(?<message>.+)?/, // Zig
  /^(?<path>\S+)\((?<line>\d+)\): (?:fatal )?error: in "(?<test>[^"]+)": (?<message>.+)/, // Boost.Test
  /^(?<path>[^\s:]+):(?<line>\d+):(?<test>\w+):FAIL(?:: ?(?<message>.+))?$/, // Unity
  /^(?<path>[^\s:]+):(?<line>\d+):[FE]:[^:]+:(?<test>\w+):\d+: (?<message>.+)/, // Check
  /^(?<test>\S.*): (?:Test Failed|Error During Test) at (?<path>\S+\.jl):(?<line>\d+)$/, // Julia
  /^(?:[─-]+ )?(?:\d+\. )?(?:Failure|Error) \('?(?<path>[^\s':]+\.[Rr]):(?<line>\d+):\d+'?\): (?<test>.+?)(?: [─-]+)?$/, // testthat
]
const END = /^$|^\s*(?:\(pass\)|[✓✔]|PASS|Test Case )/
/** Some runners leave a blank line between the message and its place. */
const LINES_TO_PLACE = 6

/** Test runners whose failures can be recognised by one pattern each. */
export const otherRunners: Tool = {
  name: UNKNOWN_RUNNER,
  category: 'test',
  rank: 'test',
  find: (lines) =>
    TITLES.flatMap((title) => sections(lines, title, END)).map(({ from, to, body, groups }) => ({
      from,
      to,
      test: groups.test,
      scope: { file: testFileAmong(placeOf(groups)) },
      message: groups.message ?? messageIn(body),
      places: [...placeOf(groups), ...anyPlaces(body), ...anyPlaces(continuation(lines, to))],
    })),
}

function continuation(lines: readonly string[], from: number): string[] {
  const following = lines.slice(from, from + LINES_TO_PLACE)
  const end = following.findIndex((line) => line !== '' && (END.test(line) || TITLES.some((title) => title.test(line))))
  return following.slice(0, end < 0 ? undefined : end)
}
