import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { isScalar, LineCounter, parseDocument, visit, type Document, type YAMLError } from 'yaml'
import { LIMITS } from './limits.js'

export interface ParsedYaml {
  readonly document: Document
  readonly lineCounter: LineCounter
}

const OPEN_QUOTE = /^Missing closing ["']quote/
/** This indentation is deeper than any block of a real workflow. */
const INDENT = ' '.repeat(64)
/** The limit on how much text is parsed, in all, while repairing one file. */
const MAX_PARSED_CHARACTERS = 1024 * 1024

/**
 * YAML requires continuation lines of a quoted text or a `[ ]` list to be indented, and GitHub does not. Indentation
 * means nothing there, so such lines are indented, one at a time. If that fails, the file's first error is kept.
 */
export function parseYaml(bytes: Uint8Array): ParsedYaml {
  // This is the WHATWG "decode" algorithm: a byte-order mark selects the encoding, and the default is UTF-8.
  let text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n')
  const original = parse(text)
  let error = original.document.errors[0]
  for (let parsed = text.length; error && parsed < MAX_PARSED_CHARACTERS; parsed += text.length) {
    const at = underIndentedLine(text, error)
    if (at === undefined || text.endsWith(INDENT, at)) break
    text = text.slice(0, at) + INDENT + text.slice(at)
    const repaired = parse(text)
    error = repaired.document.errors[0]
    if (!error) return repaired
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
