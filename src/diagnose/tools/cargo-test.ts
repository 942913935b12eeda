import { firstMatch, matches, messageIn, placeOf, sections, type Section } from '../scan.js'
import { stackPlaces } from '../stack.js'
import type { Finding, Tool } from '../tool.js'

const OUTPUT = /^---- (?<test>.+) stdout ----$/
const VERDICT = /^test (?<test>.+?)(?: - should panic)? \.\.\. FAILED$/
const NEXTEST =
  /^\s*(?:TRY \d+ )?(?<outcome>FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(?<test>\S.*)/
const NEXTEST_END = /^\s*(?:TRY \d+ )?(?:PASS|SLOW|SKIP|Summary) \[|^────/
const PANIC = /^\s*thread '.*?'(?: \(\d+\))? panicked at (?:'(?<message>.*)', )?(?:(?<path>\S+):(?<line>\d+):\d+:?$)?/
const PLACE = /(?:^\s*--> |', )(?<path>\S+\.rs):(?<line>\d+):\d+$/
const AFTER_PANIC = /^\s*(?:stack backtrace:|note: run with)/

export const cargoTest: Tool = {
  name: 'cargo test',
  category: 'test',
  rank: 'test',
  find(lines) {
    const explained = sections(lines, OUTPUT, /^(?:failures|successes):$/)
    const names = new Set(explained.map(({ groups }) => groups.test))
    const unexplained = sections(lines, VERDICT, /^/).filter(({ groups }) => !names.has(groups.test))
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

function described({ from, to, body, groups: { test = '', outcome } }: Section): Finding {
  const [panic] = sections(body, PANIC, AFTER_PANIC)
  const said = panic ? [panic.groups.message ?? '', ...panic.body] : body.filter((line) => /^\s*error\b/i.test(line))
  return {
    from,
    to,
    test,
    // A documentation test is named after its line, which moves.
    identity: test.replace(/ \(line \d+\)/, ''),
    message: messageIn(said, outcome),
    places: [...placeOf(panic?.groups), ...stackPlaces(body), ...placeOf(firstMatch(body, PLACE))],
  }
}
