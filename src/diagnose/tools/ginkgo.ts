import { matches, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^•.{0,3} ?(?:\[(?:FAILED|PANICKED|TIMEDOUT)\]|Failure|Panic).* \[[\d.]+ seconds\]$/
const FAILED_AT = /^\s*(?:In \[[^\]]+\] at: )?(?<path>\S+\.go):(?<line>\d+)(?: @ .*)?$/
const REASON = /^\s*\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)/

export const ginkgo: Tool = {
  name: 'ginkgo',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, TITLE, /^-{30}$/).map(({ from, to, body }) => ({
      from,
      to,
      heading: from + 1,
      test: body[0]?.trim() ?? '',
      message: messageIn(
        body.slice(
          Math.max(
            body.findIndex((line) => REASON.test(line)),
            2,
          ),
        ),
      ),
      places: matches(body, FAILED_AT)
        .flatMap(({ groups }) => placeOf(groups))
        .reverse(),
    })),
}
