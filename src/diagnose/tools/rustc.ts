import { firstMatch, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*error(?<code>\[E\d+\])?: (?<message>.+)/
const PLACE = /^\s*--> (?<path>\S+):(?<line>\d+):\d+$/
const LINT = /clippy|implied by `-D |#\[deny\(/

export const rustc: Tool = {
  name: 'rustc',
  category: 'compile',
  rank: 'error',
  find: (lines) =>
    sections(lines, TITLE, /^$/).flatMap(({ from, to, body, groups: { code, message = '' } }) => {
      const places = placeOf(firstMatch(body.slice(0, 3), PLACE))
      if (places.length === 0 && code === undefined) return []
      const isLint = code === undefined && body.some((line) => LINT.test(line))
      return [
        {
          from,
          to,
          message: code ? `${code} ${message}` : message,
          places,
          ...(isLint && { category: 'lint' as const }),
        },
      ]
    }),
}
