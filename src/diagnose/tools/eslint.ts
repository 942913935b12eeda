import { diagnostics, listedUnder, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const FILE = /^ ?(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)$/
const ERROR = /^\s*(?<line>\d+):\d+ +(?:error|Error:|✖) +(?<message>\S.*)/
const WARNING =
  /^\s*(?:Line (?=\S+: {2})|(?=\S+ +(?:warning|Warning:|⚠) ))(?<line>\d+):\d+(?::| +\S+) +(?<message>\S.*)/
/** Warnings count when one of these lines says that they failed the step. Create React App prints no severity. */
const WARNINGS_FAIL = /too many warnings|^Max warnings exceeded|^Treating warnings as errors|^\[eslint\]/
const ONE_LINE = [
  /:(?<line>\d+):\d+: (?<message>.+ \[Error(?:\/\S+)?\])$/,
  /: line (?<line>\d+), col \d+, Error - (?<message>.+)/,
  /\((?<line>\d+),\d+\): error (?<message>[a-z@]\S* : .+)/,
].map((rest) => startingWithFile(String.raw`\w+`, rest))

/**
 * ESLint's formats "unix", "compact", "visualstudio" and "stylish". Next.js, stylelint and yamllint also print the
 * last.
 */
export const eslint: Tool = {
  name: 'eslint',
  category: 'lint',
  rank: 'error',
  find(lines) {
    const errors = [...listedUnder(lines, FILE, ERROR), ...ONE_LINE.flatMap((pattern) => diagnostics(lines, pattern))]
    return errors.length === 0 && lines.some((line) => WARNINGS_FAIL.test(line))
      ? listedUnder(lines, FILE, WARNING)
      : errors
  },
}
