import picocolors from 'picocolors'
import type { DeepReadonly } from '../model/json.js'
import type { Safe, SafeText } from '../model/safe.js'
import { disarm } from './disarm.js'

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan'

interface Segment {
  readonly text: string
  readonly style?: Style
}

/** One line for a terminal. Colour is kept apart from the text until the end, so no string can inject colour codes. */
export type TerminalLine = readonly Segment[]

export function styled(style: Style, text: string): TerminalLine {
  return [{ text, style }]
}

export function line(
  literals: TemplateStringsArray,
  ...holes: readonly (TerminalLine | string | number)[]
): TerminalLine {
  return literals.flatMap((text, index) => {
    const hole = holes[index] ?? []
    return [{ text }, ...(typeof hole === 'object' ? hole : [{ text: String(hole) }])]
  })
}

/** Sets program output behind a gutter, which also hides it from problem matchers that read from a line's start. */
export function quoted(text: string): TerminalLine[] {
  return disarm(text)
    .split('\n')
    .map((content) => line`  ${styled('dim', '│')} ${content}`)
}

export function deriveTerminalText<T extends object>(
  source: Safe<T>,
  colour: boolean,
  write: (source: DeepReadonly<T>) => readonly TerminalLine[],
): SafeText {
  return write(source)
    .map((segments) => `${paint(segments, colour)}\n`)
    .join('') as SafeText
}

function paint(raw: TerminalLine, colour: boolean): string {
  const segments = raw.map(({ text, style }) => ({ style, text: disarm(text).replaceAll('\n', ' ') }))
  const plain = segments.map(({ text }) => text).join('')
  const inert = disarm(plain)
  if (!colour || inert !== plain) return inert.trimEnd()
  const colours = picocolors.createColors(true)
  return segments.map(({ text, style }) => (style === undefined || text === '' ? text : colours[style](text))).join('')
}
