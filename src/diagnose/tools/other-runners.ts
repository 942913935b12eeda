import { anyPlaces } from '../locations/stack.js'
import { firstMatch, messageIn, placeOf, sections, testFileAmong } from '../scan.js'
import type { Tool } from '../tool.js'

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
]
const END = /^$|^\s*(?:\(pass\)|[✓✔]|PASS|Test Case )/
const DART_PLACE = /^\s*(?<path>[\w./-]+\.dart) (?<line>\d+)/

/** Test runners whose failures can be recognised by one pattern each. */
export const otherRunners: Tool = {
  name: 'test runner',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    TITLES.flatMap((title) => sections(lines, title, END)).map(({ from, to, body, groups }) => ({
      from,
      to,
      test: groups.test,
      scope: { file: testFileAmong(placeOf(groups)) },
      message: groups.message ?? messageIn(body),
      places: [...placeOf(groups), ...anyPlaces(body), ...placeOf(firstMatch(body, DART_PLACE))],
    })),
}
