import { matches, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { endsInDiff } from './diffs.js'

const TITLE = /^diff --git a\/\S+ b\/(?<path>\S+)$/
const END = /^(?![ +\\-]|$|@@ |index |(?:new|old|deleted) (?:file )?mode |similarity |rename |Binary files )/
const CHANGE = /^[+-](?!\+\+ |-- )/

/** A step whose output ends in a diff is taken to check that generated or formatted files were committed. */
export const gitDiff: Tool = {
  name: 'git diff',
  category: 'lint',
  rank: 'pointer',
  find(lines) {
    const diffs = sections(lines, TITLE, END)
    if (!endsInDiff(lines, diffs)) return []
    return diffs.map(({ from, to, body, groups }) => ({
      from,
      to,
      message: body.find((line) => CHANGE.test(line)) ?? 'Differs from what was committed',
      places: placeOf(groups).map((place) => ({ ...place, partial: true })),
      highlights: [from, ...matches(body, CHANGE).map((change) => from + 1 + change.from)],
    }))
  },
}
