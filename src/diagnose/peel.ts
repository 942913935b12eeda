import { exitCodeIn } from '../log/runner-messages.js'
import { withoutColour } from '../log/text.js'
import { shorten } from './shorten.js'
import type { Level } from './tool.js'

export interface Line {
  /** What the tool itself wrote. */
  readonly text: string
  /** With its wrappers, for people to read. */
  readonly shown: string
  readonly level: Level
  /** Marked as an error for the runner, by the tool or by a problem matcher. */
  readonly annotated: boolean
  /** The prefix under which a wrapper ran it, such as a package's name. */
  readonly stream?: string
}

const MAX_LENGTH = 1_000
const MARK = /^##\[([\w-]+)(?:\]| )/
const RUNNER_CHATTER = new Set(['debug', 'endgroup', 'command', 'start-action', 'end-action'])
/** In bare output and under a wrapper, no runner has turned workflow commands into marks. */
const COMMAND = /^::(error|warning|notice|group|endgroup)(?: .*?)?::/
const NO_BREAK_SPACE = '\u00A0'
const UNPRINTABLE = /(?!\t)[\p{Cc}\uFEFF]/gu
const LEVEL = /^(?:\[INFO\] )?\[(?<level>INFO|ERROR|WARNING|WARN|info|error|warn)\](?: |$)/
/** Gulp's, and the one that Maven can be told to put before its levels. */
const CLOCK = /^\[\d\d:\d\d:\d\d(?:\.\d+)?\] |^\d[\d:.,T -]{1,28} (?=\[(?:INFO|WARNING|ERROR)\])/
/** `go test -json` wraps each line that it would have printed. */
const GO_EVENT = /^\{"(?:Time|ImportPath)":"[^"]*","Action":"[\w-]+"(?:.*?,"Output":(?<output>"(?:[^"\\]|\\.)*"))?/

/** Prefixes that nothing but a wrapper prints. */
const BUILDKIT = /^(?<stream>#\d+) \d+\.\d+(?: |$)/
/** Prefixes that a tool might print by chance, and that count only when they recur. */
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
const RECURRING = 3

/** Takes off colour, the runner's marks and the prefixes of wrappers, so that each tool needs to know only itself. */
export function peel(output: readonly string[]): Line[] {
  const unwrap = (lines: readonly Line[]): Line[] => withoutStreams(lines.map((line) => withoutPrefix(line, BUILDKIT)))
  // Twice, because wrappers run wrappers.
  return untangle(
    unwrap(unwrap(output.flatMap(unmark)))
      .flatMap(withoutGoEvent)
      .map(withoutCommand)
      .map(withoutLevel),
  )
}

function unmark(raw: string): Line[] {
  const plain = withoutColour(raw).replaceAll(NO_BREAK_SPACE, ' ').trimEnd()
  // A progress bar redraws its line after a carriage return.
  const last = shorten(plain.slice(plain.lastIndexOf('\r') + 1), MAX_LENGTH).replace(UNPRINTABLE, '')
  const [prefix = '', mark = ''] = MARK.exec(last) ?? []
  return RUNNER_CHATTER.has(mark) || exitCodeIn(last) !== undefined ? [] : [marked(last.slice(prefix.length), mark)]
}

function withoutGoEvent(line: Line): Line[] {
  const event = GO_EVENT.exec(line.text)
  if (!event) return [line]
  try {
    return unmark(String(JSON.parse(event.groups?.output ?? '')))
  } catch {
    // It has no output, or was cut short.
    return []
  }
}

function withoutCommand(line: Line): Line {
  const [prefix, mark = ''] = COMMAND.exec(line.text) ?? []
  return prefix ? { ...line, ...marked(line.text.slice(prefix.length).replaceAll('%0A', ' '), mark) } : line
}

function marked(text: string, mark: string): Line {
  const level = mark === 'error' || mark === 'warning' ? mark : undefined
  return { text, shown: text, level, annotated: mark === 'error' }
}

function withoutStreams(lines: readonly Line[]): Line[] {
  const patterns = lines.map(({ text }) => (ANY_STREAM.test(text) ? STREAMS.find((one) => one.test(text)) : undefined))
  const names = lines.map(({ text }, at) => (LEVEL.test(text) ? undefined : patterns[at]?.exec(text)?.groups?.stream))
  const counts = new Map<string | undefined, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return lines.map((line, at) => {
    const pattern = names[at] !== undefined && (counts.get(names[at]) ?? 0) >= RECURRING ? patterns[at] : undefined
    return pattern ? withoutPrefix(line, pattern) : line
  })
}

function withoutPrefix(line: Line, pattern: RegExp): Line {
  const match = pattern.exec(line.text)
  if (!match) return line
  const stream = [line.stream, match.groups?.stream].filter(Boolean).join(' ')
  return { ...line, text: line.text.slice(match[0].length), stream }
}

function withoutLevel(line: Line): Line {
  if (!/^[[\d]/.test(line.text)) return line
  const text = line.text.replace(CLOCK, '')
  const match = LEVEL.exec(text)
  const name = match?.groups?.level?.toLowerCase() ?? 'info'
  const level = name === 'info' ? line.level : name === 'error' ? name : 'warning'
  return { ...line, text: text.slice(match?.[0].length ?? 0), level }
}

/** Parallel tasks interleave. Within each stretch of prefixed lines, this brings each task's lines together. */
function untangle(lines: readonly Line[]): Line[] {
  const ordered: Line[][] = []
  const open = new Map<string | undefined, Line[]>()
  for (const line of lines) {
    if (line.stream === undefined) open.clear()
    const task = open.get(line.stream) ?? []
    if (task.length === 0) ordered.push(task)
    task.push(line)
    if (line.stream !== undefined) open.set(line.stream, task)
  }
  return ordered.flat()
}
