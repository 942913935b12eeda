import type { Locator } from '../../diagnose/locations/locator.js'
import type { Place } from '../../diagnose/tool.js'
import type { ProjectFrame, ProjectStack } from '../../model/post-mortem.js'
import { truncate } from '../../text/clip.js'

/** One stack as a runtime or gdb printed it, with its libraries' frames too. */
export interface PrintedStack {
  readonly title: string
  /** Innermost first. */
  readonly frames: readonly (Place & { readonly name: string })[]
}

const MAX_LINE_LENGTH = 2000
const MAX_NAME_LENGTH = 120
const MAX_STACKS = 5
const MAX_FRAMES = 10

const TITLE = /^(?:(?:Current thread|Thread|goroutine|Task|Open|Main thread|Unfinished test)\b.*:$|"[^"]*"(?= ))/
const FRAMES = [
  /^ {2}File "(?<path>[^"]+)", line (?<line>\d+) in (?<name>.+)/, // Python
  /^ {4}at (?:async )?(?:(?<name>[^(]+) \()?(?<path>\S[^()]*):(?<line>\d+):\d+\)?$/, // Node.js
  /^#\d+ +(?:0x[\da-f]+ in )?(?<name>.+?) \([^()]*\)(?: at (?<path>.+):(?<line>\d+)| from .+)?$/, // gdb
]
const JVM_FRAME =
  /^\tat (?:\S*\/)?(?<name>(?<folder>(?:[\w$]+\.)*)[\w$]+\.[^.(]+)\((?:\S*\/)?(?<file>[\w$-]+\.\w+):(?<line>\d+)\)/
/** Go prints a frame's function on the line above. */
const GO_FRAME = /^\t(?<path>\S.*\.(?:go|s)):(?<line>\d+)/

/** Reads the stacks that Python's faulthandler, the Node.js probe, Go, jstack and gdb print. */
export function stacksIn(lines: readonly string[]): PrintedStack[] {
  const stacks: { title: string; frames: PrintedStack['frames'][number][] }[] = []
  for (const [at, line] of lines.entries()) {
    if (line.length > MAX_LINE_LENGTH) continue
    const title = TITLE.exec(line)?.[0]
    if (title === undefined) stacks.at(-1)?.frames.push(...frameIn(line, lines[at - 1] ?? ''))
    else stacks.push({ title: titleOf(title), frames: [] })
  }
  return stacks
}

/** Keeps the frames that are in the repository, and the stacks that have any. Repeats, as from recursion, go. */
export function projectStacks(stacks: readonly PrintedStack[], locator: Locator): ProjectStack[] {
  const distinct = new Map<string, ProjectStack>()
  for (const { title, frames } of stacks) {
    const own = projectFrames(frames, locator)
    const key = JSON.stringify(own)
    if (own.length > 0 && !distinct.has(key)) distinct.set(key, { title, frames: own })
    if (distinct.size === MAX_STACKS) break
  }
  return [...distinct.values()]
}

function projectFrames(frames: PrintedStack['frames'], locator: Locator): ProjectFrame[] {
  const distinct = new Map<string, ProjectFrame>()
  for (const frame of frames) {
    // A library that was built elsewhere has relative paths, which only look like the repository's.
    const { path, line } = frame.partial || /^(?:file:|\/)/.test(frame.path) ? locator.locate([frame], {}) : {}
    if (path && line) distinct.set(`${path}:${line}`, { path, line, name: truncate(frame.name, MAX_NAME_LENGTH) })
  }
  const own = [...distinct.values()]
  // The outermost frames are the test's.
  return own.length > MAX_FRAMES ? [...own.slice(0, MAX_FRAMES - 2), ...own.slice(-2)] : own
}

function frameIn(text: string, above: string): PrintedStack['frames'] {
  const go = GO_FRAME.exec(text)?.groups
  if (go) {
    const name = above.replace(/\([^()]*\)$/, '').replace(/^.*\//, '')
    return above.startsWith('created by ') ? [] : [{ path: go.path ?? '', line: Number(go.line), name }]
  }
  const jvm = JVM_FRAME.exec(text)?.groups
  if (jvm) {
    const { name = '', folder = '', file = '', line } = jvm
    return [{ path: folder.replaceAll('.', '/') + file, line: Number(line), name, partial: true }]
  }
  const groups = FRAMES.find((pattern) => pattern.test(text))?.exec(text)?.groups
  return groups ? [{ path: groups.path ?? '', line: Number(groups.line ?? 0), name: groups.name ?? '<anonymous>' }] : []
}

/** Drops the addresses and ids, which mean nothing outside the replay. */
function titleOf(printed: string): string {
  const title = printed.replace(
    /:$| 0x[\da-f]+| \(most recent call first\)| \((?:Thread|LWP|process) .*\)| [a-z]+=\S+/g,
    '',
  )
  return truncate(title, MAX_NAME_LENGTH)
}
