import { firstMatch, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const PLACE = /^(?<path>\S*(?:Dockerfile|Containerfile|dockerfile)[\w.-]*):(?<line>\d+)$/
const REASON = /^ERROR: .*failed to solve: (?<message>.+)/

export const docker: Tool = {
  name: 'docker',
  category: 'other',
  rank: 'pointer',
  find: (lines) =>
    sections(lines, PLACE, /^(?!-{10}|\s+\d+ \|)/).map(({ from, to, groups }) => ({
      from,
      to,
      message: firstMatch(lines.slice(to, to + 5), REASON)?.message ?? 'This instruction failed',
      places: placeOf(groups).map((place) => ({ ...place, partial: true })),
    })),
}
