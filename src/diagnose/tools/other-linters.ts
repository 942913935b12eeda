import { diagnostics, firstMatch, placeOf, sections, startingWithFile, type Section } from '../scan.js'
import type { Finding, Tool } from '../tool.js'

const ONE_LINE = [
  startingWithFile('rb|rake|gemspec', /:(?<line>\d+):\d+: [CWEF]: (?<message>.+)/), // RuboCop
  startingWithFile('md', /:(?<line>\d+)(?::\d+)? (?:error )?(?<message>MD\d{3}.+)/), // markdownlint
  startingWithFile(String.raw`\w+`, /:(?<line>\d+): (?<message>\S+ ==> .+)/), // codespell
  startingWithFile('ya?ml', /:(?<line>\d+):\d+: (?:\[error\] )?(?<message>[^[].+ [[(][a-z-]+[\])])$/), // actionlint, yamllint
  startingWithFile('kts?', /:(?<line>\d+):\d+:? (?!error: |warning: )(?<message>.+ [[(][\w:-]+[\])])$/), // ktlint, detekt
]
const SHELLCHECK = /^In (?<path>\S+) line (?<line>\d+):$/
const BIOME = startingWithFile(String.raw`\w+`, /(?::(?<line>\d+):\d+)? [a-z][\w/]+ +(?:FIXABLE +)?━+$/)

/** Linters that need no more than a line each. */
export const otherLinters: Tool = {
  name: 'linter',
  category: 'lint',
  rank: 'error',
  find: (lines) => [
    ...ONE_LINE.flatMap((pattern) => diagnostics(lines, pattern)),
    ...explainedBelow(sections(lines, SHELLCHECK, /^$/), /\^ ?-* (?<message>SC\d+.+)/),
    ...explainedBelow(sections(lines, BIOME, /^\S/), /^ {2}[×✖] (?<message>.+)/),
  ],
}

function explainedBelow(reports: readonly Section[], explanation: RegExp): Finding[] {
  return reports.flatMap(({ from, to, body, groups }) => {
    const message = firstMatch(body, explanation)?.message
    return message === undefined ? [] : [{ from, to, message, places: placeOf(groups) }]
  })
}
