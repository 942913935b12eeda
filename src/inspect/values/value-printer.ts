import type { Sanitizer } from '../../model/safe.js'
import { secrecyOf } from '../../sanitize/secret-heuristics.js'
import { MASK } from '../../text/mask.js'
import type { Value } from './probe-record.js'

const MAX_LENGTH = 200
const MAX_ITEMS = 8
/** Shorter values would be found in all kinds of text. */
const SHORTEST_TO_TRACE = 6
const MAX_TRACED = 100
const PLAIN_WORD = /^[a-z]{1,10}$/i

/**
 * A variable holds the real value, with no context for the sanitizer to go by, so its name decides. That errs towards
 * hiding: `key` alone is spared, as it is the usual name for a mapping's key.
 */
const SECRET_WORD =
  /passw|passphrase|secret|token(?!i[sz])|credential|authorization|cookie|bearer|private|salt\b|dsn\b|[a-z_-]key\b/i

/** Prints a probe's values. What goes by a secret's name is hidden there, and wherever else it turns up. */
export class ValuePrinter {
  readonly #secrets: string[]

  constructor(
    named: readonly (readonly [string, Value])[],
    private readonly sanitizer: Sanitizer,
  ) {
    const found = named.flatMap(([name, value]) => stringsIn(value, [name]))
    const long = found.filter(({ string, names }) => string.length >= SHORTEST_TO_TRACE && names.some(looksSecret))
    const traced = long.slice(0, MAX_TRACED)
    this.#secrets = traced.map(({ string }) => string).sort((a, b) => b.length - a.length)
    // A test runner may have printed it too. A plain word, or a parser's `token`, is not hidden all over the report.
    for (const { string, names } of traced) {
      if (secrecyOf(names.at(-1) ?? '') === 'certain' && !PLAIN_WORD.test(string)) sanitizer.hide(string)
    }
  }

  /** Redacted before it is cut, as half a secret is no longer recognised. */
  text(raw: string): string {
    const text = this.sanitizer.text(this.#withoutSecrets(raw))
    return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text
  }

  value(value: Value, name: string): string {
    return this.text(this.#print(value, name))
  }

  #print(value: Value, name: string): string {
    if ('text' in value && /^(?:None|null|undefined)$/.test(value.text)) return value.text
    if (looksSecret(name)) return MASK
    if ('text' in value) return value.text
    if ('string' in value) return JSON.stringify(this.sanitizer.text(this.#withoutSecrets(value.string)))

    const { type, size = 0, items, entries } = value
    const parts =
      items?.slice(0, MAX_ITEMS).map((item) => this.#print(item, '')) ??
      entries?.slice(0, MAX_ITEMS).map(([key, item]) => `${key}: ${this.#print(item, key)}`)
    if (!parts) return size > 0 ? `<${type} of ${size}>` : `<${type}>`
    const content = [...parts, ...(size > parts.length ? [`… ${size - parts.length} more`] : [])].join(', ')
    const label = /^(?:dict|list|Object|Array)$/.test(type) ? '' : `${type} `
    return items ? `${label}[${content}]` : `${label}{${content}}`
  }

  #withoutSecrets(text: string): string {
    return this.#secrets.reduce((result, secret) => result.replaceAll(secret, MASK), text)
  }
}

function looksSecret(expression: string): boolean {
  return (
    SECRET_WORD.test(expression) || (expression.match(/[\w-]+/g) ?? []).some((name) => secrecyOf(name) !== undefined)
  )
}

/** Each with the names on the way to it. */
function stringsIn(value: Value, names: readonly string[]): { string: string; names: readonly string[] }[] {
  if ('string' in value) return [{ string: value.string, names }]
  if ('text' in value) return []
  return [
    ...(value.items ?? []).flatMap((item) => stringsIn(item, names)),
    ...(value.entries ?? []).flatMap(([key, item]) => stringsIn(item, [...names, key])),
  ]
}
