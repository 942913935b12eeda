import type { RuntimeValues } from '../../model/inspection.js'
import type { Sanitizer } from '../../model/safe.js'
import { nearest } from './nearest.js'
import type { Fact, ProbeRecord, Value } from './probe-record.js'
import { ValuePrinter } from './value-printer.js'

const MAX_FRAMES = 8
const MAX_VALUES = 8
const MAX_KEYS = 8

export function describeRecord(record: ProbeRecord, sanitizer: Sanitizer): RuntimeValues {
  const { error, expression, frames, values, scope, fact } = record
  const printer = new ValuePrinter([...scope, ...values], sanitizer)
  return {
    error: printer.text(error).split('\n', 1).join(),
    expression: printer.text(expression),
    finding: fact && findingOf(fact, expression, printer),
    frames: frames
      .slice(0, MAX_FRAMES)
      .map(({ path, line, name }) => ({ path: printer.text(path), line, name: printer.text(name) })),
    values: values
      .slice(0, MAX_VALUES)
      .map(([name, value]) => ({ expression: printer.text(name), value: printer.value(value, name) })),
  }
}

function findingOf(fact: Fact, expression: string, printer: ValuePrinter): string | undefined {
  const code = (text: string): string =>
    `\`${
      printer
        .text(text)
        .replace(/[`\s]+/g, ' ')
        .trim() || "''"
    }\``
  switch (fact.kind) {
    case 'nothing':
      return `${code(fact.of)} was ${code(fact.is)}.`
    case 'index':
      return `The index was ${fact.index}, and the length of ${code(fact.of)} was ${fact.length}.`
    case 'unequal': {
      const isSmall = (side: Value): boolean => /^[^…<]{0,60}$/.test(printer.value(side, expression))
      const difference = isSmall(fact.actual) && isSmall(fact.expected) ? undefined : fact.difference
      const { at, ...sides } = difference ?? { ...fact, at: '' }
      // Both sides stand for the same thing, so if either goes by a secret's name, both are secrets.
      const [actual, expected] = [sides.actual, sides.expected].map((side) => printer.value(side, expression + at))
      const contrast =
        actual === expected ? '' : `It got ${code(actual ?? '')} where it expected ${code(expected ?? '')}.`
      return (
        [at && `The values first differ at ${code(at.replace(/^ at /, ''))}.`, contrast].join(' ').trim() || undefined
      )
    }
    case 'missing': {
      const { of, noun, key, keys, size } = fact
      const lack = `${code(of)} had no ${noun} ${code(key)}`
      if (keys.length === 0) return `${lack}, nor any other.`
      const near = nearest(key, keys)
      const more = size > MAX_KEYS ? ` and ${size - MAX_KEYS} more` : ''
      const had = `It had ${keys.slice(0, MAX_KEYS).map(code).join(', ')}${more}.`
      return near === undefined ? `${lack}. ${had}` : `${lack}; the nearest was ${code(near)}. ${had}`
    }
  }
}
