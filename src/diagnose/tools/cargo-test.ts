import { anyPlaces } from '../locations/stack.js'
import { firstMatch, matches, messageIn, nearestAbove, placeOf, sections, type Section } from '../scan.js'
import type { Tool, ToolFinding } from '../tool.js'

const OUTPUT = /^---- (?<test>.+) stdout ----$/
const FAILED_TEST = /^test (?<test>.+?)(?: - should panic)? \.\.\. FAILED$/
const NEXTEST =
  /^\s*(?:TRY \d+ )?(?<outcome>FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(?<test>\S.*)/
const NEXTEST_END = /^\s*(?:TRY \d+ )?(?:PASS|SLOW|SKIP|Summary) \[|^────/
const PANIC =
  /^\s*thread '(?<test>.*?)'(?: \(\d+\))? panicked at (?:'(?<message>.*)', )?(?:(?<path>\S+):(?<line>\d+):\d+:?$)?/
const OVERFLOW = /^thread '(?!main'|<unknown>'|rustc'|[\w-]*-)(?<test>[^']+)'(?: \(\d+\))? has overflowed its stack/
const BINARY =
  /^\s+(?:Running (?:unittests )?(?<source>\S+) \(.*[\\/](?<target>\w+)-[\da-f]{16}(?:\.exe)?\)|Doc-tests (?<crate>\S+))$/
const DOCTEST = /^(?<path>\S+) - .*\(line (?<line>\d+)\)/
const AFTER_PANIC = /^\s*(?:stack backtrace:|note: run with)/

export const cargoTest: Tool = {
  name: 'cargo test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const explained = sections(lines, OUTPUT, /^(?:failures|successes):$/)
    const names = new Set(explained.map(({ groups }) => groups.test))
    // With --nocapture, a panic is printed while the test runs, on a thread that is named after the test.
    const panics = new Map(panicsIn(lines).map((panic) => [panic.groups.test, panic]))
    const listed = sections(lines, /^failures:$/, /^(?! {4}\S)/).flatMap(({ from, body }) =>
      body.map((name, at) => ({ from: from + 1 + at, to: from + 2 + at, body: [], groups: { test: name.trim() } })),
    )
    const isCargo = lines.some((line) => line.startsWith('test result: FAILED'))
    const unexplained = [...sections(lines, FAILED_TEST, /^/), ...(isCargo ? listed : [])]
      .filter(({ groups }) => !names.has(groups.test))
      .map((failure) => panics.get(failure.groups.test) ?? failure)
    // nextest repeats these lines and gives fuller test names, so its parser takes over.
    if (lines.some((line) => NEXTEST.test(line))) return []
    const found = [...[...explained, ...unexplained].map(findingOf), ...overflowsIn(lines)]
    const binaryAt = found.length > 0 ? testBinariesIn(lines) : undefined
    return found.map((finding) => ({ ...finding, scope: { package: binaryAt?.(finding.from) } }))
  },
}

export const nextest: Tool = {
  name: 'nextest',
  category: 'test',
  rank: 'test',
  find(lines) {
    const flaky = new Set(
      matches(lines, /^\s*(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[.*?\] (?:\([ \d/]+\) )?(?<test>\S.*)/).map(
        ({ groups }) => groups.test,
      ),
    )
    return sections(lines, NEXTEST, NEXTEST_END)
      .filter(({ groups }) => !flaky.has(groups.test))
      .map(findingOf)
  },
}

export const rustPanic: Tool = {
  name: 'rust',
  category: 'other',
  rank: 'crash',
  find(lines) {
    // A tool built by `cargo install` also prints `src/main.rs`, so the path is certain only after `cargo run`.
    const speculative = !lines.some((line) => /^\s+Running `/.test(line))
    return panicsIn(lines)
      .map(findingOf)
      .map(({ from, to, message, places = [] }) => ({
        from,
        to,
        message,
        places: places.map((place) => ({ ...place, speculative })),
      }))
  },
}

/** Returns the test binary that printed a line: its crate or test target, and its source file. */
export function testBinariesIn(lines: readonly string[]): (at: number) => string | undefined {
  const [binaries, starts] = [matches(lines, BINARY), matches(lines, /^running \d+ tests?$/)]
  // Cargo and the binaries write to different streams, which a log may hold in a slightly different order.
  const inOrder =
    binaries.length === starts.length
      ? binaries.map((binary, at) => ({ ...binary, from: starts[at]?.from ?? 0 }))
      : binaries
  return (at) => {
    const { target, source = 'doc-tests', crate } = nearestAbove(inOrder, at)?.groups ?? {}
    return (target ?? crate) && `${target ?? crate} ${source.replaceAll('\\', '/')}`
  }
}

/** A stack overflow aborts the whole binary, which then reports no result. */
function overflowsIn(lines: readonly string[]): ToolFinding[] {
  return matches(lines, OVERFLOW).map(({ from, groups: { test } }) => ({
    from,
    to: from + 2,
    test,
    message: 'has overflowed its stack',
  }))
}

/** Finds panics. Each body includes the "panicked at" line, as the captured output of a test does. */
function panicsIn(lines: readonly string[]): Section[] {
  return sections(lines, PANIC, /^(?:$|note: |test |FAILED$|error: )/).map((panic) => ({
    ...panic,
    body: lines.slice(panic.from, panic.to),
  }))
}

function findingOf({ from, to, body, groups: { test = '', outcome } }: Section): ToolFinding {
  const [panic] = sections(body, PANIC, AFTER_PANIC)
  const doctest = firstMatch([test], DOCTEST)
  const messageLines = panic
    ? [panic.groups.message ?? '', ...panic.body]
    : body.filter((line) => /^\s*error\b/i.test(line))
  return {
    from,
    to,
    test,
    // A doctest's name contains its line number, which changes between commits.
    name: test.replace(/ \(line \d+\)/, ''),
    message: messageIn(messageLines, outcome),
    // A doctest's panic has the line numbers of the program that rustdoc generated, so they are not used.
    places: doctest ? placeOf(doctest) : [...placeOf(panic?.groups), ...anyPlaces(body)],
  }
}
