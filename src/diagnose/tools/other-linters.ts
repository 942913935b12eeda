import { diagnostics, firstMatch, listedUnder, placeOf, sections, startingWithFile, type Section } from '../scan.js'
import type { ToolFinding, Tool } from '../tool.js'

const ONE_LINE = [
  startingWithFile('rb|rake|gemspec', /:(?<line>\d+):\d+: [CWEF]: (?<message>.+)/), // RuboCop
  startingWithFile('md', /:(?<line>\d+)(?::\d+)? (?:error )?(?<message>MD\d{3}.+)/), // markdownlint
  startingWithFile(String.raw`\w+`, /:(?<line>\d+): (?<message>\S+ ==> .+)/), // codespell
  startingWithFile('ya?ml', /:(?<line>\d+):\d+: (?:\[error\] )?(?<message>[^[].+ [[(][a-z-]+[\])])$/), // actionlint, yamllint
  startingWithFile('kts?', /:(?<line>\d+):\d+:? (?!error: |warning: )(?<message>.+ [[(][\w:-]+[\])])$/), // ktlint, detekt
  startingWithFile(String.raw`\w+`, /:(?<line>\d+):\d+: (?:error|warning|note): (?<message>.+ \[SC\d+\])$/), // ShellCheck
  startingWithFile(String.raw`\w+`, /:(?<line>\d+):\d+ - (?<message>(?:Unknown|Forbidden) word .+)/), // CSpell
  /^(?<message>(?:High|Medium|Low): .+) At (?<path>\w+\.java):\[lines? (?<line>\d+)/, // SpotBugs
]
const UNDER_THEIR_FILE = [
  [/^FILE: (?<path>\S+)$/, /^ +(?<line>\d+) \| ERROR +\| (?<message>.+)/], // PHP_CodeSniffer
  [/^(?<path>\S+\.ya?ml)$/, /^(?<line>\d+):\d+ (?<message>\[[a-z-]+\] .+)/], // yamllint, on GitHub
] as const
const BANDIT = /^>> Issue: (?<message>.+)/
/** The error format of oxlint and other tools that use the miette library. */
const MIETTE = /^ {2}[×x] (?<message>\S.*)/
const SHELLCHECK = /^In (?<path>\S+) line (?<line>\d+):$/

/** Linters whose errors can be recognised by one or two patterns each. */
export const otherLinters: Tool = {
  name: 'linter',
  category: 'lint',
  rank: 'error',
  find: (lines, levels) => [
    ...ONE_LINE.flatMap((pattern) => diagnostics(lines, pattern)),
    ...UNDER_THEIR_FILE.flatMap(([file, row]) => listedUnder(lines, file, row)).filter(
      ({ from }) => levels[from] !== 'warning',
    ),
    ...explainedBelow(sections(lines, BANDIT, /^\S/), /^ +Location: (?<path>\S+?):(?<line>\d+)/),
    ...explainedBelow(sections(lines, MIETTE, /^$/), /^ +(?:╭─|,-)\[(?<path>\S+):(?<line>\d+):\d+\]$/),
    ...explainedBelow(sections(lines, SHELLCHECK, /^$/), /[\^-] (?<message>SC\d+.+)/),
  ],
}

/** Reads reports that have the message in their title and the location on a later line, or the other way round. */
function explainedBelow(reports: readonly Section[], rest: RegExp): ToolFinding[] {
  return reports.flatMap(({ from, to, body, groups }) => {
    const below = firstMatch(body, rest)
    const all = { ...groups, ...below }
    return below ? [{ from, to, message: all.message ?? '', places: placeOf(all) }] : []
  })
}
