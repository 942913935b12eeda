import { firstMatch, matches, messageIn, placeOf, sections, type Section } from '../scan.js'
import { anyPlaces } from '../stack.js'
import type { Finding, Tool } from '../tool.js'

const OUTPUT = /^---- (?<test>.+) stdout ----$/
const VERDICT = /^test (?<test>.+?)(?: - should panic)? \.\.\. FAILED$/
const NEXTEST =
  /^\s*(?:TRY \d+ )?(?<outcome>FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(?<test>\S.*)/
const NEXTEST_END = /^\s*(?:TRY \d+ )?(?:PASS|SLOW|SKIP|Summary) \[|^────/
const PANIC =
  /^\s*thread '(?<test>.*?)'(?: \(\d+\))? panicked at (?:'(?<message>.*)', )?(?:(?<path>\S+):(?<line>\d+):\d+:?$)?/
const DOCTEST = /^(?<path>\S+) - .*\(line (?<line>\d+)\)/
const AFTER_PANIC = /^\s*(?:stack backtrace:|note: run with)/

export const cargoTest: Tool = {
  name: 'cargo test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const explained = sections(lines, OUTPUT, /^(?:failures|successes):$/)
    const names = new Set(explained.map(({ groups }) => groups.test))
    // With --nocapture, a test's panic comes while it runs, on a thread of its name.
    const panics = new Map(panicsIn(lines).map((panic) => [panic.groups.test, panic]))
    const listed = sections(lines, /^failures:$/, /^(?! {4}\S)/).flatMap(({ from, body }) =>
      body.map((name, at) => ({ from: from + 1 + at, to: from + 2 + at, body: [], groups: { test: name.trim() } })),
    )
    const isCargo = lines.some((line) => line.startsWith('test result: FAILED'))
    const unexplained = [...sections(lines, VERDICT, /^/), ...(isCargo ? listed : [])]
      .filter(({ groups }) => !names.has(groups.test))
      .map((verdict) => panics.get(verdict.groups.test) ?? verdict)
    // nextest quotes these lines, and names the tests more fully.
    return lines.some((line) => NEXTEST.test(line)) ? [] : [...explained, ...unexplained].map(described)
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
      .map(described)
  },
}

export const rustPanic: Tool = {
  name: 'rust',
  category: 'other',
  rank: 'crash',
  find(lines) {
    // A tool that was installed from its source names its own `src/main.rs` in the same way.
    const speculative = !lines.some((line) => /^\s+Running `/.test(line))
    return panicsIn(lines)
      .map(described)
      .map(({ from, to, message, places = [] }) => ({
        from,
        to,
        message,
        identity: message,
        places: places.map((place) => ({ ...place, speculative })),
      }))
  },
}

/** With their first line in their body, as a captured report has it. */
function panicsIn(lines: readonly string[]): Section[] {
  return sections(lines, PANIC, /^(?:$|note: |test |FAILED$|error: )/).map((panic) => ({
    ...panic,
    body: lines.slice(panic.from, panic.to),
  }))
}

function described({ from, to, body, groups: { test = '', outcome } }: Section): Finding {
  const [panic] = sections(body, PANIC, AFTER_PANIC)
  const doctest = firstMatch([test], DOCTEST)
  const said = panic ? [panic.groups.message ?? '', ...panic.body] : body.filter((line) => /^\s*error\b/i.test(line))
  return {
    from,
    to,
    test,
    // A documentation test is named after its line, which moves.
    identity: test.replace(/ \(line \d+\)/, ''),
    message: messageIn(said, outcome),
    // The lines of its panic are those of the program that rustdoc made from it.
    places: doctest ? placeOf(doctest) : [...placeOf(panic?.groups), ...anyPlaces(body)],
  }
}
