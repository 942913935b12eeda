import { isScalar, LineCounter, parseDocument, visit, type Document, type YAMLError } from 'yaml'
import { LIMITS } from './limits.js'

export interface ParsedYaml {
  readonly document: Document
  readonly lineCounter: LineCounter
}

const OPEN_QUOTE = /^Missing closing ["']quote/
/** Deeper than any block that a real value stands in. */
const INDENT = ' '.repeat(64)
/** For all attempts at mending a file together. */
const MAX_PARSED_CHARACTERS = 1024 * 1024

/**
 * YAML wants the further lines of a quoted text or a `[ ]` list indented, and GitHub's reader does not. Indentation
 * means nothing there, so such lines are indented, one at a time. If that does not mend the file, its own error stands.
 */
export function parseYaml(bytes: Uint8Array): ParsedYaml {
  let text = decode(bytes)
  const original = parse(text)
  let error = original.document.errors[0]
  for (let parsed = text.length; error && parsed < MAX_PARSED_CHARACTERS; parsed += text.length) {
    const at = underIndentedLine(text, error)
    if (at === undefined || text.endsWith(INDENT, at)) break
    text = text.slice(0, at) + INDENT + text.slice(at)
    const mended = parse(text)
    error = mended.document.errors[0]
    if (!error) return mended
  }
  return original
}

/** Where the mistake is. The parser places an open quote where it gave up, which may be many lines further. */
export function offsetOfError(document: Document, { message, pos: [offset] }: YAMLError): number {
  if (!OPEN_QUOTE.test(message)) return offset
  let start = offset
  // Depth is not yet checked here, so the walk stops before it could overflow the stack.
  visit(document, (_, node, path) => {
    if (isScalar(node) && node.range?.[1] === offset) start = Math.min(start, node.range[0])
    return path.length > 2 * LIMITS.depth ? visit.SKIP : undefined
  })
  return start
}

function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0)
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n')
}

function parse(text: string): ParsedYaml {
  const lineCounter = new LineCounter()
  // The library's own check for repeated keys takes quadratic time.
  const options = { lineCounter, schema: 'core', merge: false, uniqueKeys: false, prettyErrors: false } as const
  return { document: parseDocument(text, options), lineCounter }
}

/** The offset of the first text after the point where the parser gave up on a quote or a bracket. */
function underIndentedLine(text: string, { message, pos: [offset] }: YAMLError): number | undefined {
  if (!OPEN_QUOTE.test(message) && !message.includes('must be sufficiently indented')) return undefined
  const next = text.slice(offset).search(/\S/)
  return next < 0 ? undefined : offset + next
}
