import { firstMatch, messageIn, placeOf, sections, startingWithFile, type Section } from '../scan.js'
import type { ToolFinding, Tool } from '../tool.js'

const WEBPACK =
  /^(?:\[tsl\] )?ERROR(?:\[\w+\])? in (?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)(?:[ :(](?<line>\d+)[:,]\d+[\d:)-]*)?$/
const ESBUILD = /^[✘X] \[ERROR\] (?<message>.+)/
const ESBUILD_PLACE = /^ {4}(?<path>[^\s:]+):(?<line>\d+):\d+:$/
const ROLLUP = /^error during build:$|^\[!\] (?<message>.+)/
const ROLLUP_PLACES = [
  /^(?<path>(?:[A-Za-z]:)?[^\s:]+)(?::| \()(?<line>\d+):\d+(?:\)|: ERROR)/,
  /^file: (?<path>\S+?)(?::(?<line>\d+):\d+)?$/,
]
const NEXT_JS = startingWithFile('[cm]?[jt]sx?|s?css|mdx', /(?::(?<line>\d+):\d+)?$/)
const NEXT_JS_REASON = /^(?:Module not found|Module parse failed|Attempted import error|Syntax error): /

/** webpack, esbuild, Rollup, Vite and Next.js. */
export const bundlers: Tool = {
  name: 'bundler',
  category: 'compile',
  rank: 'error',
  find: (lines) => [
    // ts-loader follows webpack's title with a second one that has the line number, and only that one is used.
    ...sections(lines, WEBPACK, /^$/)
      .filter(({ to }) => !lines[to]?.startsWith('[tsl] '))
      .map((report) => findingOf(report)),
    ...sections(lines, ESBUILD, /^\S/).map((report) => findingOf(report, [ESBUILD_PLACE])),
    ...sections(lines, ROLLUP, /^\s+at /).map((report) => findingOf(report, ROLLUP_PLACES)),
    ...sections(lines, NEXT_JS, /^$/)
      .filter(({ body: [reason = ''] }) => NEXT_JS_REASON.test(reason))
      .map((report) => findingOf(report)),
  ],
}

function findingOf({ from, to, body, groups }: Section, placePatterns: readonly RegExp[] = []): ToolFinding {
  const message = groups.message ?? messageIn(body)
  const places = [groups, ...placePatterns.map((pattern) => firstMatch(body, pattern))].flatMap((one) => placeOf(one))
  return { from, to, message, places, ...(/^TS\d+: /.test(message) && { category: 'typecheck' }) }
}
