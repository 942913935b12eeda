import { diagnostics, firstMatch, listedUnder, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { flake8 } from './flake8.js'

const TITLE = /^(?<message>(?:[A-Z]{1,5}\d{2,4}|invalid-syntax:|unformatted:) .+)/
const PLACE = /^\s*--> (?<path>\S+\.(?:pyi?|ipynb|toml)):(?:cell \d+:)?(?<line>\d+):\d+$/
const GROUP = /^(?<path>\S+\.(?:pyi?|ipynb)):$/
const GROUPED = /^ +(?<line>\d+):\d+ +(?<message>[A-Z]{1,5}\d{2,4} .+)/
const UNFORMATTED = /^(?<message>Would reformat): (?<path>.+)/

export const ruff: Tool = {
  name: 'ruff',
  category: 'lint',
  rank: 'error',
  find: (lines, levels, command) => [
    ...sections(lines, TITLE, /^$/).flatMap(({ from, to, body, groups: { message = '' } }) => {
      const places = placeOf(firstMatch(body.slice(0, 1), PLACE))
      return places.length > 0 ? [{ from, to, message, places }] : []
    }),
    ...listedUnder(lines, GROUP, GROUPED),
    ...diagnostics(lines, UNFORMATTED),
    // ruff's concise format is the same as flake8's. Only its "Found N errors" line tells them apart.
    ...(lines.some((line) => /^Found \d+ errors?\b(?! in)/.test(line)) ? flake8.find(lines, levels, command) : []),
  ],
}
