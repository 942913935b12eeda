import { exitCodeIn } from '../log/runner-messages.js'
import { withoutColour } from '../log/text.js'
import { truncateMiddle } from '../text/clip.js'
import type { Level } from './tool.js'

export interface OutputLine {
  /** The text that the tool itself wrote, without prefixes. */
  readonly text: string
  /** The text with its prefixes, as the excerpt shows it. */
  readonly shown: string
  readonly level: Level
  /** The tool or a problem matcher marked the line as an error for the runner. */
  readonly annotated: boolean
  /** The prefix that a wrapper such as turbo gave the line, for example a package's name. */
  readonly stream?: string
}

const MAX_LENGTH = 1_000
const MARK = /^##\[([\w-]+)(?:\]| )/
const RUNNER_ONLY_MARKS = new Set(['debug', 'endgroup', 'command', 'start-action', 'end-action'])
/** Workflow commands stay in this form in a tool's bare output and behind a prefix, where no runner converted them. */
const COMMAND = /^::(error|warning|notice|group|endgroup)(?: .*?)?::/
/** Node.js 22 prints this at every start when the sandbox has set the proxy variables. The hint follows any warning. */
const PROXY_WARNING = /^\(node:\d+\) \[UNDICI-EHPA\] |^\(Use `node --trace-warnings /
const NO_BREAK_SPACE = '\u00A0'
const UNPRINTABLE = /(?!\t)[\p{Cc}\uFEFF]/gu
/** Matches only valid JSON, so that parsing a match cannot throw. */
const JSON_STRING = String.raw`"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`
const LEVEL = /^(?:\[INFO\] )?\[(?<level>INFO|ERROR|WARNING|WARN|info|error|warn)\](?: |$)/
/** The timestamps of Gulp, and those that Maven can be configured to print before the log level. */
const TIMESTAMP = /^\[\d\d:\d\d:\d\d(?:\.\d+)?\] |^\d[\d:.,T -]{1,28} (?=\[(?:INFO|WARNING|ERROR)\])/
/** `go test -json` wraps each line of output in a JSON event. */
const GO_EVENT = new RegExp(
  String.raw`^\{"(?:Time|ImportPath)":"[^"]*","Action":"[\w-]+"(?:.*?,"Output":(?<output>${JSON_STRING}))?`,
)

/** BuildKit's prefix is distinctive enough to remove wherever it occurs. */
const BUILDKIT = /^(?<stream>#\d+) \d+\.\d+(?: |$)/
/** A tool might print these prefixes by chance, so they are removed only when they recur. */
const STREAMS = [
  /^(?<stream>@?[a-z][\w/.-]*:[a-z][\w:-]*):(?: |$)/, // turbo
  /^(?<stream>[\w.-]+\/[\w/.-]+) [a-z][\w:-]*:(?: |$)/, // pnpm --recursive
  /^(?<stream>@[\w.-]+\/[\w.-]+|[a-z][a-z\d]*(?:-[a-z\d]+)+):(?: |$)/, // lerna and nx
  /^\[(?<stream>@?[a-z\d][\w/.:-]*)\]:?(?: |$)/, // concurrently and yarn workspaces
  /^(?<stream>[a-z][\w.-]*[-_]\d+) +\|(?: |$)/, // docker compose
  /^ {0,8}(?<stream>\d{1,3})>(?=\S| {2})/, // MSBuild
  /^(?<stream>\d{1,4}):(?: |$)/, // ctest --verbose
]
const ANY_STREAM = new RegExp(STREAMS.map(({ source }) => source.replace('?<stream>', '?:')).join('|'))
const MIN_RECURRENCES = 3
/** Lerna and nx announce each task. Only that tells a package's one-word name from a word such as `error`. */
const ANNOUNCED_TASK = /^> (?:nx run )?(?<stream>[a-z][\w.]*):[a-z][\w:-]*$/
const ONE_WORD = /^(?<stream>[a-z][\w.]*):(?: |$)/

/** Removes colour, the runner's `##[...]` marks and the prefixes of wrappers, so that tool parsers see plain output. */
export function parseOutput(output: readonly string[]): OutputLine[] {
  const unwrap = (lines: readonly OutputLine[]): OutputLine[] =>
    withoutAnnouncedStreams(withoutStreams(lines.map((line) => withoutPrefix(line, BUILDKIT))))
  // Prefixes are removed twice, because one wrapper may run another.
  return groupByTask(
    unwrap(unwrap(output.flatMap(unmark)))
      .flatMap(withoutGoEvent)
      .map(withoutCommand)
      .map(withoutLevel),
  )
}

function unmark(raw: string): OutputLine[] {
  const plain = withoutColour(raw).replaceAll(NO_BREAK_SPACE, ' ').trimEnd()
  // A progress bar redraws its line after a carriage return, so only the last drawing is kept.
  const last = truncateMiddle(plain.slice(plain.lastIndexOf('\r') + 1), MAX_LENGTH).replace(UNPRINTABLE, '')
  if (PROXY_WARNING.test(last)) return []
  const [prefix = '', mark = ''] = MARK.exec(last) ?? []
  return RUNNER_ONLY_MARKS.has(mark) || exitCodeIn(last) !== undefined ? [] : [marked(last.slice(prefix.length), mark)]
}

function withoutGoEvent(line: OutputLine): OutputLine[] {
  const event = GO_EVENT.exec(line.text)
  if (!event) return [line]
  // An event has no output if it reports only a status, or if its line was shortened.
  const output = event.groups?.output
  return output === undefined ? [] : unmark(String(JSON.parse(output)))
}

function withoutCommand(line: OutputLine): OutputLine {
  const [prefix, mark = ''] = COMMAND.exec(line.text) ?? []
  return prefix ? { ...line, ...marked(line.text.slice(prefix.length).replaceAll('%0A', ' '), mark) } : line
}

function marked(text: string, mark: string): OutputLine {
  const level = mark === 'error' || mark === 'warning' ? mark : undefined
  return { text, shown: text, level, annotated: mark === 'error' }
}

function withoutStreams(lines: readonly OutputLine[]): OutputLine[] {
  const patterns = lines.map(({ text }) => (ANY_STREAM.test(text) ? STREAMS.find((one) => one.test(text)) : undefined))
  const names = lines.map(({ text }, at) => (LEVEL.test(text) ? undefined : patterns[at]?.exec(text)?.groups?.stream))
  const counts = new Map<string | undefined, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return lines.map((line, at) => {
    const pattern =
      names[at] !== undefined && (counts.get(names[at]) ?? 0) >= MIN_RECURRENCES ? patterns[at] : undefined
    return pattern ? withoutPrefix(line, pattern) : line
  })
}

function withoutAnnouncedStreams(lines: readonly OutputLine[]): OutputLine[] {
  const announced = new Set<string | undefined>()
  return lines.map((line) => {
    const task = ANNOUNCED_TASK.exec(line.text)
    if (task) announced.add(task.groups?.stream)
    const isPrefixed = announced.size > 0 && announced.has(ONE_WORD.exec(line.text)?.groups?.stream)
    return isPrefixed ? withoutPrefix(line, ONE_WORD) : line
  })
}

function withoutPrefix(line: OutputLine, pattern: RegExp): OutputLine {
  const match = pattern.exec(line.text)
  if (!match) return line
  const stream = [line.stream, match.groups?.stream].filter(Boolean).join(' ')
  return { ...line, text: line.text.slice(match[0].length), stream }
}

function withoutLevel(line: OutputLine): OutputLine {
  if (!/^[[\d]/.test(line.text)) return line
  const text = line.text.replace(TIMESTAMP, '')
  const match = LEVEL.exec(text)
  const name = match?.groups?.level?.toLowerCase() ?? 'info'
  const level = name === 'info' ? line.level : name === 'error' ? name : 'warning'
  return { ...line, text: text.slice(match?.[0].length ?? 0), level }
}

/** Parallel tasks interleave their output. This groups the lines by task, within each run of prefixed lines. */
function groupByTask(lines: readonly OutputLine[]): OutputLine[] {
  const ordered: OutputLine[][] = []
  const open = new Map<string | undefined, OutputLine[]>()
  for (const line of lines) {
    if (line.stream === undefined) open.clear()
    const task = open.get(line.stream) ?? []
    if (task.length === 0) ordered.push(task)
    task.push(line)
    if (line.stream !== undefined) open.set(line.stream, task)
  }
  return ordered.flat()
}
