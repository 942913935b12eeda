import type { ShellWord } from '../shell/words.js'

/** What refail must know of a runner's command line to take it apart. */
export interface ArgumentSyntax {
  /** Options whose value is the next word. */
  readonly valued: RegExp
  /** Options that choose tests, format the output, or judge a whole run, as coverage thresholds do. */
  readonly dropped: RegExp
  /** Options that take no value. An option that is on neither list takes the next word, unless that names tests. */
  readonly switches?: RegExp
}

/** The step's arguments for a runner, less the dropped ones. */
export interface SortedArguments {
  /** Each option with its value, as written. */
  readonly options: readonly string[]
  readonly operands: readonly ShellWord[]
  /** The words after `--`. */
  readonly rest: readonly ShellWord[]
}

export function sortArguments(
  args: readonly ShellWord[],
  { valued, dropped, switches }: ArgumentSyntax,
  namesTests: (word: string) => boolean = () => false,
): SortedArguments {
  const options: string[] = []
  const operands: ShellWord[] = []
  const queue = [...args]
  for (let word = queue.shift(); word && word.value !== '--'; word = queue.shift()) {
    if (!word.value.startsWith('-')) {
      operands.push(word)
      continue
    }
    const next = queue[0]?.value ?? '-'
    const mayBeValued = /^(?:-\w|--[^=]+)$/.test(word.value) && !switches?.test(word.value) && !namesTests(next)
    const value = !next.startsWith('-') && (valued.test(word.value) || mayBeValued) ? queue.splice(0, 1) : []
    if (!dropped.test(word.value)) options.push([word, ...value].map(({ text }) => text).join(' '))
  }
  return { options, operands, rest: queue }
}

export function textsOf(words: readonly ShellWord[]): string[] {
  return words.map(({ text }) => text)
}
