import { failedToLoad, matches, messageIn, placeOf, sections, type Section } from '../scan.js'
import { stackPlaces } from '../stack.js'
import type { Finding, Tool } from '../tool.js'

const TITLE = /^_+ (?!_ )(?:ERROR (?:at \w+ of|(?<collecting>collecting)) |\[doctest\] )?(?<name>\S.*?) _+$/
const END = /^={3,} |^-{3,} (?:Captured|generated|coverage)/
const ID = String.raw`(?<id>[^\s:[]+(?:::[^\s[]+(?:\[.*?\])?)?)`
const SUMMARY = new RegExp(String.raw`^(?:FAILED|ERROR) ${ID}(?: - (?<message>.*))?$`)
const PROGRESS = new RegExp(String.raw`^${ID} (?:FAILED|ERROR)(?: +\[ *\d+%\])?$`)
const PARALLEL_PROGRESS = new RegExp(String.raw`^(?:\[gw\d+\] )?(?:\[ *\d+%\] )?(?:FAILED|ERROR) ${ID}$`)
const FRAME = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):(?<line>\d+):(?: in \S+| \w+)?$/

export const pytest: Tool = {
  name: 'pytest',
  category: 'test',
  rank: 'test',
  find(lines) {
    const start = lines.findIndex((line) => /^=+ (?:FAILURES|ERRORS|short test summary info) =+$/.test(line))
    const listed = [SUMMARY, PROGRESS, PARALLEL_PROGRESS]
      .flatMap((pattern) => matches(lines, pattern))
      .filter(({ groups: { id = '' } }) => /\.py::|\.py$/.test(id) || (start >= 0 && /::|\//.test(id)))
    const reports = sections(lines, TITLE, END).filter(
      ({ from }) => start >= 0 && from > start && !isBanner(lines[from]),
    )
    const byTitle = new Map<string, Section[]>()
    for (const report of reports) {
      const name = titleOf(report)
      byTitle.set(name, (byTitle.get(name) ?? []).concat(report).slice(0, 50))
    }

    const seen = new Set<string>()
    const claimed = new Set<string>()
    const named = listed.flatMap(({ from, groups: { id = '', message = 'Failed' } }): Finding[] => {
      if (seen.has(id)) return []
      seen.add(id)
      const [file = id] = id.split('::', 1)
      const title = id === file ? id : id.slice(file.length + 2).replace(/^[^[]*/, (path) => path.replaceAll('::', '.'))
      claimed.add(title)
      // Tests in different files can share a title.
      const candidates = byTitle.get(title) ?? []
      const report = candidates.find(({ body }) => body.some((line) => line.startsWith(file))) ?? candidates[0]
      return [report ? described(report, id) : { from, to: from + 1, test: id, message, places: [{ path: file }] }]
    })
    const unlisted = reports.filter((report) => !claimed.has(titleOf(report)))
    return [...named, ...unlisted.map((report) => described(report, titleOf(report)))]
  },
}

/** On Windows, a file's title has backslashes where its id has slashes. */
function titleOf({ groups: { collecting, name = '' } }: Section): string {
  return collecting ? name.replaceAll('\\', '/') : name
}

function described({ from, to, body, groups }: Section, test: string): Finding {
  const explained = body.findLastIndex((line, at) => /^E(?: |$)/.test(line) && !/^E(?: |$)/.test(body[at - 1] ?? ''))
  const explanation = body
    .slice(explained)
    .filter((line) => /^E(?: |$)/.test(line))
    .map((line) => line.slice(1))
  const raised = explanation.findIndex((line) => /^ {3}\w*Error: /.test(line))
  const native = body.findLast((line) => /^[\w.]+(?:Error|Exception)\b|^Expected\b/.test(line))
  const message = explained < 0 ? (native ?? messageIn(body)) : messageIn(explanation.slice(Math.max(raised, 0)))
  const frames = matches(body, FRAME).flatMap((frame) => placeOf(frame.groups))
  const places = [...(explained < 0 ? [] : stackPlaces(explanation)), ...frames.reverse(), ...stackPlaces(body)]
  return { from, to, places, ...(groups.collecting ? failedToLoad(test, message) : { test, message }) }
}

/** Coverage plugins and tox rule their own headings with underscores. */
function isBanner(line = ''): boolean {
  return /^_+ (?:coverage: |summary )/.test(line)
}
