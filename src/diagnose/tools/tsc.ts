import { diagnostics, matches, placeOf, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const EXTENSIONS = '[cm]?[jt]sx?|vue|svelte|astro|json'
const PLAIN = startingWithFile(EXTENSIONS, /\((?<line>\d+),\d+\): error (?<message>TS\d+: .+)/)
const PRETTY = startingWithFile(EXTENSIONS, /:(?<line>\d+):\d+ - error (?<message>TS\d+: .+)/)
const GLOBAL = /^error (?<message>TS\d+: .+)/
const NEXT_JS = startingWithFile(EXTENSIONS, /:(?<line>\d+):\d+$/)

export const tsc: Tool = {
  name: 'tsc',
  category: 'typecheck',
  rank: 'error',
  find: (lines) => [
    ...[PLAIN, PRETTY, GLOBAL].flatMap((pattern) => diagnostics(lines, pattern)),
    ...matches(lines, NEXT_JS).flatMap(({ from, groups }) => {
      const message = lines[from + 1] ?? ''
      return message.startsWith('Type error: ') ? [{ from, to: from + 2, message, places: placeOf(groups) }] : []
    }),
  ],
}
