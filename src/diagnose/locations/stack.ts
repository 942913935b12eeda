import type { Place } from '../tool.js'
import { mentionIn } from './mentions.js'

const PYTHON = /^[\s|]*File "(?<path>[^"]+)", line (?<line>\d+)/
const JVM = /^\s*at (?:[^\s/(]*\/){0,2}(?<owner>[\w$.]+)\.[^.(]+\((?<file>[\w$-]+\.\w+):(?<line>\d+)\)/
const OTHERS = [
  // JavaScript and Rust, with and without a function's name.
  /^\s*(?:at )?[^\s(][^(]* \((?<path>\S.*?):(?<line>\d+):\d+\)(?: \{)?$/,
  /^\s*(?:at (?:async )?|❯ (?:\S+ ){0,2})(?<path>\S+):(?<line>\d+):\d+(?: \{)?$/,
  // .NET, Go and Ruby.
  /^\s*at [^)]*\) in (?<path>\S.*):line (?<line>\d+)/,
  /^\s+(?<path>\S+\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$/,
  /^\s*(?:# |from )?(?<path>\S+\.(?:rb|rake|erb)):(?<line>\d+):in [`']/,
  // Sanitizers and PHP.
  /^\s*#\d+ \S.* (?<path>[^\s:]+\.(?:[ch]|cc|[ch]pp|cxx|rs)):(?<line>\d+)(?::\d+)?(?: \(\S+\))?$/,
  /^#\d+ (?<path>\S+\.php)\((?<line>\d+)\): /,
]
const JVM_LIBRARY =
  /^(?:javax?|jdk|sun|kotlinx?|scala|groovy|clojure|munit|utest|junit|reactor|com\.sun|net\.bytebuddy|io\.(?:kotest|netty|mockk)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|gradle|spockframework|scalatest|specs2|springframework|codehaus|apache\.maven))\./

export function isFrame(line: string): boolean {
  return /^\s+at \S|^\s*❯ \S/.test(line) || PYTHON.test(line) || OTHERS.some((pattern) => pattern.test(line))
}

/** Reads the locations in a stack trace of any language but the JVM's, innermost first. */
export function stackPlaces(lines: readonly string[]): Place[] {
  const framesOf = (patterns: readonly RegExp[]): Place[] =>
    lines.flatMap((text) => {
      const { path, line } = patterns.find((pattern) => pattern.test(text))?.exec(text)?.groups ?? {}
      return path === undefined ? [] : [{ path, line: Number(line) }]
    })
  return [...framesOf([PYTHON]).reverse(), ...framesOf(OTHERS)]
}

/** Reads locations from an unknown tool's output: stack frames first, and then any other mention of a file and a line. */
export function anyPlaces(lines: readonly string[]): Place[] {
  const mentioned = lines.flatMap((text) => (JVM.test(text) ? undefined : mentionIn(text)?.place) ?? [])
  return [...stackPlaces(lines), ...jvmPlaces(lines), ...mentioned]
}

/** Reads the locations in a JVM stack trace. It has no paths to tell library code by, so the test's own class leads. */
export function jvmPlaces(lines: readonly string[], testClass = ''): Place[] {
  const frames = lines.flatMap((text) => {
    const { owner, file, line } = JVM.exec(text)?.groups ?? {}
    if (owner === undefined || file === undefined) return []
    const path = [...owner.split('.').slice(0, -1), file].join('/')
    return [{ owner, place: { path, line: Number(line), partial: true } }]
  })
  const own = frames.filter(({ owner }) => simpleName(owner) === simpleName(testClass))
  const others = frames.filter(({ owner }) => !JVM_LIBRARY.test(owner))
  // A class outside the test's top-level package, such as `com.acme`, most likely belongs to a library.
  const organisation = /^(?:[a-z]\w*\.){1,2}/.exec(testClass)?.[0] ?? ''
  return [...own, ...others].map(({ owner, place }) => ({ ...place, speculative: !owner.startsWith(organisation) }))
}

function simpleName(className: string): string | undefined {
  return className.split('.').at(-1)?.split('$')[0]
}
