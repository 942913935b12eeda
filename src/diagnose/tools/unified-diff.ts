import { matches, sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { endsInDiff, firstChangedLine } from './diffs.js'

const NEW_FILE = /^\+\+\+ (?:b\/|new\/)?(?<path>[^\s:]+)/
const END = /^(?![ +\\-]|$|@@ )|^--- /
const HUNK = /^@@ -(?<line>\d+)/

/** A formatter's check, such as `gofmt -d` or `shfmt -d`, ends in the diff that it would apply. */
export const unifiedDiff: Tool = {
  name: 'diff',
  category: 'lint',
  rank: 'pointer',
  find(lines, _, command) {
    const isFormatter = /fmt\b|format/i.test(command) || lines.some((line) => /^--- \S+\.orig\b/.test(line))
    const isOfGit = lines.some((line) => line.startsWith('diff --git '))
    const diffs = isFormatter && !isOfGit ? sections(lines, NEW_FILE, END) : []
    if (!endsInDiff(lines, diffs)) return []
    return diffs.map(({ from, to, body, groups: { path = '' } }) => {
      const start = Number(HUNK.exec(body[0] ?? '')?.groups?.line)
      return {
        from,
        to,
        message: 'Not formatted',
        places: [{ path, line: firstChangedLine(start, body.slice(1)) || undefined }],
        highlights: [from, ...matches(body, /^[+-]/).map((change) => from + 1 + change.from)],
      }
    })
  },
}
