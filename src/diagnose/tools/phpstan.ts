import { diagnostics, listedUnder } from '../scan.js'
import type { Tool } from '../tool.js'

const FILE = /^ +Line +(?<path>\S+\.php)\b/
const ROW = /^ {2}:?(?<line>\d+) {2,}(?<message>\S.*)/
const PSALM = /^ERROR: \w+ - (?<path>\S+\.php):(?<line>\d+):\d+ - (?<message>.+)/

/** PHPStan and Psalm. PHPStan's paths are relative to the common folder of the analysed files. */
export const phpstan: Tool = {
  name: 'phpstan',
  category: 'typecheck',
  rank: 'error',
  find: (lines) => [
    ...listedUnder(lines, FILE, ROW).filter(({ heading }) => heading !== undefined),
    ...diagnostics(lines, PSALM),
  ],
}
