import { diagnostics, firstMatch, messageIn, placeOf, sections, startingWithFile } from '../scan.js'
import type { Tool } from '../tool.js'

const WEBPACK = /^ERROR in (?<path>[^\s:]+\.\w+)(?:[ :](?<line>\d+):\d+(?:-\d+)?)?$/
const ESBUILD = /^[✘X] \[ERROR\] (?<message>.+)/
const ESBUILD_PLACE = /^ {4}(?<path>[^\s:]+):(?<line>\d+):\d+:$/
const SCALAC = startingWithFile('scala', /:(?<line>\d+)(?::\d+)?: (?<message>.+)/)
const DART = startingWithFile('dart', /:(?<line>\d+):\d+: Error: (?<message>.+)/)

/** Compilers and bundlers that need no more than a line each. */
export const otherCompilers: Tool = {
  name: 'compiler',
  category: 'compile',
  rank: 'error',
  find: (lines, levels) => [
    ...sections(lines, WEBPACK, /^$/).map(({ from, to, body, groups }) => ({
      from,
      to,
      message: messageIn(body),
      places: placeOf(groups),
    })),
    ...sections(lines, ESBUILD, /^\S/).map(({ from, to, body, groups: { message = '' } }) => ({
      from,
      to,
      message,
      places: placeOf(firstMatch(body, ESBUILD_PLACE)),
    })),
    ...diagnostics(lines, SCALAC).filter(({ from }) => levels[from] === 'error'),
    ...diagnostics(lines, DART),
  ],
}
