import { diagnostics, matches, placeOf, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const EXTENSIONS = '[cm]?[jt]sx?|vue|svelte|astro|json'
const PLAIN = startingWithFile(EXTENSIONS, /\((?<line>\d+),\d+\): error (?<message>TS\d+: .+)/)
/** The `--pretty` format. Angular adds a prefix to it, and has its own `NG` codes. */
const PRETTY =
  /^\s*(?:Error: |ERROR in )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+):\d+ - error (?<message>(?:TS|NG)\d+: .+)/
const GLOBAL = /^error (?<message>TS\d+: .+)/
/** Next.js and svelte-check print the location on one line and the error on the next. */
const PLACE = startingWithFile(EXTENSIONS, /:(?<line>\d+):\d+$/)
const BELOW_PLACE = /^Type error: |^Error: .* \([jt]s\)$/

export const tsc: Tool = {
  name: 'tsc',
  category: 'typecheck',
  rank: 'error',
  find: (lines) => [
    ...[PLAIN, PRETTY, GLOBAL].flatMap((pattern) => diagnostics(lines, pattern)),
    ...matches(lines, PLACE).flatMap(({ from, groups }) => {
      const message = lines[from + 1] ?? ''
      return BELOW_PLACE.test(message) ? [{ from, to: from + 2, message, places: placeOf(groups) }] : []
    }),
  ],
}
